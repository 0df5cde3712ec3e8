import {
  INVALID_PHONE,
  isEmailAddress,
  type Language,
  LANGUAGES,
  parsePhone,
  USER_TYPES,
  type UserType,
} from '@hearthline/shared-api';
import { type ArchiveReason, parseUserType } from '@hearthline/shared-api/people';
import { foldText } from '../../../core/fold-text';
import { type DateRules, quoted, readDate, type Reading, readScientific } from '../../tabular';

export function readPhone(cell: string): Reading<string> {
  const scientific = readScientific(cell, 'phone number');
  if (scientific?.problem) return scientific;
  const digits = (scientific?.value ?? cell)
    .replace(/^tel:/i, '')
    .replace(/^(\d{10,11})[.,]0+$/, '$1')
    .replace(/^001[ -]?/, '');
  const value = parsePhone(/^\d{1,2}(,\d{3}){3}$/.test(digits) ? digits.replaceAll(',', '') : digits);
  if (value) return { value };
  const cause = /\d ?,? ?(x|ext)\.? ?\d+$/i.test(cell)
    ? 'has an extension, which cannot be dialed'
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

/** `today` is given for a date that must be in the past. */
export function readProfileDate(cell: string, rules: DateRules, today?: string): Reading<string> {
  // Outlook writes 0/0/00 for no date.
  if (/^(0001-01-01|0000-00-00|0?1\/0?1\/0001|00?\/00?\/00)/.test(cell)) return {};
  if (/^--\d\d-\d\d$/.test(cell)) return { note: `${quoted(cell)} has no year and was left out.` };
  const { value, problem } = readDate(cell, rules);
  if (!value || !today) return { value, problem };
  if (value < '1900')
    return { problem: `${quoted(cell)} is not a real date. Write it like ${rules.example}.` };
  return value > today ? { problem: `${quoted(cell)} is in the future.` } : { value };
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
