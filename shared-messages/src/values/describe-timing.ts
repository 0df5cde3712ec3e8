import { describeRule, parseRule } from '@hearthline/shared-api/events';
import type { AccountTime } from '@hearthline/shared-ui/time';

interface Timing {
  StartDate: string;
  SendTime: string;
  RRule: string | null;
}

/** Such as "every Tuesday at 9:00 AM, from 7/7/2026". */
export function describeSeries({ StartDate, SendTime, RRule }: Timing, time: AccountTime): string {
  // On a day with no change of clocks, so that 2:30 stays 2:30.
  const at = time.formatTime(`2001-01-15T${SendTime}`);
  return `${describeRule(parseRule(RRule ?? ''), StartDate)} at ${at}, from ${time.formatDate(StartDate)}`;
}

/** With its weekday, by which a wrong date is noticed. */
export const describeMoment = (local: string, time: AccountTime) =>
  `${time.at(local).format('dddd')}, ${time.formatDate(local)} at ${time.formatTime(local)}`;
