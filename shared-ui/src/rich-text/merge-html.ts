import { type Block, isList } from './document';
import { fromHtml } from './from-html';
import { toHtml } from './to-html';

/** A paragraph, a heading, or an item as a list of its own. */
function linesOf(html: string): string[] {
  if (!html) return [];
  const lines = fromHtml(html).flatMap<Block>((block) =>
    isList(block) ? block.children.map((item) => ({ ...block, children: [item] })) : block,
  );
  return lines.map((line) => toHtml([line]) || '<p><br /></p>');
}

/** Which lines of `before` an edit kept, by their longest common run, and what it added ahead of each. */
function compare(before: string[], after: string[]) {
  const width = after.length + 1;
  const lengths = new Uint16Array((before.length + 1) * width);
  const common = (i: number, j: number) => lengths[i * width + j] ?? 0;
  for (let i = before.length - 1; i >= 0; i--)
    for (let j = after.length - 1; j >= 0; j--)
      lengths[i * width + j] =
        before[i] === after[j] ? common(i + 1, j + 1) + 1 : Math.max(common(i + 1, j), common(i, j + 1));

  const kept = new Set<number>();
  const added = new Map<number, string[]>();
  let at = 0;
  after.forEach((line, j) => {
    while (at < before.length && before[at] !== line && common(at + 1, j) > common(at, j + 1)) at++;
    if (before[at] === line) kept.add(at++);
    else added.set(at, [...(added.get(at) ?? []), line]);
  });
  return { kept, added };
}

/** Joins two edits of one document, line by line. A line that both rewrote stands twice, theirs first. */
export function mergeHtml(original: string, mine: string, theirs: string): string {
  const before = linesOf(original);
  const [my, their] = [compare(before, linesOf(mine)), compare(before, linesOf(theirs))];
  const lines = [...before, ''].flatMap((line, at) => {
    const first = their.added.get(at) ?? [];
    const second = (my.added.get(at) ?? []).filter((added) => !first.includes(added));
    return [...first, ...second, my.kept.has(at) && their.kept.has(at) ? line : ''];
  });
  return toHtml(fromHtml(lines.join('')));
}
