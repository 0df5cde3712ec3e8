import { createHash } from 'node:crypto';
import type { NewEvent } from '@hearthline/shared-api';
import moment from 'moment-timezone';
import type { AccountTx } from '../../core/database/database';
import type { Actor } from '../../core/http/actor';
import { conflict } from '../../core/http/refusal';
import { type Doer, recordAudit } from '../audit';
import { resolveRecipients } from '../people';
import { channelsOf, keepFiles, markTemplateUsed } from '../content';
import { prepareEvent } from './prepare-event';
import { readEvent } from './read-events';
import { recipientsTypeOf } from './recipients-type';
import type { StoredEvent } from './tables';

export type Author = Doer & Pick<Actor, 'displayName'>;

export async function createEvent(tx: AccountTx, author: Author, event: NewEvent, sendNowDelayMs: number) {
  const { account, sendable, dueAt } = await prepareEvent(tx, event, sendNowDelayMs);
  if (event.TemplateID) await markTemplateUsed(tx, event.TemplateID);
  const content = await keepFiles(tx, sendable.content);
  const local = moment.tz(dueAt, account.time_zone);
  const stored = await tx
    .insertInto('event')
    .values({
      ...sendable,
      name: event.Name,
      description: event.Description,
      start_date: local.format('YYYY-MM-DD'),
      send_time: local.format('HH:mm'),
      content: JSON.stringify(content),
      created_by: author.displayName,
      author_id: author.userId,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const recipients = {
    groupIds: event.GroupIds,
    profileIds: event.ProfileIds,
    includesFamilies: event.IncludeFamilies,
  };
  await tx
    .insertInto('occurrence')
    .values({
      event_id: stored.id,
      local_date: stored.start_date,
      due_at: dueAt,
      recipients_type: recipientsTypeOf(await resolveRecipients(tx, recipients)),
    })
    .execute();
  const details = {
    name: event.Name,
    channels: channelsOf(content),
    dueAt,
    ...(event.IsEmergency && { emergency: true }),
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
