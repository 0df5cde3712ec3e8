import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { relative, sep } from 'node:path';
import type { Compilation, RuleSetRule } from 'webpack';
import { modulesIn } from './shared-names';

const { resolve } = createRequire(import.meta.url);

const sheetId = (dir: string, file: string) =>
  createHash('sha256').update(relative(dir, file).replaceAll(sep, '/')).digest('hex').slice(0, 8);

/**
 * Styles travel inside their script, so that a page has one kind of file to load, time out and retry. A remote's
 * arrive switched off, and the host applies them for as long as a module that imports them is showing.
 */
export function styleRule(dir: string, container?: string): RuleSetRule {
  return {
    test: /\.css$/,
    sideEffects: true,
    use: ({ realResource = '' }) => {
      const id = sheetId(dir, realResource);
      const attributes = container ? { media: 'not all', 'data-sheet': `${container}/${id}` } : {};
      return [{ loader: resolve('style-loader'), options: { attributes } }, resolve('css-loader')];
    },
  };
}

/** The style sheets that an exposed module imports, at once or through `import()`. */
export function sheetsOf(compilation: Compilation, chunkName: string): string[] {
  const root = compilation.namedChunkGroups.get(chunkName);
  const groups = new Set(root && [root]);
  for (const group of groups) for (const child of group.childrenIterable) groups.add(child);

  const chunks = [...groups].flatMap((group) => group.chunks);
  const files = modulesIn(compilation, chunks)
    .map((module) => module.nameForCondition() ?? '')
    .filter((file) => file.endsWith('.css'));
  return [...new Set(files.map((file) => sheetId(compilation.compiler.context, file)))].sort();
}
