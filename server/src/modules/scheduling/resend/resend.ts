import type { ResendForecast, ResendRequest } from '@hearthline/shared-api/reports';
import type { Context } from '../../../core/context';
import type { Actor } from '../../../core/http/actor';
import { conflict } from '../../../core/http/refusal';
import { dayOf, timeOf } from '../../../core/wall-clock';
import { recordAudit } from '../../audit';
import type { Outbox } from '../../delivery';
import { readAccount } from '../../identity';
import { messageColumns } from '../details';
import type { Author } from '../event-columns';
import { forecastPlan } from '../forecast-event';
import { tryPlan } from '../plan-event';
import { planRemainder } from '../plan-remainder';
import { HAS_REMAINDER } from '../progress';
import { type Occurrence, readOccurrence } from '../read-events';
import { startOccurrence } from '../start-occurrence';
import type { AccountTx, StoredEvent } from '../tables';
import { readFirstSend } from './linked-sends';
import { openResendPlan, whoLacks } from './plan-resend';
import { sameWords } from './same-words';

async function prepare(tx: AccountTx, first: Occurrence, request: ResendRequest) {
  const account = await readAccount(tx);
  const { profileIds, ...leftOut } = await whoLacks(tx, first);
  const words = sameWords(first, request, profileIds, account);
  return {
    zone: account.time_zone,
    ...leftOut,
    ...words,
    plan: await openResendPlan(tx, first, words.sendable),
  };
}

export async function forecastSendingAgain(
  context: Context,
  actor: Actor,
  { id, date }: { id: number; date: string },
  request: ResendRequest,
): Promise<ResendForecast> {
  const { derived, waiting, inDoubt, ...asked } = await context.database.asUser(actor, async (tx) => {
    const first = await readFirstSend(tx, await readOccurrence(tx, id, date));
    return { ...(await prepare(tx, first, request)), startsAt: tx.now };
  });
  // A resend waits for no model: it uses the translations that the first send left.
  let Translates = true;
  const forecast = await forecastPlan(context, actor, asked, ({ planned }) => {
    Translates &&= planned.every(
      ({ status, contact, translated }) =>
        status === 'Skipped' || contact.language === asked.sendable.source_language || translated,
    );
  });
  return { ...forecast, OnDemand: 0, Derived: derived, Translates, Waiting: waiting, InDoubt: inDoubt };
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
  // Whoever an earlier resend has yet to come to would seem to lack the message.
  const earlier = tx
    .selectFrom('occurrence')
    .innerJoin('event', 'event.id', 'event_id')
    .select('occurrence.id');
  for (const { id } of await earlier.where('resend_of', '=', first.id).where(HAS_REMAINDER).execute())
    await planRemainder(tx, outbox, id);

  const { zone, sendable, plan } = await prepare(tx, first, request);
  const getting = new Set<string>();
  let sendsAny = false;
  for await (const { planned } of tryPlan(plan, tx.now, (work) => work(tx))) {
    sendsAny ||= planned.some(({ status }) => status === 'Queued' || status === 'Held');
    for (const { status, contact } of planned) if (status !== 'Skipped') getting.add(contact.profileId);
  }
  if (!sendsAny)
    throw conflict('Nothing was sent: everyone has it, is waiting for it, or cannot be reached that way.');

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
