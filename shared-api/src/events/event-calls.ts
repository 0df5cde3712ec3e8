import * as v from 'valibot';
import { defineCall } from '../call';
import { id } from '../fields';
import { calendarDate } from '../rules/calendar-date';
import { CHANNELS } from './content';
import { Event, NewEvent } from './event';

export const createEvents = defineCall({
  method: 'POST',
  path: '/api/v2/event',
  summary: 'Send now or schedule. A repeated Idempotency-Key header answers with the events it first made.',
  body: v.pipe(
    v.array(NewEvent, 'The body must be an array of events'),
    v.nonEmpty('The body must hold at least one event'),
    v.maxLength(100, 'The body must hold at most 100 events'),
  ),
  response: v.array(Event),
});

export const getEvent = defineCall({
  method: 'GET',
  path: '/api/v2/event/:id',
  summary: 'One event with its content.',
  params: v.object({ id: id('id') }),
  response: Event,
});

export const OCCURRENCE_STATUSES = ['Scheduled', 'Started', 'Missed', 'Cancelled'] as const;
export type OccurrenceStatus = (typeof OCCURRENCE_STATUSES)[number];

export const getOccurrence = defineCall({
  method: 'GET',
  path: '/api/v2/event/:id/instance/:date',
  summary: 'One occurrence of an event: what it says, when it is due and whether it has started.',
  params: v.object({ id: id('id'), date: calendarDate('date') }),
  response: v.object({
    ...Event.entries,
    OccurrenceStatus: v.picklist(OCCURRENCE_STATUSES),
    SendDateTimeUtc: v.string(),
    /** By the server's clock. It is 0 once the time has come. */
    SecondsUntilDue: v.number(),
  }),
});

export const cancelOccurrence = defineCall({
  method: 'POST',
  path: '/api/v2/event/:id/instance/:date/cancel',
  summary: 'Cancel an occurrence that is scheduled or under way. Whatever has not left stays unsent.',
  params: getOccurrence.params,
  /** The messages that were waiting. It is 0 for an occurrence that had not started. */
  response: v.object({ KeptBack: v.number() }),
});

export const CalendarEntry = v.object({
  EventId: v.number(),
  EventName: v.string(),
  /** The account's wall-clock time, as yyyy-MM-ddTHH:mm:ss with no offset. */
  EventSendDate: v.string(),
  /** The date that names this occurrence in addresses, such as `/events/{id}/results/{date}`. */
  OccurrenceDate: v.string(),
  Status: v.picklist(OCCURRENCE_STATUSES),
  Channels: v.array(v.picklist(CHANNELS)),
  MessageType: v.string(),
  /** The type that most of its recipients have. */
  RecipientsType: v.picklist(['Seniors', 'Family', 'Staff', 'No Recipients']),
  EventType: v.string(),
  SendMode: v.string(),
  IsEmergency: v.boolean(),
});
export type CalendarEntry = v.InferOutput<typeof CalendarEntry>;

export const listCalendarEntries = defineCall({
  method: 'POST',
  path: '/api/v2/calendar/CalendarEventsFilter',
  summary: 'The occurrences from startDate to endDate inclusive, at most 366 days.',
  body: v.object({ startDate: calendarDate('startDate'), endDate: calendarDate('endDate') }),
  response: v.array(CalendarEntry),
});
