import { type Alignment, FONT_NAMES, type List, type Mark, type Marks } from './document';

/** Reads the attribute itself, since a browser drops Word's own properties and a page's policy may drop all. */
export function styleOf(element: Element, property: string): string | undefined {
  const pattern = new RegExp(`(?:^|;)\\s*${property}\\s*:([^;]*)`, 'i');
  return pattern
    .exec(element.getAttribute('style') ?? '')?.[1]
    ?.trim()
    .toLowerCase();
}

const TAG_MARKS: Record<string, Mark> = {
  b: 'bold',
  strong: 'bold',
  th: 'bold',
  i: 'italic',
  em: 'italic',
  u: 'underline',
  s: 'strike',
  strike: 'strike',
  del: 'strike',
};

/** A style wins over its tag: Google Docs wraps all that is copied in a `b` whose weight is normal. */
export function marksOf(element: Element, inherited: Marks, withFonts: boolean): Marks {
  const marks = { ...inherited };
  const set = (mark: Mark, isOn: boolean) =>
    isOn ? (marks[mark] = true) : Reflect.deleteProperty(marks, mark);
  const ofTag = TAG_MARKS[element.localName];
  if (ofTag) set(ofTag, true);

  const weight = styleOf(element, 'font-weight');
  if (weight && weight !== 'inherit') set('bold', weight.startsWith('bold') || Number(weight) >= 600);
  const slant = styleOf(element, 'font-style');
  if (slant && slant !== 'inherit') set('italic', slant !== 'normal');
  const lines = styleOf(element, 'text-decoration(?:-line)?') ?? '';
  if (lines.includes('underline') && !element.closest('a[href]')) set('underline', true);
  if (lines.includes('line-through')) set('strike', true);

  const family = withFonts && styleOf(element, 'font-family')?.split(',')[0]?.replace(/["']/g, '');
  const font = FONT_NAMES.find((name) => name.toLowerCase() === family);
  return font ? { ...marks, font } : marks;
}

export function alignmentOf(element: Element, inherited?: Alignment): Alignment | undefined {
  const given = styleOf(element, 'text-align') ?? element.getAttribute('align')?.toLowerCase();
  if (!given) return element.localName === 'center' ? 'center' : inherited;
  return given === 'center' || given === 'right' ? given : undefined;
}

/** Word writes its bullet or number as text, in a span that it marks to be ignored. */
export const isWordBullet = (element: Element) => styleOf(element, 'mso-list') === 'ignore';

/** Word and Outlook have no list tags: an item is a paragraph that starts with its bullet. */
export function wordListOf(element: Element): { type: List['type']; depth: number } | undefined {
  const style = styleOf(element, 'mso-list') ?? '';
  if (!/^l\d/.test(style) || element.localName === 'li') return undefined;
  const bullet = [...element.querySelectorAll('span')].find(isWordBullet)?.textContent ?? '';
  const type = /^\(?[\p{L}\d]+[.)]/u.test(bullet.trim()) ? 'numbered' : 'bulleted';
  return { type, depth: Number(/level(\d)/.exec(style)?.[1] ?? 1) - 1 };
}
