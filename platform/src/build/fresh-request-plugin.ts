import webpack, { type Compiler } from 'webpack';

const { RuntimeGlobals, RuntimeModule } = webpack;

class FreshRequestModule extends RuntimeModule {
  constructor() {
    super('fresh requests', RuntimeModule.STAGE_ATTACH);
  }

  // Without a key, webpack does not wait on the script element of an earlier attempt.
  override generate(): string {
    return `
      const query = new URL(document.currentScript.src).search;
      const load = ${RuntimeGlobals.loadScript};
      ${RuntimeGlobals.loadScript} = (url, done, key, chunkId) => load(url + query, done, undefined, chunkId);
    `;
  }
}

/**
 * A request that hangs never recovers at the same address. The host therefore retries with a query on the
 * entry's address, and this makes the entry put the same query on its chunks.
 */
export function freshRequestPlugin(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('fresh-requests', (compilation) => {
    compilation.hooks.runtimeRequirementInTree
      .for(RuntimeGlobals.loadScript)
      .tap('fresh-requests', (chunk) => {
        compilation.addRuntimeModule(chunk, new FreshRequestModule());
      });
  });
}
