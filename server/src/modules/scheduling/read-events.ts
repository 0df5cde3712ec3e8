import type { Event } from '@hearthline/shared-api';
import type { AccountTx } from '../../core/database/database';
import { notFound } from '../../core/http/refusal';
import type { StoredEvent } from './tables';

export function toEvent(event: StoredEvent): Event {
  const { content } = event;
  return {
    ID: event.id,
    Name: event.name,
    Description: event.description,
    Location: event.location,
    EventType: 'Announcements',
    SendMode: 'Once',
    StartDate: event.start_date,
    SendTime: event.send_time,
    IsEmergency: event.is_emergency,
    GroupIds: event.group_ids,
    ProfileIds: event.profile_ids,
    IncludeFamilies: event.includes_families,
    SourceLanguage: event.source_language,
    VoiceMessageType: content.VoiceContent ? 'Broadcast' : 'None',
    ...content,
    smsSelected: content.SMSContent !== null,
    emailSelected: content.EmailContent !== null,
    voiceSelected: content.VoiceContent !== null,
    Version: event.version,
  };
}

export async function readEvent(tx: AccountTx, id: number): Promise<StoredEvent> {
  const event = await tx.selectFrom('event').selectAll().where('id', '=', id).executeTakeFirst();
  if (!event) throw notFound(`Event ${id}`);
  return event;
}

/** The source of an occurrence's delivery rows. */
export const sourceOf = (occurrence: { id: number }): string => `occurrence:${occurrence.id}`;

export async function readOccurrence(tx: AccountTx, eventId: number, date: string) {
  const event = await readEvent(tx, eventId);
  const occurrence = await tx
    .selectFrom('occurrence')
    .selectAll()
    .where('event_id', '=', eventId)
    .where('local_date', '=', date)
    .executeTakeFirst();
  if (!occurrence) throw notFound(`An occurrence of event ${eventId} on ${date}`);
  return { ...occurrence, event };
}
export type Occurrence = Awaited<ReturnType<typeof readOccurrence>>;
