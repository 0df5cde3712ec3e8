import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import webpack, { type Compiler } from 'webpack';
import { HOT_COMPONENTS } from '../dev/protocol';

/** The host's script with React's development build and react-refresh. */
export const DEVELOPMENT_ENTRY = 'development.js';

const REACT = /^(react(\/jsx-runtime)?|react-dom(\/client)?)$/;

function eitherBuildOf(module: string): string {
  const source = `module.exports = globalThis.${HOT_COMPONENTS}?.react["${module}"] ?? require("${module}");`;
  return `data:application/node;base64,${Buffer.from(source).toString('base64')}`;
}

/** Adds that script to the host, and makes the host take its React from it in a page that has it. */
export function developmentReactPlugin(compiler: Compiler): void {
  const { resolve } = createRequire(join(compiler.context, 'package.json'));
  new webpack.NormalModuleReplacementPlugin(REACT, (data) => {
    const isOwnCopy = data.contextInfo.issuer.startsWith('data:');
    data.request = isOwnCopy ? resolve(data.request) : eitherBuildOf(data.request);
  }).apply(compiler);

  compiler.hooks.thisCompilation.tap('development-react', (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
    compilation.hooks.processAssets.tapPromise({ name: 'development-react', stage }, async () => {
      const { outputFiles } = await build({
        entryPoints: [join(compiler.context, 'src/dev-remote/development-entry.ts')],
        define: { 'process.env.NODE_ENV': '"development"' },
        bundle: true,
        minifyWhitespace: true,
        write: false,
      });
      compilation.emitAsset(DEVELOPMENT_ENTRY, new webpack.sources.RawSource(outputFiles[0]?.text ?? ''));
    });
  });
}
