import {
  INVALID_PHONE,
  isEmailAddress,
  LANGUAGES,
  parsePhone,
  parseUserType,
  USER_TYPES,
  type ArchiveReason,
  type Language,
  type UserType,
} from '@hearthline/shared-api';
import { foldText } from '../fold-text';
import { parseWrittenDate, type DateOrder } from './written-dates';

/** What a cell says. Without a value it changes nothing; with a problem its row is refused. */
export interface Reading<Value> {
  value?: Value;
  note?: string;
  problem?: string;
}

export const quoted = (cell: string) => `"${cell.length > 60 ? `${cell.slice(0, 60)}…` : cell}"`;

/** What people and exports write where they have nothing. */
export const saysNothing = (cell: string) =>
  /^(|[\p{Pd}?]+|#?n\/a|n\.?a\.?|none|null|nan|unknown|tbd|\\N|[ ()_-]+)$/iu.test(cell);

export function readPhone(cell: string): Reading<string> {
  const scientific = /^\d[.,](\d+)E\+?0?(9|10)$/i.exec(cell);
  if (scientific && (scientific[1] ?? '').length < Number(scientific[2])) {
    return {
      problem: `Excel rounded this phone number to ${cell}, so its last digits are lost. Format the column as Text and type the number again.`,
    };
  }
  const digits = scientific
    ? String(Number(cell.replace(',', '.')))
    : cell
        .replace(/^tel:/i, '')
        .replace(/^(\d{10,11})[.,]0+$/, '$1')
        .replace(/^001[ -]?/, '');
  const value = parsePhone(/^\d{1,2}(,\d{3}){3}$/.test(digits) ? digits.replaceAll(',', '') : digits);
  if (value) return { value };
  const cause = /\d ?,? ?(x|ext)\.? ?\d+$/i.test(cell)
    ? 'has an extension, which cannot be dialled'
    : 'is not one ten-digit US number, such as (617) 555-0142';
  return { problem: `${INVALID_PHONE}: ${quoted(cell)} ${cause}.` };
}

export function readEmail(cell: string): Reading<string> {
  const value = (/^[^<>@]*<([^<>]+)>$/.exec(cell)?.[1] ?? cell).replace(/^mailto:|[;,]$/gi, '');
  return isEmailAddress(value) ? { value } : { problem: `${quoted(cell)} is not one email address.` };
}

export function readZipCode(cell: string): Reading<string> {
  const digits = cell.replace(/^(\d+)\.0+$/, '$1');
  if (!/^(\d{3,4}|\d{7,8})$/.test(digits)) return { value: digits };
  const value = digits.length < 5 ? digits.padStart(5, '0') : digits.padStart(9, '0');
  return { value, note: `The leading zero was restored: ${digits} became ${value}.` };
}

export function readYesNo(cell: string): Reading<boolean> {
  const word = foldText(cell).replace('\ufe0f', '');
  if (/^(y|yes|t|true|1|x|on|ok|si|checked|opt(ed)?in|[✓✔☑✅])$/u.test(word) || cell === '1.0')
    return { value: true };
  if (/^(n|no|f|false|00?|off|unchecked|opt(ed)?out|[☐❌])$/u.test(word)) return { value: false };
  return { problem: `${quoted(cell)} is neither Yes nor No.` };
}

export function readUserType(cell: string, labels: Partial<Record<UserType, string>>): Reading<UserType> {
  const word = foldText(cell);
  if (/^(families|familymembers?|relatives?|responsibleparty|emergencycontact|guardian|poa)$/.test(word))
    return { value: 'Family' };
  if (/^(staffmembers?|employees?|teammembers?)$/.test(word)) return { value: 'Staff' };
  const value =
    parseUserType(word) ??
    USER_TYPES.find((type) => [word, word.replace(/s$/, '')].includes(foldText(labels[type] ?? '\0')));
  return value ? { value } : { problem: `${quoted(cell)} is not a type. Write Senior, Family or Staff.` };
}

const LANGUAGE_CODES: Record<Language, string> = {
  Arabic: 'ar',
  Cantonese: 'yue',
  Catalan: 'ca',
  English: 'en eng',
  French: 'fr francais',
  German: 'de deutsch',
  Greek: 'el',
  Hindi: 'hi',
  Indonesian: 'id',
  Italian: 'it italiano',
  Japanese: 'ja',
  Korean: 'ko',
  Mandarin: 'cmn',
  Polish: 'pl polski',
  Portuguese: 'pt portugues',
  Russian: 'ru',
  Spanish: 'es spa espanol',
  Taiwanese: 'nan',
  Vietnamese: 'vi tiengviet',
};
const LANGUAGE_BY_WORD = new Map(
  LANGUAGES.flatMap((language) =>
    [language.toLowerCase(), ...LANGUAGE_CODES[language].split(' ')].map((word) => [word, language] as const),
  ),
);

/** A language that we lack is no reason to leave somebody off the roster. */
export function readLanguage(cell: string): Reading<Language> {
  const value = LANGUAGE_BY_WORD.get(foldText(cell.replace(/^(\w\w)[-_]\w\w$/, '$1')));
  return value
    ? { value }
    : { note: `${quoted(cell)} is not an available language and was left out. A new profile gets English.` };
}

export interface DateRules {
  order: DateOrder;
  /** The user's word for the dates that the file leaves open. */
  answer?: DateOrder;
  today: string;
  /** Years from today past which a two-digit year is a century earlier: a resident born in '24 is a centenarian. */
  latestYear: number;
  isPast: boolean;
}

export function readDate(
  cell: string,
  { order, answer, today, latestYear, isPast }: DateRules,
): Reading<string> {
  // Outlook writes 0/0/00 for no date.
  if (/^(0001-01-01|0000-00-00|0?1\/0?1\/0001|00?\/00?\/00)/.test(cell)) return {};
  if (/^--\d\d-\d\d$/.test(cell)) return { note: `${quoted(cell)} has no year and was left out.` };
  const latest = `${Number(today.slice(0, 4)) + latestYear}${today.slice(4)}`;
  let value = parseWrittenDate(cell, order, latest);
  if (value === 'ambiguous' && answer) value = parseWrittenDate(cell, answer, latest);
  if (value === 'ambiguous')
    return {
      problem: `${quoted(cell)} could have the day or the month first. Say which, or write it like 1941-03-04.`,
    };
  if (!value || (isPast && value < '1900'))
    return { problem: `${quoted(cell)} is not a real date. Write it like 1941-03-04.` };
  if (isPast && value > today) return { problem: `${quoted(cell)} is in the future.` };
  return { value };
}

export function readTime(cell: string): Reading<string> {
  const [, hours, minutes, half] =
    /^(\d\d?)(?:[:.]?([0-5]\d)(?::00)?)? ?(?:([ap])\.?m?\.?)?$/i.exec(cell) ?? [];
  const hour = Number(hours);
  // A bare 9 could be morning or evening.
  if (half ? hour < 1 || hour > 12 : !minutes || hour > 23)
    return { problem: `${quoted(cell)} is not a time of day. Write it like 9:00 PM or 21:00.` };
  const ofDay = half ? (hour % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  return { value: `${String(ofDay).padStart(2, '0')}:${minutes ?? '00'}` };
}

export function readArchiveReason(cell: string): Reading<ArchiveReason> {
  const word = foldText(cell);
  if (/^(deceased|died|dead|death|expired)$/.test(word)) return { value: 'Deceased' };
  if (/^(movedout|discharged|former|terminated|archived)$/.test(word)) return { value: 'MovedOut' };
  if (word === 'archivedwiththeirresident') return { value: 'WithResident' };
  if (/^(active|current|inhouse|admitted|no|false)$/.test(word)) return {};
  return { note: `${quoted(cell)} is neither Moved out nor Deceased, so it archives nobody.` };
}

const SURNAME_PARTICLE = /^(de|del|della|di|da|dos|du|la|le|van|von|der|den|st\.?|bin|al|el)$/i;
const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;

/** "Varga, Inés" or "Inés Varga". */
export function readFullName(cell: string): Reading<{ FirstName: string; LastName: string }> {
  const [before = '', after = '', ...more] = cell.split(/ ?, ?/);
  if (before && after && !SUFFIX.test(after))
    return { value: { FirstName: after, LastName: [before, ...more].join(' ') } };

  const words = cell.split(/[ ,]+/).filter(Boolean);
  let cut = words.length - (SUFFIX.test(words.at(-1) ?? '') ? 2 : 1);
  while (cut > 1 && SURNAME_PARTICLE.test(words[cut - 1] ?? '')) cut -= 1;
  if (cut < 1) return { problem: `${quoted(cell)} needs both a first and a last name.` };
  const value = { FirstName: words.slice(0, cut).join(' '), LastName: words.slice(cut).join(' ') };
  return {
    value,
    note: words.length > 2 ? `${quoted(value.LastName)} was taken as the last name.` : undefined,
  };
}
