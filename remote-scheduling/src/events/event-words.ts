import { describeRule, type EventSummary, parseRule } from '@hearthline/shared-api/events';
import type { AccountTime } from '@hearthline/shared-ui/time';

const messages = (count: number) =>
  `${count.toLocaleString('en-US')} ${count === 1 ? 'message' : 'messages'}`;

/** For the question before an event is stopped or deleted. The count is missing while it could not be read. */
export function willBeKeptBack(count: number | undefined): string {
  if (count === undefined) return 'Any message that is waiting to leave is kept back.';
  return count > 0 ? `${messages(count)} waiting to leave will be kept back.` : '';
}

/** For the toast afterwards. */
export const withKeptBack = (done: string, answer?: { KeptBack: number }) =>
  answer?.KeptBack
    ? `${done}. ${messages(answer.KeptBack)} ${answer.KeptBack === 1 ? 'was' : 'were'} kept back.`
    : done;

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
