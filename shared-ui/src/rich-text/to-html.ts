import type { Descendant } from 'slate';
import {
  fontFamilyOf,
  type Inline,
  isLine,
  isLink,
  isList,
  isPicture,
  type Line,
  MARK_TAGS,
  MARKS,
} from './document';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escape = (text: string) => text.replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign);

/** A picture counts as one character. */
const textOf = (inlines: Inline[]): string =>
  inlines.map((one) => (isPicture(one) ? '\ufffc' : isLink(one) ? textOf(one.children) : one.text)).join('');

function lineToHtml({ type, align, children }: Line): string {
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
  return `<${tag}${align ? ` style="text-align:${align}"` : ''}>${children.map(write).join('')}${lastLine}</${tag}>`;
}

/** A document with no word and no picture gives an empty text, so that a form can ask for content. */
export function toHtml(blocks: Descendant[]): string {
  const lines = blocks.flatMap((block) => (isList(block) ? block.children : isLine(block) ? [block] : []));
  if (lines.every(({ children }) => textOf(children).trim() === '')) return '';
  return blocks
    .map((block) => {
      if (!isList(block)) return isLine(block) ? lineToHtml(block) : '';
      const tag = block.type === 'numbered' ? 'ol' : 'ul';
      return `<${tag}>${block.children.map(lineToHtml).join('')}</${tag}>`;
    })
    .join('');
}
