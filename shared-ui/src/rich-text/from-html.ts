import { noteImageAt } from '@hearthline/shared-api/followup';
import {
  type Alignment,
  type Block,
  emptyLine,
  type Inline,
  isList,
  type Line,
  type List,
  type Marks,
  MAX_DEPTH,
  type Picture,
  type Words,
} from './document';
import { isLinkAddress } from './link-address';
import { alignmentOf, isWordBullet, marksOf, styleOf, wordListOf } from './read-style';

const UNSEEN = /^(script|style|title|template|noscript|iframe|object|svg|xml|select|textarea)$/;
const BLOCK =
  /^(p|div|h[1-6]|li|ul|ol|dl|dt|dd|blockquote|pre|table|tr|hr|center|section|article|header|footer|figure)$/;

/** What the elements around a node say of it. */
interface Setting {
  marks: Marks;
  type: Line['type'];
  align?: Alignment;
  /** The kind of the innermost list, and how many are around it. */
  list?: { type: List['type']; depth: number };
  url?: string;
  keepsBreaks?: boolean;
}

interface Piece {
  content: Words | Picture;
  url?: string;
}

function toInlines(pieces: Piece[]): Inline[] {
  const inlines: Inline[] = [];
  for (const { content, url } of pieces) {
    if ('text' in content) content.text = content.text.replaceAll('\u00a0', ' ');
    const last = inlines.at(-1);
    if (!url) inlines.push(content);
    else if (last && 'type' in last && last.type === 'link' && last.url === url) last.children.push(content);
    else inlines.push({ type: 'link', url, children: [content] });
  }
  return inlines;
}

function pictureOf(element: Element): Picture | undefined {
  const url = element.getAttribute('src') ?? '';
  if (!/^https?:\/\//i.test(url) && !noteImageAt(url)) return undefined;
  const width = Number(element.getAttribute('width'));
  const alt = element.getAttribute('alt') ?? '';
  return { type: 'image', url, alt, ...(width > 0 && { width }), children: [{ text: '' }] };
}

/**
 * Any HTML as a document, keeping only what the editor can make. A table's row becomes a line.
 * Pasted text leaves its fonts behind, since Word and Google Docs name one on every word.
 */
export function fromHtml(html: string, { withFonts = true } = {}): Block[] {
  const blocks: Block[] = [];
  let pieces: Piece[] = [];

  const lastWords = () => {
    const content = pieces.at(-1)?.content;
    return content && 'text' in content ? content : undefined;
  };

  function dropLast(character: string) {
    const words = lastWords();
    if (!words?.text.endsWith(character)) return;
    words.text = words.text.slice(0, -1);
    if (!words.text) pieces.pop();
  }

  function addText(given: string, { marks, url, keepsBreaks }: Setting) {
    let text = keepsBreaks ? given : given.replace(/[ \t\r\n\f]+/g, ' ');
    if (pieces.length === 0 || /[ \n]$/.test(lastWords()?.text ?? '')) text = text.replace(/^ /, '');
    if (text) pieces.push({ content: { ...marks, text }, url });
  }

  function endLine({ type, align, list }: Setting) {
    if (pieces.length === 0) return;
    dropLast(' ');
    dropLast('\n');
    const children = pieces.length > 0 ? toInlines(pieces) : [{ text: '' }];
    pieces = [];
    const line: Line = { type: list ? 'item' : type, ...(align && { align }), children };
    const last = blocks.at(-1);
    const open = last && isList(last) ? last : undefined;
    const depth = Math.min(list?.depth ?? 0, (open?.children.at(-1)?.depth ?? 0) + 1, MAX_DEPTH);
    if (!list) blocks.push(line);
    else if (open && depth > 0) open.children.push({ ...line, depth, inner: list.type });
    else if (open?.type === list.type) open.children.push(line);
    else blocks.push({ type: list.type, children: [line] });
  }

  function read(node: Node, around: Setting) {
    if (node.nodeType === Node.TEXT_NODE) return addText(node.textContent ?? '', around);
    if (!(node instanceof Element)) return;
    const tag = node.localName;
    if (UNSEEN.test(tag) || isWordBullet(node) || styleOf(node, 'display') === 'none') return;
    if (tag === 'br') {
      if (node.className === 'Apple-interchange-newline') return;
      dropLast(' ');
      return void pieces.push({ content: { ...around.marks, text: '\n' }, url: around.url });
    }
    if (tag === 'img') {
      const content = pictureOf(node);
      return void (content && pieces.push({ content, url: around.url }));
    }

    const setting = { ...around, marks: marksOf(node, around.marks, withFonts) };
    const href = tag === 'a' && node.getAttribute('href')?.trim();
    if (href && isLinkAddress(href)) setting.url = href;
    if (/^t[dh]$/.test(tag) && pieces.length > 0) addText(' | ', around);
    const isBlock = BLOCK.test(tag);
    if (isBlock) {
      endLine(around);
      setting.align = alignmentOf(node, around.align);
      const depth = around.list ? around.list.depth + 1 : 0;
      if (/^[ou]l$/.test(tag)) setting.list = { type: tag === 'ol' ? 'numbered' : 'bulleted', depth };
      else setting.list ??= wordListOf(node);
      if (/^h\d$/.test(tag)) setting.type = 'heading';
      if (tag === 'pre') setting.keepsBreaks = true;
    }
    for (const child of node.childNodes) read(child, setting);
    if (isBlock) endLine(setting);
  }

  const start: Setting = { marks: {}, type: 'paragraph' };
  read(new DOMParser().parseFromString(html, 'text/html').body, start);
  endLine(start);
  return blocks.length > 0 ? blocks : [emptyLine()];
}
