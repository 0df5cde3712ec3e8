import type { OccurrenceStatus } from '@hearthline/shared-api/events';
import { notFound } from '../../core/http/refusal';
import { momentAt } from '../../core/wall-clock';
import { readAccount } from '../identity';
import { asOccurring } from './details';
import { IS_WAITING } from './progress';
import { occursOn } from './series/rule-dates';
import type { AccountTx, StoredEvent, StoredOccurrence } from './tables';

/** Whatever starts or changes an occurrence takes its event's lock first, so an edit and a send never interleave. */
export async function readEvent(
  tx: AccountTx,
  id: number,
  { lock = false, evenIfDeleted = false } = {},
): Promise<StoredEvent> {
  const event = await tx
    .selectFrom('event')
    .selectAll()
    .where('id', '=', id)
    .$if(lock, (query) => query.forUpdate())
    .executeTakeFirst();
  if (!event || (event.deleted_at && !evenIfDeleted)) throw notFound(`Event ${id}`);
  return event;
}

export const selectScheduled = (tx: AccountTx, eventId: number) =>
  tx.selectFrom('occurrence').where('event_id', '=', eventId).where('status', '=', 'Scheduled');

/** The id of an occurrence that is so far only worked out from its rule. */
export const UNSTORED = 0;

export type Occurrence = Omit<StoredOccurrence, 'status'> & {
  status: OccurrenceStatus;
  is_waiting: boolean;
  /** The event as it is now. */
  series: StoredEvent;
  /** The event as this occurrence has it. */
  event: StoredEvent;
};

export async function readOccurrence(
  tx: AccountTx,
  eventId: number,
  date: string,
  { lock = false } = {},
): Promise<Occurrence> {
  const series = await readEvent(tx, eventId, { lock, evenIfDeleted: true });
  const on = (day: string) =>
    tx
      .selectFrom('occurrence')
      .selectAll()
      .select(IS_WAITING.as('is_waiting'))
      .where('event_id', '=', eventId)
      .where('local_date', '=', day)
      .executeTakeFirst();
  let occurrence = await on(date);
  if (!occurrence && series.next_date && date > series.next_date && occursOn(series, date)) {
    const next = await on(series.next_date);
    const due_at = momentAt(date, series.send_time, (await readAccount(tx)).time_zone);
    occurrence = next && { ...next, id: UNSTORED, local_date: date, due_at };
  }
  if (!occurrence || occurrence.status === 'Deleted')
    throw notFound(`An occurrence of event ${eventId} on ${date}`);
  return { ...occurrence, status: occurrence.status, series, event: asOccurring(series, occurrence) };
}
