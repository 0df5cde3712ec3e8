import { formatPhone } from '@hearthline/shared-api';
import { MAX_TEXT_LENGTH, NO_SUBJECT } from '@hearthline/shared-api/events';
import { convert, type DomNode, type FormatCallback } from 'html-to-text';

const READ_MAIL = '... The rest is in our e-mail.';

const wordsIn = (node: DomNode): string => node.data ?? node.children.map(wordsIn).join('');

/** Gives the number after the link's words, unless they are the number. */
const phoneLink: FormatCallback = (link, walk, builder) => {
  walk(link.children, builder);
  const { href } = link.attribs as { href: string };
  if (!/\d{3}/.test(wordsIn(link))) builder.addInline(` ${formatPhone(href.slice('tel:'.length))}`);
};

/** A mail on one line. A text shows where a link leads, unless its words say so already. A call speaks only the words. */
export function mailAsText(
  { subject, html }: { subject: string; html: string },
  channel: 'SMS' | 'Voice',
): string {
  const selectors = [
    { selector: 'img', format: 'skip' },
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true, ignoreHref: channel === 'Voice' } },
    { selector: 'a[href^="tel:"]', format: 'phoneLink' },
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'ul', 'li', 'blockquote', 'tr'].map((selector) => ({
      selector,
      format: 'block',
    })),
    { selector: 'ol > li', format: 'inline' },
    { selector: 'td', format: 'block' },
    { selector: 'hr', format: 'skip' },
  ];
  const lines = convert(html, { wordwrap: false, selectors, formatters: { phoneLink } })
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
  // Without their line breaks, headings and items would run together.
  const words = lines.reduce(
    (all, line) => `${all}${all && (/[.,;:!?]$/.test(all) ? ' ' : '. ')}${line}`,
    '',
  );
  const text = subject === NO_SUBJECT ? words : `${subject}: ${words}`;
  if (text.length <= MAX_TEXT_LENGTH) return text;
  return text.slice(0, MAX_TEXT_LENGTH - READ_MAIL.length).replace(/ \S*$/, '') + READ_MAIL;
}
