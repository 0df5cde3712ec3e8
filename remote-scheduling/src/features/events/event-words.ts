import { describeRule, type EventSummary, parseRule } from '@hearthline/shared-api';
import type { AccountTime } from '@hearthline/shared-ui/time';

/** For each question before an event is stopped or deleted, since neither ends a send that has begun. */
export const BEGUN_GOES_ON =
  'Messages already waiting, as in quiet hours, still go unless you choose Cancel Send in their report.';

/** "Every Tuesday, at 9:00 AM", or "Once". */
export function repeatOf({ RRule, StartDate, SendTime }: EventSummary, time: AccountTime): string {
  if (!RRule) return 'Once';
  const words = describeRule(parseRule(RRule), StartDate);
  // Any day will do on which the clocks do not change.
  const at = time.formatTime(`2001-01-15T${SendTime}`);
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}, at ${at}`;
}

export const peopleCount = (count: number) =>
  `${count.toLocaleString('en-US')} ${count === 1 ? 'person' : 'people'}`;

export function audienceOf({ SelectedGroups, ProfileIds, IncludeFamilies }: EventSummary): string {
  const names = SelectedGroups.map(({ Name }) => Name);
  if (ProfileIds.length > 0) names.push(peopleCount(ProfileIds.length));
  if (names.length === 0) return 'No Recipients';
  return names.join(', ') + (IncludeFamilies ? ', and their families' : '');
}
