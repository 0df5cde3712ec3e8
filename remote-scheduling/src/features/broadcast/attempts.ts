import type { BroadcastTime, Event, eventForBroadcast } from '@hearthline/shared-api';

export type Draft = ReturnType<typeof eventForBroadcast>;
/** A draft as it is sent: now or at a time, and perhaps asking for confirmations. */
export type Attempt = Omit<Draft, 'SendNow'> &
  Partial<BroadcastTime & { SendNow: boolean; AsksToConfirm: boolean }>;

function gistOf(event: Event | Attempt, attempt: Attempt): string {
  // The server writes the channels that an emergency lacks.
  const on = <Block extends 'SMSContent' | 'VoiceContent' | 'EmailContent'>(block: Block) =>
    attempt.IsEmergency && !attempt[block] ? null : event[block];
  return JSON.stringify([
    event.GroupIds.toSorted(),
    event.ProfileIds.toSorted(),
    event.IncludeFamilies,
    event.IsEmergency,
    Boolean(event.AsksToConfirm),
    attempt.StartDate && [event.StartDate, event.SendTime?.slice(0, 5)],
    on('SMSContent')?.Content,
    on('VoiceContent')?.Content,
    on('EmailContent')?.Subject,
    on('EmailContent')?.Content,
  ]);
}

/** Whether the server answered `latest` with the event of a different attempt, whose own answer was lost. */
export function cameFromEarlier(event: Event, latest: Attempt, inDoubt: Attempt[]): boolean {
  const made = (attempt: Attempt) => gistOf(event, attempt) === gistOf(attempt, attempt);
  // Any time fits an attempt to send now, so one that names the event's very time is the better match.
  return inDoubt.some(
    (earlier) => made(earlier) && (!made(latest) || (earlier.StartDate && !latest.StartDate)),
  );
}
