import { convert } from 'html-to-text';
import moment from 'moment-timezone';

/** A moment as the account's clocks showed it. */
export function timeCell(instant: string | Date | null, zone: string): Date | null {
  if (instant === null) return null;
  const time = new Date(instant).getTime();
  return new Date(time - (moment.tz.zone(zone)?.utcOffset(time) ?? 0) * 60_000);
}

export const yesOrNo = (isSo: boolean) => (isSo ? 'Yes' : 'No');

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
