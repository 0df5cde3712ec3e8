import { COMPLIANCE_DATES, OPT_INS, type ProfileField, type UserType } from '@hearthline/shared-api';
import { withoutPointZero } from './person-index';
import * as cells from './read-cell';
import type { FileFacts } from './read-row';

const YOUNGEST_RESIDENT = 18;
const FURTHEST_DUE_YEARS = 30;

export const asText = (value: string) => ({ value });

/** Google Contacts puts several values in one cell. */
export const firstOf = (reader: (cell: string) => cells.Reading<string>) => (cell: string) => {
  const [first = '', ...others] = cell.split(' ::: ');
  return others.length > 0
    ? { ...reader(first), note: `Only the first, ${cells.quoted(first)}, was taken.` }
    : reader(cell);
};

const DUE_DATES = new Set<ProfileField>([...COMPLIANCE_DATES, 'InactiveStartDate', 'InactiveEndDate']);
const TICKS = new Set<ProfileField>([...OPT_INS, 'IsInactive']);

/** How the cells of a field's column are read. */
export function readerOf(
  field: ProfileField,
  type: UserType | undefined,
  file: FileFacts,
): (cell: string) => cells.Reading<unknown> {
  const date = (latestYear: number, isPast: boolean) => (cell: string) =>
    cells.readDate(cell, {
      order: file.orders.get(field) ?? 'undecided',
      answer: file.dateOrder,
      today: file.today,
      latestYear,
      isPast,
    });
  const asLabel = file.isExport ? asText : (cell: string) => asText(withoutPointZero(cell));
  if (TICKS.has(field)) return cells.readYesNo;
  if (DUE_DATES.has(field)) return date(FURTHEST_DUE_YEARS, false);
  switch (field) {
    case 'MobilePhone':
    case 'LandLine':
    case 'OnDemand':
      return firstOf(cells.readPhone);
    case 'Email':
      return firstOf(cells.readEmail);
    case 'ZipCode':
      return cells.readZipCode;
    case 'Language':
      return cells.readLanguage;
    case 'BlockBeginTime':
    case 'BlockEndTime':
      return cells.readTime;
    case 'LifeDate1':
      return date(type === 'Member' ? -YOUNGEST_RESIDENT : 0, !file.isExport);
    case 'LifeDate2':
      return date(0, !file.isExport);
    case 'ExternalId':
      return (cell) =>
        /^\d[.,]\d+E\+\d+$/.test(cell)
          ? { problem: `Excel rounded this ID to ${cell}. Format the column as Text and export it again.` }
          : asLabel(cell);
    case 'RoomNumber':
      return asLabel;
    default:
      return asText;
  }
}
