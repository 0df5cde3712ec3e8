import { parseCalendarDate } from '@hearthline/shared-api';
import { hasRows } from '../../core/database/read-rows';
import { badRequest, conflict } from '../../core/http/refusal';
import { dayOf, momentAt } from '../../core/wall-clock';
import { type AuditActor, recordAudit } from '../audit';
import { readAccount } from '../identity';
import { assertUnsent, changeOccurrence } from './change-occurrence';
import { describeEvent } from './describe-events';
import { ownCopyOf } from './details';
import { countWaiting, keepBack } from './keep-back';
import { readEvent, readOccurrence, selectScheduled } from './read-events';
import type { AccountTx, StoredEvent } from './tables';

/** The moment from which a stop holds, unless that is now. */
async function stopsAt(tx: AccountTx, day?: string): Promise<Date | undefined> {
  const { time_zone: zone } = await readAccount(tx);
  return day && day > dayOf(tx.now, zone) ? momentAt(day, '00:00', zone) : undefined;
}

/**
 * Removes what is unsent from a day on, or all of it, and answers how many messages that kept back. One that was edited
 * stays deleted if the series starts again.
 */
export async function removeFrom(tx: AccountTx, event: StoredEvent, day?: string): Promise<number> {
  const from = await stopsAt(tx, day);
  const removed = await tx
    .updateTable('occurrence')
    .set({ status: 'Deleted', details: null, content: null })
    .where('event_id', '=', event.id)
    .where('status', '=', 'Scheduled')
    .where('due_at', '>=', from ?? new Date(0))
    .returning(['id', 'is_edited'])
    .execute();
  const waiting = removed.find(({ is_edited }) => !is_edited);
  if (waiting) {
    await tx.deleteFrom('occurrence').where('id', '=', waiting.id).execute();
    await tx.updateTable('event').set({ next_date: null }).where('id', '=', event.id).execute();
  }
  return (await keepBack(tx, { eventId: event.id, from })).keptBack;
}

export async function removeEvent(tx: AccountTx, actor: AuditActor, id: number): Promise<void> {
  const event = await readEvent(tx, id, { lock: true });
  const keptBack = await removeFrom(tx, event);
  await tx.updateTable('event').set({ deleted_at: tx.now }).where('id', '=', id).execute();
  const details = { name: event.name, keptBack };
  await recordAudit(tx, actor, { action: 'event.deleted', subject: id, details });
}

export async function removeOccurrence(
  tx: AccountTx,
  actor: AuditActor,
  id: number,
  date: string,
): Promise<void> {
  const occurrence = await readOccurrence(tx, id, date, { lock: true });
  const { keptBack } = await keepBack(tx, { eventId: id, date });
  // One that has begun stays in the calendar, with what it did send.
  if (keptBack === 0) {
    assertUnsent(occurrence);
    // An event that was once a series may still have edited occurrences to send.
    const others = selectScheduled(tx, id).where('id', '<>', occurrence.id);
    if (!occurrence.series.rrule && !(await hasRows(others))) return removeEvent(tx, actor, id);
    await changeOccurrence(tx, occurrence, { status: 'Deleted', details: null, content: null });
  }
  const details = { name: occurrence.event.name, date, keptBack };
  await recordAudit(tx, actor, { action: 'occurrence.deleted', subject: id, details });
}

function dayMeant(given: string | null | undefined, now: Date, zone: string): string {
  // Midnight UTC is how many programs write a plain date.
  const isMoment = given && /T.*(Z|[+-]\d\d:?\d\d)$/.test(given) && !/T00:00:00(\.0+)?Z$/.test(given);
  if (isMoment && !Number.isNaN(Date.parse(given))) return dayOf(new Date(given), zone);
  return parseCalendarDate(given ?? '') ?? dayOf(now, zone);
}

async function stopDateOf(tx: AccountTx, { stop_date }: StoredEvent, given?: string | null): Promise<string> {
  const day = dayMeant(given, tx.now, (await readAccount(tx)).time_zone);
  // A later date would bring messages back, which takes an edit and the right to send.
  return stop_date && stop_date < day ? stop_date : day;
}

/** How many messages would be kept back by deleting the event or one date of it, or by stopping it from a day. */
export async function forecastRemoval(
  tx: AccountTx,
  eventId: number,
  { date, stopDate }: { date?: string; stopDate?: string },
) {
  const event = await readEvent(tx, eventId, { evenIfDeleted: true });
  const from = await stopsAt(tx, stopDate && (await stopDateOf(tx, event, stopDate)));
  return { KeptBack: await countWaiting(tx, { eventId, date, from }) };
}

export async function stopEvent(tx: AccountTx, actor: AuditActor, id: number, given?: string | null) {
  const event = await readEvent(tx, id, { lock: true });
  if (!event.rrule) throw badRequest('Only a series can be stopped. Delete this event instead.');
  const stop_date = await stopDateOf(tx, event, given);
  await tx
    .updateTable('event')
    .set({ stop_date, version: event.version + 1 })
    .where('id', '=', id)
    .execute();
  const keptBack = await removeFrom(tx, event, stop_date);
  const details = { name: event.name, from: stop_date, keptBack };
  await recordAudit(tx, actor, { action: 'event.stopped', subject: id, details });
  return { ...(await describeEvent(tx, await readEvent(tx, id))), KeptBack: keptBack };
}

export async function cancelOccurrence(tx: AccountTx, actor: AuditActor, eventId: number, date: string) {
  const occurrence = await readOccurrence(tx, eventId, date, { lock: true });
  const { event, status } = occurrence;
  const { keptBack: KeptBack, open } = await keepBack(tx, { eventId, date });
  if (status === 'Cancelled') return { KeptBack };
  if (status !== 'Scheduled' && KeptBack + open === 0)
    throw conflict('There is nothing left to cancel: no message is waiting.');

  await changeOccurrence(tx, occurrence, { status: 'Cancelled', ...ownCopyOf(event) });
  const details = { name: event.name, ...(status === 'Started' && { keptBack: KeptBack }) };
  await recordAudit(tx, actor, { action: 'event.cancelled', subject: eventId, details });
  return { KeptBack };
}
