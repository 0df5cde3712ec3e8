import { type EventDraft, NewEvent } from '@hearthline/shared-api/events';
import { doNothing } from '../../core/database/clauses';
import { hasRows } from '../../core/database/read-rows';
import { parseInput } from '../../core/http/parse-input';
import { badRequest, conflict } from '../../core/http/refusal';
import { recordAudit } from '../audit';
import { describeEvent } from './describe-events';
import { type Author, columnsOf } from './event-columns';
import { readEvent, selectScheduled } from './read-events';
import { removeFrom } from './remove-events';
import { settleExceptions } from './series/exceptions';
import { planFrom } from './series/plan-next';
import { firstOpenDay, keepsItsTime } from './series/timing';
import type { AccountTx, StoredEvent } from './tables';

export async function assertCurrent(tx: AccountTx, event: StoredEvent, { Version }: NewEvent): Promise<void> {
  if ((Version ?? event.version) === event.version) return;
  throw conflict('Someone has changed this event since you opened it.', {
    Current: await describeEvent(tx, event),
  });
}

/** The occurrence that waits and is not apart from its event. */
function readWaiting(tx: AccountTx, { id, rrule, next_date }: StoredEvent) {
  return selectScheduled(tx, id)
    .selectAll()
    .where((eb) => (rrule ? eb('local_date', '=', next_date) : eb('is_edited', '=', false)))
    .executeTakeFirst();
}

/** An event that was once a series may still have a moved occurrence to send, which takes its words from it. */
const hasMovedOccurrence = (tx: AccountTx, id: number) =>
  hasRows(selectScheduled(tx, id).where('is_edited', '=', true).where('details', 'is', null));

export async function editEvent(
  tx: AccountTx,
  author: Author,
  id: number,
  draft: EventDraft,
  sendNowDelayMs: number,
) {
  const earlier = await readEvent(tx, id, { lock: true });
  const given = parseInput(NewEvent, { ...draft, EventType: earlier.event_type });
  await assertCurrent(tx, earlier, given);
  const waiting = await readWaiting(tx, earlier);
  if (!earlier.rrule && !waiting)
    throw conflict('This event has been sent or cancelled, so it can no longer be changed.');
  if (given.IsEmergency && (earlier.rrule || (await hasMovedOccurrence(tx, id))))
    throw badRequest(
      'A series cannot become an emergency. Send the emergency as a new message.',
      'IsEmergency',
    );

  const first = await selectScheduled(tx, id).select('local_date').orderBy('local_date').executeTakeFirst();
  const { columns, at, dueAt, recipients_type } = await columnsOf(tx, author, given, {
    sendNowDelayMs,
    earlier,
    firstWaiting: first?.local_date,
  });
  const stop = given.StopDateLocal === undefined ? earlier.stop_date : given.StopDateLocal;
  const event = await tx
    .updateTable('event')
    .set({ ...columns, stop_date: columns.rrule && stop, next_date: null, version: earlier.version + 1 })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();

  await settleExceptions(tx, earlier, event, at, given.ExceptionChoices);
  if (waiting && keepsItsTime(event, waiting.local_date, at)) {
    await tx.updateTable('event').set({ next_date: waiting.local_date }).where('id', '=', id).execute();
  } else {
    if (waiting) await tx.deleteFrom('occurrence').where('id', '=', waiting.id).execute();
    if (event.rrule) await planFrom(tx, event, firstOpenDay(event.send_time, at), { recipients_type });
    else {
      const only = await tx
        .insertInto('occurrence')
        .values({ event_id: id, local_date: event.start_date, due_at: dueAt, recipients_type })
        .onConflict(doNothing)
        .returning('id')
        .executeTakeFirst();
      if (!only)
        throw badRequest(
          "This event's occurrence on that date was sent, changed or deleted. Choose another date.",
          'StartDate',
        );
    }
  }
  if (event.stop_date && event.stop_date !== earlier.stop_date) await removeFrom(tx, event, event.stop_date);
  const details = {
    name: event.name,
    channels: event.channels,
    dueAt,
    ...(event.rrule && { rule: event.rrule }),
    ...(given.ExceptionChoices.length > 0 && { choices: given.ExceptionChoices }),
  };
  await recordAudit(tx, author, { action: 'event.updated', subject: id, details });
}
