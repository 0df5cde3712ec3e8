import { createHash } from 'node:crypto';
import type { NewEvent } from '@hearthline/shared-api/events';
import { assertRoom } from '../../core/database/assert-room';
import { doNothing } from '../../core/database/clauses';
import { conflict } from '../../core/http/refusal';
import { recordAudit } from '../audit';
import { markTemplateUsed } from '../content';
import { type Author, columnsOf } from './event-columns';
import { takeOffTheLine } from './on-demand/messages';
import { readEvent } from './read-events';
import { planFrom } from './series/plan-next';
import { firstOpenDay } from './series/timing';
import type { AccountTx, StoredEvent } from './tables';

export async function createEvent(tx: AccountTx, author: Author, event: NewEvent, sendNowDelayMs: number) {
  const { columns, at, dueAt, recipients_type } = await columnsOf(tx, author, event, { sendNowDelayMs });
  if (event.TemplateID) await markTemplateUsed(tx, event.TemplateID);
  if (event.Corrects) await takeOffTheLine(tx, author, event.Corrects.EventId, event.Corrects.Date);
  const stored = await tx.insertInto('event').values(columns).returningAll().executeTakeFirstOrThrow();
  if (stored.rrule) await planFrom(tx, stored, firstOpenDay(stored.send_time, at), { recipients_type });
  else {
    const only = { event_id: stored.id, local_date: stored.start_date, due_at: dueAt, recipients_type };
    await tx.insertInto('occurrence').values(only).execute();
  }
  const details = {
    name: event.Name,
    channels: stored.channels,
    dueAt,
    ...(stored.rrule && { rule: stored.rrule }),
    ...(event.IsEmergency && { emergency: true }),
    ...(event.IgnoresQuietHours && { ignoresQuietHours: true }),
  };
  await recordAudit(tx, author, { action: 'event.created', subject: stored.id, details });
  return stored;
}

/** Runs `create` once for a key. A request that races the first waits on the key's row, then gets the same events. */
export async function onceForKey(
  tx: AccountTx,
  key: string | undefined,
  request: unknown,
  create: () => Promise<StoredEvent[]>,
): Promise<StoredEvent[]> {
  // The event's own rows may fit on a full disk, where its messages then would not.
  await assertRoom(tx);
  if (!key) return create();
  const fingerprint = createHash('sha256').update(JSON.stringify(request)).digest('hex');
  const isFirst = await tx
    .insertInto('event_request')
    .values({ key, fingerprint })
    .onConflict(doNothing)
    .returning('key')
    .executeTakeFirst();
  if (isFirst) {
    const events = await create();
    await tx
      .updateTable('event_request')
      .set({ event_ids: events.map(({ id }) => id) })
      .where('key', '=', key)
      .execute();
    return events;
  }

  const earlier = await tx
    .selectFrom('event_request')
    .selectAll()
    .where('key', '=', key)
    .executeTakeFirstOrThrow();
  if (earlier.fingerprint !== fingerprint) {
    throw conflict(
      'An earlier version of this message was already accepted. Check the calendar before sending it again.',
    );
  }
  return Promise.all(earlier.event_ids.map((id) => readEvent(tx, id, { evenIfDeleted: true })));
}
