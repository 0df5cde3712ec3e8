import { createHash } from 'node:crypto';
import type { NewEvent } from '@hearthline/shared-api';
import moment from 'moment-timezone';
import { after, MINUTE } from '../../core/clock';
import type { AccountTx } from '../../core/database/database';
import type { Actor } from '../../core/http/actor';
import { badRequest, conflict } from '../../core/http/refusal';
import { type Doer, recordAudit } from '../audit';
import { readAccount } from '../identity';
import { assertRecipientsExist, resolveRecipients } from '../people';
import { acceptContent, channelsOf } from './event-content';
import { readEvent } from './read-events';
import { recipientsTypeOf } from './recipients-type';
import type { StoredEvent } from './tables';

export type Author = Doer & Pick<Actor, 'displayName'>;

function dueTimeOf(event: NewEvent, timeZone: string, now: Date, sendNowDelayMs: number): Date {
  if (event.SendNow) return after(now, sendNowDelayMs);
  const due = moment.tz(`${event.StartDate} ${event.SendTime}`, 'YYYY-MM-DD HH:mm', timeZone);
  // The minute that is running still counts as the future.
  if (due.toDate() <= after(now, -MINUTE))
    throw badRequest('Please schedule event for a time in the future', 'SendTime');
  if (due.year() > 2100) throw badRequest('The start date must not be after the year 2100.', 'StartDate');
  return due.toDate();
}

export async function createEvent(tx: AccountTx, author: Author, event: NewEvent, sendNowDelayMs: number) {
  const account = await readAccount(tx);
  const recipients = {
    groupIds: event.GroupIds,
    profileIds: event.ProfileIds,
    includesFamilies: event.IncludeFamilies,
  };
  await assertRecipientsExist(tx, recipients);
  const content = acceptContent(event, account);
  const dueAt = dueTimeOf(event, account.time_zone, tx.now, sendNowDelayMs);
  const local = moment.tz(dueAt, account.time_zone);

  const stored = await tx
    .insertInto('event')
    .values({
      name: event.Name,
      description: event.Description,
      location: event.Location,
      start_date: local.format('YYYY-MM-DD'),
      send_time: local.format('HH:mm'),
      group_ids: event.GroupIds,
      profile_ids: event.ProfileIds,
      includes_families: event.IncludeFamilies,
      source_language: event.SourceLanguage,
      content: JSON.stringify(content),
      created_by: author.displayName,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await tx
    .insertInto('occurrence')
    .values({
      event_id: stored.id,
      local_date: stored.start_date,
      due_at: dueAt,
      recipients_type: recipientsTypeOf(await resolveRecipients(tx, recipients)),
    })
    .execute();
  const details = { name: event.Name, channels: channelsOf(content), dueAt };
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
  if (!key) return create();
  const fingerprint = createHash('sha256').update(JSON.stringify(request)).digest('hex');
  const isFirst = await tx
    .insertInto('event_request')
    .values({ key, fingerprint })
    .onConflict((clash) => clash.doNothing())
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
  return Promise.all(earlier.event_ids.map((id) => readEvent(tx, id)));
}
