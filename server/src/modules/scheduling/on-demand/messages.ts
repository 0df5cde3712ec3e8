import type { Language } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { after, DAY, HOUR, MINUTE } from '../../../core/clock';
import { badRequest } from '../../../core/http/refusal';
import { dayOf, momentAt } from '../../../core/wall-clock';
import { type AuditActor, recordAudit } from '../../audit';
import type { Wording } from '../../delivery';
import type { Contact } from '../../people';
import { ALL_DAY, describeEvent } from '../describe-events';
import { isOnDemand } from '../details';
import { readEvent } from '../read-events';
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

/** Emergencies first, then the newest. Words that several of the people share, or that were sent again, come once. */
export async function currentMessages(tx: AccountTx, profileIds: string[], zone: string) {
  const recent = await tx
    .selectFrom('on_demand_message as message')
    .innerJoin('occurrence', 'occurrence.id', 'occurrence_id')
    .innerJoin('event', 'event.id', 'event_id')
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
    .where('message.created_at', '>', after(tx.now, -2 * DAY))
    .where('status', '=', 'Started')
    .where('deleted_at', 'is', null)
    .orderBy('is_emergency', 'desc')
    .orderBy('due_at', 'desc')
    .orderBy('occurrence_id', 'desc')
    .execute();
  const current = recent.filter(
    ({ due_at, created_at, is_all_day }) =>
      tx.now <
      (is_all_day ? after(momentAt(dayOf(due_at, zone), ALL_DAY, zone), MINUTE) : after(created_at, HOUR)),
  );
  return [
    ...new Map(current.map((one) => [`${one.resend_of ?? one.occurrence_id} ${one.body}`, one])).values(),
  ];
}

export async function setAllDay(tx: AccountTx, actor: AuditActor, id: number, is_all_day: boolean) {
  const event = await readEvent(tx, id, { lock: true });
  if (!isOnDemand(event)) throw badRequest('Only an On Demand message can be All Day.', 'ExpirationTime');
  const changes = { is_all_day, version: event.version + 1 };
  await tx.updateTable('event').set(changes).where('id', '=', id).execute();
  const details = { name: event.name, allDay: is_all_day };
  await recordAudit(tx, actor, { action: 'event.allDayChanged', subject: id, details });
  return describeEvent(tx, { ...event, ...changes });
}
