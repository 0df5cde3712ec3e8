import type { Language } from '@hearthline/shared-api';
import type { OnDemandMessage } from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import { after, DAY, HOUR, MINUTE } from '../../../core/clock';
import { hasRows } from '../../../core/database/read-rows';
import { badRequest, conflict } from '../../../core/http/refusal';
import { dayOf, momentAt } from '../../../core/wall-clock';
import { type AuditActor, recordAudit } from '../../audit';
import type { Wording } from '../../delivery';
import type { Contact } from '../../people';
import { ALL_DAY, describeEvent } from '../describe-events';
import { isOnDemand } from '../details';
import { readEvent, readOccurrence } from '../read-events';
import { readFirstSend } from '../resend/linked-sends';
import type { AccountTx } from '../tables';

/** Keeps the exact words that each person would hear. */
export async function keepOnDemand(
  tx: AccountTx,
  occurrence_id: number,
  language: Language,
  listeners: { contact: Contact; wording: Wording }[],
): Promise<void> {
  if (listeners.length === 0) return;
  const wordings = listeners.map(({ wording }) => wording);
  await sql`
    insert into on_demand_message (occurrence_id, profile_id, body, language, recording_id)
    select ${occurrence_id}, * from unnest(
      ${listeners.map(({ contact }) => contact.profileId)}::text[],
      ${wordings.map(({ body }) => body)}::text[],
      ${wordings.map(({ translated }) => translated?.language ?? language)}::text[],
      ${wordings.map(({ call }) => call?.recordingId ?? null)}::integer[]
    )
    on conflict do nothing`.execute(tx);
}

/** What may still be on the line: emergencies first, then the newest. */
const selectRecent = (tx: AccountTx) =>
  tx
    .selectFrom('on_demand_message as message')
    .innerJoin('occurrence', 'occurrence.id', 'occurrence_id')
    .innerJoin('event', 'event.id', 'event_id')
    .where('message.created_at', '>', after(tx.now, -2 * DAY))
    .where('status', '=', 'Started')
    .where('deleted_at', 'is', null)
    .where(
      sql<boolean>`(select off_line_at from occurrence first where first.id = coalesce(resend_of, occurrence.id)) is null`,
    )
    .orderBy('is_emergency', 'desc')
    .orderBy('due_at', 'desc')
    .orderBy('occurrence.id', 'desc');

const endOf = (
  { due_at, created_at, is_all_day }: { due_at: Date; created_at: Date; is_all_day: boolean },
  zone: string,
) => (is_all_day ? after(momentAt(dayOf(due_at, zone), ALL_DAY, zone), MINUTE) : after(created_at, HOUR));

/** What these people hear. Words that several of them share, or that were sent again, come once. */
export async function currentMessages(tx: AccountTx, profileIds: string[], zone: string) {
  const recent = await selectRecent(tx)
    .select([
      'occurrence_id',
      'body',
      'language',
      'recording_id',
      'due_at',
      'message.created_at',
      'is_all_day',
      'resend_of',
    ])
    .where(sql<boolean>`profile_id = any(${profileIds}::text[])`)
    .execute();
  const current = recent.filter((one) => tx.now < endOf(one, zone));
  return [
    ...new Map(current.map((one) => [`${one.resend_of ?? one.occurrence_id} ${one.body}`, one])).values(),
  ];
}

/** What anybody can hear. Words that were sent again are listed as their first send. */
export async function listOnTheLine(tx: AccountTx, zone: string): Promise<OnDemandMessage[]> {
  const recent = await selectRecent(tx)
    .select(({ fn }) => [
      'event_id',
      'local_date',
      'due_at',
      'is_all_day',
      fn.max('message.created_at').as('created_at'),
    ])
    .groupBy(['occurrence.id', 'event.id'])
    .execute();
  const listed = new Map<number, OnDemandMessage>();
  for (const one of recent.filter((one) => tx.now < endOf(one, zone))) {
    const first = await readFirstSend(tx, await readOccurrence(tx, one.event_id, one.local_date));
    if (listed.has(first.id)) continue;
    listed.set(first.id, {
      EventId: first.event_id,
      OccurrenceDate: first.local_date,
      Name: first.event.name,
      Words: first.event.content.VoiceContent?.Content ?? '',
      UntilDateUTC: endOf(one, zone).toISOString(),
    });
  }
  return [...listed.values()];
}

/** Nobody hears it from now on, nor the same words from a Send Again. What was there stays on record. */
export async function takeOffTheLine(tx: AccountTx, actor: AuditActor, eventId: number, date: string) {
  const { id, event, status, off_line_at } = await readFirstSend(
    tx,
    await readOccurrence(tx, eventId, date),
    { lock: true },
  );
  if (!(isOnDemand(event) || event.is_emergency) || status === 'Scheduled')
    throw conflict('This message has not been put on the On Demand line.');
  if (off_line_at) return;
  await tx.updateTable('occurrence').set({ off_line_at: tx.now }).where('id', '=', id).execute();
  const details = { name: event.name, date };
  await recordAudit(tx, actor, { action: 'event.takenOffTheLine', subject: eventId, details });
}

export async function setAllDay(tx: AccountTx, actor: AuditActor, id: number, is_all_day: boolean) {
  const event = await readEvent(tx, id, { lock: true });
  if (!isOnDemand(event)) throw badRequest('Only an On Demand message can be All Day.', 'ExpirationTime');
  const takenOff = tx
    .selectFrom('occurrence')
    .where('event_id', '=', id)
    .where('off_line_at', 'is not', null);
  if (!event.rrule && (await hasRows(takenOff)))
    throw conflict('This message has been taken off the On Demand line.');
  const changes = { is_all_day, version: event.version + 1 };
  await tx.updateTable('event').set(changes).where('id', '=', id).execute();
  const details = { name: event.name, allDay: is_all_day };
  await recordAudit(tx, actor, { action: 'event.allDayChanged', subject: id, details });
  return describeEvent(tx, { ...event, ...changes });
}
