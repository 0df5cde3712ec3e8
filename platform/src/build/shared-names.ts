import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import type { Chunk, Compilation, Dependency, Module, ModuleGraph } from 'webpack';
import { ON_DEMAND_CHUNKS, OUR_SHARED_MODULES } from '../shared-modules';

/** One use of an import. */
type ImportUse = Dependency & { getIds?(moduleGraph: ModuleGraph): string[] };

/** What a module takes from shared modules, directly or through another module's re-export. */
export function sharedImportsIn({ moduleGraph }: Compilation, module: Module) {
  return module.dependencies.flatMap((use: ImportUse) => {
    const target = moduleGraph.getModule(use) as { options?: { shareKey?: string } } | null;
    const from = target?.options?.shareKey;
    return from ? [{ from, name: use.getIds?.(moduleGraph)[0] }] : [];
  });
}

/** A module may have been merged into another. */
export const modulesIn = ({ chunkGraph }: Compilation, chunks: Iterable<Chunk>): Module[] =>
  [...chunks]
    .flatMap((chunk) => chunkGraph.getChunkModules(chunk))
    .flatMap((module: Module & { modules?: Module[] }) => module.modules ?? [module]);

/** The values that a module exports, as it is installed in a package's folder. */
export function exportsOf(module: string, dir: string): string[] {
  const { metafile } = buildSync({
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

/** The names that a build's scripts take from each of our shared modules. */
export function importedNames(compilation: Compilation): Record<string, string[]> {
  const uses = modulesIn(compilation, compilation.chunks).flatMap((module) =>
    sharedImportsIn(compilation, module),
  );
  return Object.fromEntries(
    OUR_SHARED_MODULES.map((shared) => {
      const names = uses.flatMap(({ from, name }) => (from === shared && name ? [name] : []));
      return [shared, [...new Set(names)].sort()];
    }),
  );
}

/** Which of the modules that the host fetches on demand are imported in these chunks. */
export function onDemandIn(compilation: Compilation, chunks: Iterable<Chunk> = []): string[] {
  const uses = modulesIn(compilation, chunks).flatMap((module) => sharedImportsIn(compilation, module));
  return Object.keys(ON_DEMAND_CHUNKS).filter((module) => uses.some(({ from }) => from === module));
}
