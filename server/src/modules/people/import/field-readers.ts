import type { UserType } from '@hearthline/shared-api';
import { COMPLIANCE_DATES, OPT_INS, type ProfileField } from '@hearthline/shared-api/people';
import {
  asText,
  quoted,
  type Reader,
  readScientific,
  readTime,
  readYesNo,
  withoutPointZero,
} from '../../tabular';
import { readEmail, readLanguage, readPhone, readProfileDate, readZipCode } from './read-cell';
import type { FileFacts } from './read-row';

const YOUNGEST_RESIDENT = 18;
const FURTHEST_DUE_YEARS = 30;

/** Google Contacts puts several values in one cell. */
export const firstOf = (reader: Reader<string>) => (cell: string) => {
  const [first = '', ...others] = cell.split(' ::: ');
  return others.length > 0
    ? { ...reader(first), note: `Only the first, ${quoted(first)}, was taken.` }
    : reader(cell);
};

const DUE_DATES = new Set<ProfileField>([...COMPLIANCE_DATES, 'InactiveStartDate', 'InactiveEndDate']);
const TICKS = new Set<ProfileField>([...OPT_INS, 'IsInactive']);

/** How the cells of a field's column are read. */
export function readerOf(field: ProfileField, type: UserType | undefined, file: FileFacts): Reader<unknown> {
  // A two-digit year is no more than `years` from today: a resident born in '24 is a centenarian.
  const date = (years: number, isPast: boolean) => (cell: string) => {
    const latest = `${Number(file.today.slice(0, 4)) + years}${file.today.slice(4)}`;
    const rules = { order: file.orders.get(field), answer: file.dateOrder, latest, example: '1941-03-04' };
    return readProfileDate(cell, rules, isPast ? file.today : undefined);
  };
  const asLabel = file.isExport ? asText : (cell: string) => asText(withoutPointZero(cell));
  if (TICKS.has(field)) return readYesNo;
  if (DUE_DATES.has(field)) return date(FURTHEST_DUE_YEARS, false);
  switch (field) {
    case 'MobilePhone':
    case 'LandLine':
    case 'OnDemand':
      return firstOf(readPhone);
    case 'Email':
      return firstOf(readEmail);
    case 'ZipCode':
      return readZipCode;
    case 'Language':
      return readLanguage;
    case 'BlockBeginTime':
    case 'BlockEndTime':
      return readTime;
    case 'LifeDate1':
      return date(type === 'Member' ? -YOUNGEST_RESIDENT : 0, !file.isExport);
    case 'LifeDate2':
      return date(0, !file.isExport);
    case 'ExternalId':
      return (cell) => readScientific(cell, 'ID') ?? asLabel(cell);
    case 'RoomNumber':
      return asLabel;
    default:
      return asText;
  }
}
