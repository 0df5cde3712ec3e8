import type { Descendant } from 'slate';
import {
  fontFamilyOf,
  type Inline,
  isLine,
  isLink,
  isList,
  isPicture,
  type Line,
  type List,
  MARK_TAGS,
  MARKS,
} from './document';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escape = (text: string) => text.replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign);

/** A picture counts as one character. */
const textOf = (inlines: Inline[]): string =>
  inlines.map((one) => (isPicture(one) ? '\ufffc' : isLink(one) ? textOf(one.children) : one.text)).join('');

function lineToHtml({ type, align, children }: Line, innerLists = ''): string {
  // HTML drops a space at either end of a line or after another, so those are made unbreakable.
  const text = textOf(children).replace(/ /g, (space, at: number, line: string) => {
    const isDropped = ' \n'.includes(line[at - 1] ?? '\n') || (line[at + 1] ?? '\n') === '\n';
    return isDropped ? '\u00a0' : space;
  });
  let at = 0;

  function write(inline: Inline): string {
    if (isLink(inline)) return `<a href="${escape(inline.url)}">${inline.children.map(write).join('')}</a>`;
    if (isPicture(inline)) {
      at += 1;
      const width = inline.width ? ` width="${inline.width}"` : '';
      return `<img src="${escape(inline.url)}" alt="${escape(inline.alt)}"${width} style="max-width:100%" />`;
    }
    if (!inline.text) return '';
    let html = escape(text.slice(at, at + inline.text.length)).replaceAll('\n', '<br />');
    at += inline.text.length;
    for (const mark of MARKS) if (inline[mark]) html = `<${MARK_TAGS[mark]}>${html}</${MARK_TAGS[mark]}>`;
    return inline.font ? `<span style="font-family:${fontFamilyOf(inline.font)}">${html}</span>` : html;
  }

  const tag = { paragraph: 'p', heading: 'h2', item: 'li' }[type];
  const lastLine = text === '' || text.endsWith('\n') ? '<br />' : '';
  return `<${tag}${align ? ` style="text-align:${align}"` : ''}>${children.map(write).join('')}${lastLine}${innerLists}</${tag}>`;
}

/** Items of this depth or more, as lists. Each item holds the deeper ones that follow it, which must not take its alignment. */
function listsToHtml(items: Line[], kind: List['type'], depth: number, style = ''): string {
  const lists: { tag: string; html: string }[] = [];
  const starts = items.flatMap((item, at) => (at === 0 || (item.depth ?? 0) <= depth ? [at] : []));
  starts.forEach((start, at) => {
    const [item, ...deeper] = items.slice(start, starts[at + 1]) as [Line, ...Line[]];
    const tag = (depth > 0 ? item.inner : kind) === 'numbered' ? 'ol' : 'ul';
    const html =
      (item.depth ?? 0) > depth
        ? listsToHtml([item, ...deeper], kind, depth + 1)
        : lineToHtml(item, listsToHtml(deeper, kind, depth + 1, item.align && ' style="text-align:left"'));
    const last = lists.at(-1);
    if (last?.tag === tag) last.html += html;
    else lists.push({ tag, html });
  });
  return lists.map(({ tag, html }) => `<${tag}${style}>${html}</${tag}>`).join('');
}

/** A document with no word and no picture gives an empty text, so that a form can ask for content. */
export function toHtml(blocks: Descendant[]): string {
  const lines = blocks.flatMap((block) => (isList(block) ? block.children : isLine(block) ? [block] : []));
  if (lines.every(({ children }) => textOf(children).trim() === '')) return '';
  return blocks
    .map((block) =>
      isList(block) ? listsToHtml(block.children, block.type, 0) : isLine(block) ? lineToHtml(block) : '',
    )
    .join('');
}
