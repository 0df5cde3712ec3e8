import type { Compiler } from 'webpack';

const FIXED_IDS = { container: /^container entry /, runtime: /[\\/]\.federation[\\/]entry\./ };

/**
 * webpack derives a module's id from its name, and federation writes an absolute path into the names of two.
 * With ids of their own, the same sources give the same bytes in any folder.
 */
export function fixedIdsPlugin(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('fixed-ids', (compilation) => {
    compilation.hooks.beforeModuleIds.tap('fixed-ids', (modules) => {
      const { chunkGraph } = compilation;
      const used = [...modules].filter((module) => chunkGraph.getNumberOfModuleChunks(module) > 0);
      const entries = Object.entries(FIXED_IDS);
      for (const module of used) {
        const [id] = entries.find(([, pattern]) => pattern.test(module.identifier())) ?? [];
        if (id) chunkGraph.setModuleId(module, id);
      }
    });
  });
}
