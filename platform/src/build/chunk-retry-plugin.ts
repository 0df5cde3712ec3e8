import webpack, { type Chunk, type Compiler } from 'webpack';

const { RuntimeGlobals, RuntimeModule } = webpack;

const CHUNK_TIMEOUT_MS = 8000;

class ChunkRetryModule extends RuntimeModule {
  constructor(private readonly leftToHost: () => Chunk['id'][]) {
    super('chunk retries', RuntimeModule.STAGE_ATTACH);
  }

  // Without a key, webpack does not wait on the script element of an earlier request.
  override generate(): string {
    return `
      const query = new URL(document.currentScript.src).search;
      const leftToHost = ${JSON.stringify(this.leftToHost())};
      const load = ${RuntimeGlobals.loadScript};
      const asked = new Set();
      let repeats = 0;

      const request = (url, done, chunkId) => {
        const address = asked.has(url) ? url + "?attempt=" + ++repeats + "." + Date.now() : url + query;
        asked.add(url);
        let isOver = false;
        const end = (event) => {
          clearTimeout(timer);
          if (!isOver) done(event);
          isOver = true;
        };
        const timer = setTimeout(end, ${CHUNK_TIMEOUT_MS}, { type: "timeout", target: { src: address } });
        load(address, end, undefined, chunkId);
      };

      ${RuntimeGlobals.loadScript} = (url, done, key, chunkId) => {
        if (leftToHost.includes(chunkId)) return load(url + query, done, undefined, chunkId);
        request(url, (event) => (event.type === "load" ? done(event) : request(url, done, chunkId)), chunkId);
      };
    `;
  }
}

/**
 * A request that hangs never recovers at the same address. The host retries an exposed module with a query on
 * the entry's address, which this passes on to the chunks. Any other `import()` gets its timeout and its one
 * retry here. `exposed` names the chunks of the exposed modules.
 */
export function chunkRetryPlugin(exposed: string[] = []) {
  return (compiler: Compiler): void => {
    compiler.hooks.thisCompilation.tap('chunk-retries', (compilation) => {
      const leftToHost = () =>
        exposed.flatMap((name) => compilation.namedChunkGroups.get(name)?.chunks.map(({ id }) => id) ?? []);
      compilation.hooks.runtimeRequirementInTree
        .for(RuntimeGlobals.loadScript)
        .tap('chunk-retries', (chunk) => {
          compilation.addRuntimeModule(chunk, new ChunkRetryModule(leftToHost));
        });
    });
  };
}
