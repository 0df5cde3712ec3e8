import { type AutomaticDate, type EventSummary, isLifeDate } from '@hearthline/shared-api/events';
import type { UserInfo } from '@hearthline/shared-api/identity';

/** The dates that the account has labeled, life dates first. */
export function labeledDates({ LifeDates, ComplianceDates }: UserInfo) {
  return [...LifeDates, ...ComplianceDates].map(({ DisplayName, Value }) => ({
    value: Value.replace('LifeDate', 'LD').replace('ComplianceDate', 'CD') as AutomaticDate,
    label: DisplayName,
  }));
}

/** An event outlives the label of its date, and is then known by the date's number. */
export function labelOf(date: AutomaticDate, info: UserInfo): string {
  const labeled = labeledDates(info).find(({ value }) => value === date);
  return labeled?.label ?? `${isLifeDate(date) ? 'Life' : 'Compliance'} date ${date.slice(2)}`;
}

export const listInWords = (words: string[]) => new Intl.ListFormat('en-GB').format(words);

/** Such as "60 and 30 days before, and on the due date". */
export function daysInWords({ AutomaticDate, DaysBefore }: EventSummary): string {
  if (!AutomaticDate || isLifeDate(AutomaticDate)) return 'On the day';
  const early = (DaysBefore ?? []).filter((days) => days > 0).map(String);
  if (early.length === 0) return 'On the due date';
  return `${listInWords(early)} days before${DaysBefore?.includes(0) ? ', and on the due date' : ''}`;
}
