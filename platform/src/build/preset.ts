import { createRequire } from 'node:module';
import { join } from 'node:path';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import webpack, { type Compilation, type Configuration } from 'webpack';
import type { HostManifest, RemoteManifest } from '../manifest';
import { chunkIntegrityPlugin } from './chunk-integrity-plugin';
import { oldestSyntaxPlugin } from './oldest-syntax-plugin';
import { styleRule } from './style-sheets';

const { resolve } = createRequire(import.meta.url);

export interface BuildOptions {
  /** The package's folder. */
  dir: string;
  version: string;
  mode: 'production' | 'development';
}

/** How to compile one artifact, and how to describe the result. */
export interface BuildPlan {
  config: Configuration;
  describe(compilation: Compilation): Omit<HostManifest, 'files'> | Omit<RemoteManifest, 'files'>;
}

/** What the host's build and every remote's have in common. */
export function preset({ dir, mode }: BuildOptions, container?: string) {
  return {
    mode,
    context: dir,
    target: ['web', 'es2022'],
    // The kinds of source map that use eval would break the Content-Security-Policy.
    devtool: mode === 'development' && 'cheap-module-source-map',
    output: {
      path: join(dir, 'dist'),
      uniqueName: container ?? 'hearthline_host',
      publicPath: 'auto',
      filename: '[name].[contenthash:8].js',
      chunkFilename: '[name].[contenthash:8].js',
      assetModuleFilename: '[name].[contenthash:8][ext]',
      // A module that threw must throw again, and not pass for a loaded one.
      strictModuleErrorHandling: true,
    },
    resolve: { extensions: ['.tsx', '.ts', '.mjs', '.js', '.json'] },
    module: {
      parser: { javascript: { exportsPresence: 'error' } },
      rules: [
        {
          test: /\.tsx?$/,
          loader: resolve('swc-loader'),
          options: {
            swcrc: false,
            jsc: { target: 'es2022', transform: { react: { runtime: 'automatic', development: false } } },
          },
        },
        styleRule(dir, container),
        { test: /\.(woff2?|png|jpe?g|gif|webp|svg|mp3|wav)$/, type: 'asset/resource' },
      ],
    },
    optimization: {
      // webpack's own minifier miscompiles some chains of typeof tests.
      minimizer: [
        new MinimizerPlugin({
          minify: MinimizerPlugin.terserMinify,
          extractComments: false,
          // A second pass is worth its time for the host, whose entry is the sign-in page.
          minimizerOptions: { compress: { passes: container ? 1 : 2 } },
        }),
      ],
    },
    performance: false,
    plugins: [
      oldestSyntaxPlugin,
      chunkIntegrityPlugin,
      new webpack.IgnorePlugin({ resourceRegExp: /^\.\/locale$/, contextRegExp: /moment$/ }),
    ],
  } satisfies Configuration;
}

/** The scripts that an entry or a named `import()` loads. */
export function scriptsOf(compilation: Compilation, chunkName: string): string[] {
  const files = compilation.namedChunkGroups.get(chunkName)?.getFiles() ?? [];
  return files.filter((file) => file.endsWith('.js'));
}
