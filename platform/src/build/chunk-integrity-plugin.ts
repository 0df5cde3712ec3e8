import webpack, { type Compiler } from 'webpack';
import { integrityOf } from '../manifest/integrity';

const { Compilation, RuntimeGlobals, sources } = webpack;
const { LoadScriptRuntimeModule } = webpack.runtime;

const NAME = 'chunk-integrity';
const PLACEHOLDER = 'HEARTHLINE_CHUNK_HASHES';

/** A browser skips the check when there is no hash, so a file without one gets a hash that nothing has. */
const NO_MATCH = `sha384-${'A'.repeat(64)}`;

/** Writes every chunk's hash into the entry, whose own hash is in the release, and has the browser check it. */
export function chunkIntegrityPlugin(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap(NAME, (compilation) => {
    LoadScriptRuntimeModule.getCompilationHooks(compilation).createScript.tap(
      NAME,
      (code) => `${code}
        script.crossOrigin = "anonymous";
        script.integrity =
          JSON.parse("${PLACEHOLDER}")[url.slice(${RuntimeGlobals.publicPath}.length).split("?")[0]] || "${NO_MATCH}";`,
    );

    // By this stage the chunks are minified and have their final names.
    const stage = Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_HASH + 1;
    compilation.hooks.processAssets.tap({ name: NAME, stage }, () => {
      const scripts = compilation.getAssets().filter(({ name }) => name.endsWith('.js'));
      const entries = scripts.filter(({ source }) => source.buffer().includes(PLACEHOLDER));
      const hashes = scripts
        .filter((script) => !entries.includes(script))
        .map(({ name, source }) => [name, integrityOf(source.buffer())])
        .sort();
      const literal = JSON.stringify(JSON.stringify(Object.fromEntries(hashes)));
      for (const { name, source } of entries) {
        const code = String(source.buffer()).replace(new RegExp(`(["'\`])${PLACEHOLDER}\\1`), () => literal);
        compilation.updateAsset(name, new sources.RawSource(code));
      }
    });
  });
}
