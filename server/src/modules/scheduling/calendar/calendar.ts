import { type CalendarEntry, MAX_CALENDAR_DAYS } from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import { badRequest } from '../../../core/http/refusal';
import { addDays, daysBetween, momentAt, wallClock } from '../../../core/wall-clock';
import { countReached } from '../../delivery';
import { ALL_DAY, NEXT_DUE } from '../describe-events';
import { isOnDemand } from '../details';
import { EVENT_COLUMNS } from '../list-events';
import { IS_WAITING, progressOf } from '../progress';
import { UNSTORED } from '../read-events';
import { datesBetween, LAST_DAY } from '../series/rule-dates';
import { type CalendarFilter, type Drawn, whoGets } from './who-gets';
import type { AccountTx } from '../tables';

interface Range {
  startDate: string;
  endDate: string;
}

function assertRange({ startDate, endDate }: Range): void {
  if (endDate < startDate) throw badRequest('endDate must not be before startDate.', 'endDate');
  if (daysBetween(startDate, endDate) >= MAX_CALENDAR_DAYS)
    throw badRequest(`The range must not be longer than ${MAX_CALENDAR_DAYS} days.`, 'endDate');
  // The grid of a first or last month shows days beyond it.
  if (endDate < '1970' || startDate > LAST_DAY)
    throw badRequest('The range must be in the years 1970 to 2100.');
}

/** The stored occurrences of a range, and those that its series will have in it. No older row is read. */
async function occurrencesIn(tx: AccountTx, zone: string, { startDate, endDate }: Range): Promise<Drawn[]> {
  const stored = await tx
    .selectFrom('occurrence')
    .select(['id', 'event_id', 'local_date', 'due_at', 'status', 'recipients_type', 'is_edited', 'details'])
    .select(['off_line_at', IS_WAITING.as('is_waiting')])
    .where('due_at', '>=', momentAt(startDate, '00:00', zone))
    .where('due_at', '<', momentAt(addDays(endDate, 1), '00:00', zone))
    .execute();
  const nextOf = sql`from occurrence where event_id = event.id and local_date`;
  const events = await tx
    .selectFrom('event')
    .select(EVENT_COLUMNS)
    .select([
      sql<boolean>`case when next_date is null then ${NEXT_DUE} is not null else true end`.as('is_active'),
      sql<Drawn['recipients_type']>`(select recipients_type ${nextOf} = next_date)`.as('next_type'),
      sql<string[]>`array(select local_date::text ${nextOf} between ${startDate} and ${endDate})`.as('taken'),
    ])
    .where(
      sql<boolean>`(next_date < ${endDate} or id = any(${stored.map(({ event_id }) => event_id)}::integer[]))`,
    )
    .execute();

  const byId = new Map(events.map((event) => [event.id, event]));
  const drawn = stored.flatMap(({ status, details, ...row }) => {
    const event = byId.get(row.event_id);
    return event && status !== 'Deleted' ? [{ ...row, status, event: { ...event, ...details } }] : [];
  });
  const toCome = events.flatMap((event) => {
    const { next_date: next, taken, next_type: recipients_type } = event;
    const days = next ? datesBetween(event, next < startDate ? startDate : next, endDate) : [];
    return days
      .filter((day) => !taken.includes(day))
      .map((local_date) => ({
        id: UNSTORED,
        status: 'Scheduled' as const,
        is_waiting: false,
        is_edited: false,
        off_line_at: null,
        event,
        local_date,
        recipients_type,
        due_at: momentAt(local_date, event.send_time, zone),
      }));
  });
  return [...drawn, ...toCome].sort(
    (a, b) => a.due_at.getTime() - b.due_at.getTime() || a.event.id - b.event.id,
  );
}

export async function listCalendar(
  tx: AccountTx,
  zone: string,
  wanted: Range & CalendarFilter,
): Promise<CalendarEntry[]> {
  assertRange(wanted);
  const shown = await whoGets(tx, await occurrencesIn(tx, zone, wanted), wanted);
  const begun = shown.filter(({ status }) => status !== 'Scheduled').map(({ id }) => id);
  const counts = await countReached(tx, begun);
  return shown.map(({ event, people, ...occurrence }) => {
    const count = counts.get(occurrence.id);
    return {
      EventId: event.id,
      EventName: event.name,
      EventSendDate: wallClock(occurrence.due_at, zone),
      OccurrenceDate: occurrence.local_date,
      Status: occurrence.status,
      Progress: progressOf(occurrence.status, occurrence.is_waiting),
      Channels: event.channels,
      MessageType: event.voice_message_type,
      RecipientsType: occurrence.recipients_type,
      EventType: event.event_type,
      SendMode: event.rrule ? 'Schedule' : 'Once',
      IsEmergency: event.is_emergency,
      IsOndemand: isOnDemand(event),
      IsCompliance: event.event_type === 'compliance',
      ExpirationTime: event.is_all_day ? ALL_DAY : null,
      IsOffTheLine: occurrence.off_line_at !== null,
      IsEdited: occurrence.is_edited,
      IsEventActive: event.is_active,
      People: count?.people ?? people ?? null,
      Reached: count?.reached ?? null,
    };
  });
}
