import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import webpack, { type Compiler, type NormalModule } from 'webpack';

const OURS = ['@hearthline/shared-auth', '@hearthline/shared-ui'];

/** What webpack records of one use of an imported name. */
interface ImportUse {
  request?: string;
  ids?: string[];
}

async function exportsOf(module: string, dir: string): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [createRequire(join(dir, 'package.json')).resolve(module)],
    bundle: true,
    packages: 'external',
    loader: { '.css': 'empty' },
    format: 'esm',
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  return Object.values(metafile.outputs).flatMap((output) => output.exports);
}

/**
 * webpack never sees a shared module, so a name that it lacks would build and then throw. That is an easy
 * mistake with shared-ui, which passes on only some of Chakra.
 */
export function sharedExportsPlugin(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('shared-exports', (compilation) => {
    compilation.hooks.finishModules.tapPromise('shared-exports', async (modules) => {
      const uses = [...modules].flatMap((module) =>
        (module.dependencies as ImportUse[]).map(({ request, ids }) => ({ module, request, name: ids?.[0] })),
      );
      const problems = new Set<string>();
      for (const shared of OURS.filter((one) => uses.some(({ request }) => request === one))) {
        const known = await exportsOf(shared, compiler.context);
        for (const { module, request, name } of uses) {
          if (request === shared && name && !known.includes(name))
            problems.add(`${(module as NormalModule).resource}: ${shared} has no export called ${name}.`);
        }
      }
      for (const problem of problems) compilation.errors.push(new webpack.WebpackError(problem));
    });
  });
}
