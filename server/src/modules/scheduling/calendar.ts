import type { CalendarEntry } from '@hearthline/shared-api';
import moment from 'moment-timezone';
import type { AccountTx } from '../../core/database/database';
import { badRequest } from '../../core/http/refusal';
import { channelsOf } from '../content';

const MAX_DAYS = 366;

export async function listCalendar(
  tx: AccountTx,
  timeZone: string,
  { startDate, endDate }: { startDate: string; endDate: string },
): Promise<CalendarEntry[]> {
  if (endDate < startDate) throw badRequest('endDate must not be before startDate.', 'endDate');
  if (moment.utc(endDate).diff(moment.utc(startDate), 'days') > MAX_DAYS) {
    throw badRequest(`The range must not be longer than ${MAX_DAYS} days.`, 'endDate');
  }

  const occurrences = await tx
    .selectFrom('occurrence')
    .innerJoin('event', 'event.id', 'event_id')
    .select([
      'event_id',
      'name',
      'content',
      'local_date',
      'due_at',
      'status',
      'recipients_type',
      'is_emergency',
    ])
    .where('local_date', '>=', startDate)
    .where('local_date', '<=', endDate)
    .orderBy('due_at')
    .orderBy('event_id')
    .execute();
  return occurrences.map((occurrence) => ({
    EventId: occurrence.event_id,
    EventName: occurrence.name,
    EventSendDate: moment.tz(occurrence.due_at, timeZone).format('YYYY-MM-DDTHH:mm:ss'),
    OccurrenceDate: occurrence.local_date,
    Status: occurrence.status,
    Channels: channelsOf(occurrence.content),
    MessageType: 'Broadcast',
    RecipientsType: occurrence.recipients_type,
    EventType: 'Announcements',
    SendMode: 'Once',
    IsEmergency: occurrence.is_emergency,
  }));
}
