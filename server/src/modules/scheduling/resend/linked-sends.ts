import type { LinkedSend } from '@hearthline/shared-api/reports';
import { type Occurrence, readOccurrence } from '../read-events';
import type { AccountTx } from '../tables';

/** The send that an occurrence sends again, or else itself. Resends and records by hand take its lock. */
export async function readFirstSend(
  tx: AccountTx,
  occurrence: Occurrence,
  { lock = false } = {},
): Promise<Occurrence> {
  const { resend_of } = occurrence.series;
  if (!resend_of && !lock) return occurrence;
  const { event_id, local_date } = resend_of
    ? await tx
        .selectFrom('occurrence')
        .select(['event_id', 'local_date'])
        .where('id', '=', resend_of)
        .executeTakeFirstOrThrow()
    : occurrence;
  return readOccurrence(tx, event_id, local_date, { lock });
}

export const describeSend = ({ event, local_date, due_at }: Occurrence): LinkedSend => ({
  EventId: event.id,
  Date: local_date,
  SentDateUTC: due_at.toISOString(),
  SentBy: event.created_by,
  Channels: event.channels,
});

export async function listResends(tx: AccountTx, first: Occurrence): Promise<LinkedSend[]> {
  const events = await tx
    .selectFrom('event')
    .select(['id', 'start_date'])
    .where('resend_of', '=', first.id)
    .orderBy('id')
    .execute();
  const resends = [];
  for (const { id, start_date } of events)
    resends.push(describeSend(await readOccurrence(tx, id, start_date)));
  return resends;
}
