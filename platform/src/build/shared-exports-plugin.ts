import webpack, { type Compiler, type NormalModule } from 'webpack';
import { OUR_SHARED_MODULES } from '../shared-modules';
import { exportsOf, sharedImportsIn } from './shared-names';

/**
 * webpack never sees a shared module, so a name that it lacks would build and then throw. That is an easy
 * mistake with shared-ui, which passes on only some of Chakra.
 */
export function sharedExportsPlugin(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('shared-exports', (compilation) => {
    compilation.hooks.finishModules.tap('shared-exports', (modules) => {
      const uses = [...modules].flatMap((module) =>
        sharedImportsIn(compilation, module).map((use) => ({ module, ...use })),
      );
      const problems = new Set<string>();
      for (const shared of OUR_SHARED_MODULES.filter((one) => uses.some(({ from }) => from === one))) {
        const known = exportsOf(shared, compiler.context);
        for (const { module, from, name } of uses) {
          if (from === shared && name && !known.includes(name))
            problems.add(`${(module as NormalModule).resource}: ${shared} has no export called ${name}.`);
        }
      }
      for (const problem of problems) compilation.errors.push(new webpack.WebpackError(problem));
    });
  });
}
