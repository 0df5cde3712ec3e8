import { transform } from 'esbuild';
import webpack, { type Compiler } from 'webpack';
import { OLDEST_BROWSERS } from '../manifest';

const target = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name.toLowerCase() + version);

/**
 * One piece of syntax that a browser lacks costs it the whole script. So every script, with the libraries in it, is
 * rewritten for the oldest browsers. What cannot be rewritten, such as a lookbehind, fails the build.
 */
export function oldestSyntaxPlugin(compiler: Compiler): void {
  if (compiler.options.mode !== 'production') return;
  compiler.hooks.thisCompilation.tap('oldest-syntax', (compilation) => {
    async function rewrite(name: string, script: string) {
      try {
        const { code } = await transform(script, {
          target,
          // Keeps esbuild's helpers out of the page's globals.
          format: 'iife',
          charset: 'utf8',
          // Every one of them has `\p{…}`. esbuild counts it only with the newest Unicode's scripts.
          supported: { 'regexp-unicode-property-escapes': true },
          logOverride: { 'unsupported-regexp': 'error' },
        });
        compilation.updateAsset(name, new webpack.sources.RawSource(code));
      } catch (error) {
        const { errors } = error as { errors?: { text: string; location?: { lineText: string } }[] };
        if (!errors) throw error;
        for (const { text, location } of errors) {
          const line = location?.lineText.trim().slice(0, 200);
          compilation.errors.push(new webpack.WebpackError(`${name}: ${text}\n  ${line}`));
        }
      }
    }

    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_COMPATIBILITY;
    compilation.hooks.processAssets.tapPromise({ name: 'oldest-syntax', stage }, async () => {
      const scripts = compilation.getAssets().filter(({ name }) => name.endsWith('.js'));
      await Promise.all(scripts.map(({ name, source }) => rewrite(name, source.source().toString())));
    });
  });
}
