import webpack, { type Chunk, type Compilation, type Compiler, type NormalModule } from 'webpack';

const { RuntimeGlobals, RuntimeModule } = webpack;

const NAME = 'time-zones';
const FILES =
  /node_modules[\\/](moment[\\/]moment\.js|moment-timezone[\\/](index\.js|moment-timezone\.js|data[\\/]packed[\\/]latest\.json))$/;

/** The chunk's modules, by names that are the same in every build with the same versions installed. */
function modulesOf({ chunkGraph }: Compilation, chunk: Chunk) {
  return (chunkGraph.getChunkModules(chunk) as NormalModule[])
    .map((module) => {
      const { descriptionFileData: about, relativePath } = module.resourceResolveData ?? {};
      return {
        name: about && `${about.name}@${about.version}${relativePath?.slice(1)}`,
        id: chunkGraph.getModuleId(module),
      };
    })
    .sort((a, b) => String(a.name).localeCompare(String(b.name), 'en'));
}

class TimeZonesModule extends RuntimeModule {
  constructor() {
    super('time zones', RuntimeModule.STAGE_TRIGGER);
  }

  override generate(): string {
    const chunk = this.compilation?.namedChunks.get(NAME);
    const modules = this.compilation && chunk ? modulesOf(this.compilation, chunk) : [];
    if (!chunk || modules.length === 0 || modules.some(({ name }) => !name)) return '';
    return `
      const copies = (globalThis.hearthlineTimeZones ??= {});
      const key = ${JSON.stringify(modules.map(({ name }) => name).join())};
      const ids = ${JSON.stringify(modules.map(({ id }) => id))};
      const fetchChunk = ${RuntimeGlobals.ensureChunkHandlers}.j;

      ${RuntimeGlobals.ensureChunkHandlers}.j = (chunkId, promises) => {
        if (chunkId !== ${JSON.stringify(chunk.id)}) return fetchChunk(chunkId, promises);
        if (copies[key]) {
          return ids.forEach((id, at) => {
            ${RuntimeGlobals.moduleFactories}[id] ??= (module) => (module.exports = copies[key][at]);
          });
        }
        const own = [];
        fetchChunk(chunkId, own);
        promises.push(Promise.all(own).then(() => (copies[key] ??= ids.map((id) => ${RuntimeGlobals.require}(id)))));
      };
    `;
  }
}

/**
 * Nearly every remote bundles moment-timezone. One that finds the same version running in the page uses that, and
 * leaves its own chunk unfetched. Federation's own sharing would also pick another remote's copy that has yet to
 * load, and remember its failure, so that one remote's fault would stop the others.
 */
export function timeZonesPlugin(compiler: Compiler): void {
  const { splitChunks } = compiler.options.optimization;
  compiler.options.optimization.splitChunks = {
    ...splitChunks,
    cacheGroups: { timeZones: { name: NAME, test: FILES, enforce: true } },
  };
  compiler.hooks.thisCompilation.tap(NAME, (compilation) => {
    compilation.hooks.runtimeRequirementInTree
      .for(RuntimeGlobals.ensureChunkHandlers)
      .tap(NAME, (chunk, requirements) => {
        requirements.add(RuntimeGlobals.moduleFactories).add(RuntimeGlobals.require);
        compilation.addRuntimeModule(chunk, new TimeZonesModule());
      });
  });
}
