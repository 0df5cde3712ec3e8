import { type Event, isAutomatic } from '@hearthline/shared-api/events';
import type { AccountTime } from '@hearthline/shared-ui/time';
import { describeSeries } from '../values/describe-timing';

const SCHEDULED = {
  Broadcast: 'Broadcast successfully scheduled for one time on',
  Event: 'Event successfully scheduled for one time on',
  Message: 'Message successfully scheduled for one time on',
};

/** What the screen that sends a message calls it. */
export type Noun = keyof typeof SCHEDULED;

/** What to say once the server has taken a message. */
export function newsOf(
  event: Event,
  { noun, isEdit, startsAgain }: { noun: Noun; isEdit: boolean; startsAgain: boolean },
  time: AccountTime,
): string {
  if (event.IsEmergency) return 'The emergency message is going out now.';
  if (event.EventType === 'SimpleSurvey')
    return isEdit ? 'Survey successfully updated' : 'Survey successfully created';
  if (isAutomatic(event.EventType) && (!isEdit || startsAgain))
    return `Automatic event successfully scheduled for everyday at ${time.formatTime(`2000-01-01T${event.SendTime}`)}`;
  if (isEdit) return 'Event successfully updated';
  if (event.RRule) return `Event successfully scheduled to repeat ${describeSeries(event, time)}`;
  const when = time.formatDateTime(`${event.StartDate}T${event.SendTime}`);
  return `${SCHEDULED[noun]} ${when}`;
}
