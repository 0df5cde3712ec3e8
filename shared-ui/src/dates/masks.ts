import { parseCalendarDate } from '@hearthline/shared-api';

const INVALID_DATE = 'Invalid Date';
const INVALID_TIME = 'Invalid Time';

/** Stands for what is half typed in the browser's own time input, which gives no text for it. */
export const HALF_A_TIME = '--:--';

/** What a typed text stands for, or why it stands for nothing. */
export type Reading = { value: string; problem?: undefined } | { problem: string };

export interface Limits {
  /** As yyyy-MM-dd. */
  min?: string;
  max?: string;
}

/** Fits the digits to a pattern such as 99/99/9999. A separator typed early ends its part: 1/ gives 01/. */
function fit(pattern: string, text: string): string {
  const widths = pattern.split(/[^9]+/).map((part) => part.length);
  const separators = pattern.split(/9+/);
  const parts: string[] = [];
  let part = '';
  for (const character of text) {
    const width = widths[parts.length] ?? 0;
    const isLast = parts.length === widths.length - 1;
    if (/\d/.test(character)) {
      if (part.length < width) part += character;
      else if (!isLast) {
        parts.push(part);
        part = character;
      }
    } else if (part && !isLast && /[\s/.,:–-]/.test(character)) {
      parts.push(part.padStart(2, '0'));
      part = '';
    }
  }
  return [...parts, part].map((digits, index) => (separators[index] ?? '') + digits).join('');
}

/** Writes each yyyy-MM-dd in the text as MM/DD/YYYY. */
export const showDates = (text: string) => text.replace(/\b(\d{4})-(\d\d)-(\d\d)(T\S*|\b)/g, '$2/$3/$1');

export const maskDate = (text: string) => fit('99/99/9999', showDates(text));

export const maskDateRange = (text: string) => fit('99/99/9999 - 99/99/9999', showDates(text));

/** Dropping a "pm" would send a message twelve hours early, so it is converted. */
export function maskTime(text: string): string {
  const half = /^\s*(\d\d?)(?::?(\d\d))?\s*([ap])/i.exec(text);
  if (!half || Number(half[1]) > 12) return fit('99:99', text);
  const hour = (Number(half[1]) % 12) + (half[3]?.toLowerCase() === 'p' ? 12 : 0);
  return fit('99:99', `${hour}:${half[2] ?? '00'}`);
}

/** The value is yyyy-MM-dd, or empty. */
export function readDate(text: string, { min, max }: Limits = {}): Reading {
  if (!text.trim()) return { value: '' };
  const [, month = '', day = '', year] = /^(\d\d?)\/(\d\d?)\/([1-9]\d{3})$/.exec(text.trim()) ?? [];
  const value = parseCalendarDate(`${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`);
  if (!value) return { problem: INVALID_DATE };
  if (min && value < min) return { problem: `The earliest date is ${showDates(min)}` };
  if (max && value > max) return { problem: `The latest date is ${showDates(max)}` };
  return { value };
}

/** The value is "yyyy-MM-dd - yyyy-MM-dd", or empty. */
export function readDateRange(text: string, limits?: Limits): Reading {
  if (!text.trim()) return { value: '' };
  const [start, end, extra] = text.split('-').map((part) => readDate(part, limits));
  if (!start || !end || extra) return { problem: INVALID_DATE };
  if (start.problem !== undefined) return start;
  if (end.problem !== undefined) return end;
  if (!start.value || !end.value) return { problem: INVALID_DATE };
  if (end.value < start.value) return { problem: 'The end date is before the start date' };
  return { value: `${start.value} - ${end.value}` };
}

/** The value is HH:mm, or empty. */
export function readTime(text: string): Reading {
  if (!text.trim()) return { value: '' };
  if (text === HALF_A_TIME) return { problem: `${INVALID_TIME}. Fill in every part, AM or PM too.` };
  const value = text.trim().padStart(5, '0');
  return /^([01]\d|2[0-3]):[0-5]\d$/.test(value) && /^\s*\d/.test(text)
    ? { value }
    : { problem: INVALID_TIME };
}
