import { randomUUID } from 'node:crypto';
import { convert } from 'html-to-text';
import { fillLetter } from '../delivery';

const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];

/** The words of an e-mail, in the letters that they were written in. */
export const mailText = (html: string) =>
  convert(html, {
    wordwrap: false,
    selectors: [
      ...HEADINGS.map((selector) => ({ selector, options: { uppercase: false } })),
      { selector: 'img', format: 'skip' },
      { selector: 'a', options: { hideLinkHrefIfSameAsText: true } },
      { selector: 'td', format: 'block' },
      { selector: 'th', format: 'block' },
    ],
  });

type Values = Record<string, string>;

/** Words with single spaces between them, which conversion leaves as they are. It would collapse other white space. */
const PLAIN = /^[^\s\p{C}]+( [^\s\p{C}]+)*$/u;
const LINK = /<a\b.*?<\/a>/gis;
const MOST_FORMS = 20;

/** Converts with a mark in place of each plain value, and puts the values in afterwards. */
function convertOnce(html: string) {
  const mark = randomUUID();
  const marks = new RegExp(`${mark}(\\d+)${mark}`, 'g');
  const forms = new Map<string, string>();
  return (values: Values) => {
    const entries = Object.entries(values);
    const marked = entries.map(([field, value], at) => [field, PLAIN.test(value) ? mark + at + mark : value]);
    const key = JSON.stringify(marked);
    const form = forms.get(key) ?? mailText(fillLetter(html, Object.fromEntries(marked)));
    if (forms.size < MOST_FORMS) forms.set(key, form);
    return form.replace(marks, (_, at: string) => entries[Number(at)]?.[1] ?? '');
  };
}

/** Gives `mailText` of a letter with each person's values in it, without converting a long letter for each of them. */
export function letterText(html: string): (values: Values) => string {
  // Only in a link can a plain value change more than its own place: an address is hidden where the words repeat it.
  const links = (html.match(LINK) ?? []).filter((link) => link.includes('$$')).join('');
  const [textOf, linksOf] = [convertOnce(html), convertOnce(links)];
  return (values) =>
    !links || linksOf(values) === mailText(fillLetter(links, values))
      ? textOf(values)
      : mailText(fillLetter(html, values));
}
