import { type ResendForecast, type ResendRequest } from '@hearthline/shared-api';
import type { Actor } from '../../../core/http/actor';
import { conflict } from '../../../core/http/refusal';
import type { Settings } from '../../../core/settings';
import { dayOf, timeOf } from '../../../core/wall-clock';
import { recordAudit } from '../../audit';
import { forecastOf, type Outbox } from '../../delivery';
import { readAccount } from '../../identity';
import { messageColumns } from '../details';
import type { Author } from '../event-columns';
import type { Occurrence } from '../read-events';
import { startOccurrence } from '../start-occurrence';
import type { AccountTx, StoredEvent } from '../tables';
import { readFirstSend } from './linked-sends';
import { planResend, whoLacks } from './plan-resend';
import { sameWords } from './same-words';

async function prepare(tx: AccountTx, first: Occurrence, request: ResendRequest) {
  const account = await readAccount(tx);
  const { profileIds, ...leftOut } = await whoLacks(tx, first);
  const words = sameWords(first, request, profileIds, account);
  return { zone: account.time_zone, ...leftOut, ...words, ...(await planResend(tx, first, words.sendable)) };
}

export async function forecastSendingAgain(
  tx: AccountTx,
  actor: Actor,
  occurrence: Occurrence,
  request: ResendRequest,
  settings: Settings,
): Promise<ResendForecast> {
  const first = await readFirstSend(tx, occurrence);
  const { policy, planned, derived, waiting, inDoubt } = await prepare(tx, first, request);
  const language = first.event.source_language;
  const forecast = await forecastOf(tx, planned, { policy, language, isNow: true, settings, reader: actor });
  return {
    ...forecast,
    OnDemand: 0,
    Derived: derived,
    // A resend waits for no model: it uses the translations that the first send left.
    Translates: planned.every(
      ({ status, contact, translated }) =>
        status === 'Skipped' || contact.language === language || translated,
    ),
    Waiting: waiting,
    InDoubt: inDoubt,
  };
}

/** Makes the event and starts it under the first send's lock, so a second resend finds its people waiting. */
export async function resend(
  tx: AccountTx,
  outbox: Outbox,
  author: Author,
  occurrence: Occurrence,
  request: ResendRequest,
): Promise<StoredEvent> {
  const first = await readFirstSend(tx, occurrence, { lock: true });
  const { zone, sendable, planned } = await prepare(tx, first, request);
  if (!planned.some(({ status }) => status === 'Queued' || status === 'Held'))
    throw conflict('Nothing was sent: everyone has it, is waiting for it, or cannot be reached that way.');

  const getting = new Set(
    planned.filter(({ status }) => status !== 'Skipped').map(({ contact }) => contact.profileId),
  );
  const event = await tx
    .insertInto('event')
    .values({
      ...messageColumns(sendable),
      profile_ids: [...getting],
      event_type: 'Announcements',
      start_date: dayOf(tx.now, zone),
      send_time: timeOf(tx.now, zone),
      is_all_day: false,
      created_by: author.displayName,
      author_id: author.userId ?? null,
      resend_of: first.id,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const { id } = await tx
    .insertInto('occurrence')
    .values({
      event_id: event.id,
      local_date: event.start_date,
      due_at: tx.now,
      recipients_type: first.recipients_type,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await startOccurrence(tx, outbox, id);

  const details = {
    name: first.event.name,
    firstEvent: first.event_id,
    channels: event.channels,
    people: getting.size,
    ...(event.is_emergency && { emergency: true }),
    ...(event.ignores_quiet_hours && { ignoresQuietHours: true }),
  };
  await recordAudit(tx, author, { action: 'event.resent', subject: event.id, details });
  return event;
}
