import * as v from 'valibot';
import { defineCall } from '../call';
import { id } from '../fields';
import { calendarDate } from '../rules/calendar-date';
import { CHANNELS } from './content';
import { Event, EVENT_TYPES, Progress, VOICE_MESSAGE_TYPES } from './event';
import { KeptBack, UntypedEvent } from './event-calls';

export const OCCURRENCE_STATUSES = ['Scheduled', 'Started', 'Missed', 'Cancelled'] as const;
export type OccurrenceStatus = (typeof OCCURRENCE_STATUSES)[number];

export const MAX_CALENDAR_DAYS = 366;

/** An occurrence is named by the date that it first had, wherever it has been moved since. */
const occurrence = {
  path: '/api/v2/event/:id/instance/:date',
  params: v.object({ id: id('id'), date: calendarDate('date') }),
};

/** Its `StartDate` and `SendTime` are its own, and its content is what it said or will say. */
export const Occurrence = v.object({
  ...Event.entries,
  OccurrenceDate: v.string(),
  OccurrenceStatus: v.picklist(OCCURRENCE_STATUSES),
  /** It was moved or changed apart from its series. */
  IsEdited: v.boolean(),
  SendDateTimeUtc: v.string(),
  /** By the server's clock. It is 0 once the time has come. */
  SecondsUntilDue: v.number(),
  /** When staff took it off the On Demand line. */
  OffTheLineDateUTC: v.nullable(v.string()),
});
export type Occurrence = v.InferOutput<typeof Occurrence>;

export const getOccurrence = defineCall({
  ...occurrence,
  method: 'GET',
  summary: 'One occurrence of an event: what it says, when it is due and whether it has started.',
  response: Occurrence,
});

export const updateOccurrence = defineCall({
  ...occurrence,
  method: 'PUT',
  summary:
    'Change or move one unsent occurrence. One that is only moved still takes its words from the series.',
  body: UntypedEvent,
  response: Occurrence,
});

export const deleteOccurrence = defineCall({
  ...occurrence,
  method: 'DELETE',
  summary:
    'Delete one unsent occurrence, which stays deleted whatever becomes of the series, and answer 204. Of one that has begun, keep back what has not left.',
});

export const cancelOccurrence = defineCall({
  method: 'POST',
  path: '/api/v2/event/:id/instance/:date/cancel',
  summary: 'Cancel an occurrence that is scheduled or under way. Whatever has not left stays unsent.',
  params: occurrence.params,
  /** The messages that were waiting. It is 0 for an occurrence that had not started. */
  response: KeptBack,
});

export const CalendarEntry = v.object({
  EventId: v.number(),
  EventName: v.string(),
  /** The account's wall-clock time, as yyyy-MM-ddTHH:mm:ss with no offset. */
  EventSendDate: v.string(),
  /** The date that names this occurrence in addresses, such as `/events/{id}/results/{date}`. */
  OccurrenceDate: v.string(),
  Status: v.picklist(OCCURRENCE_STATUSES),
  Progress,
  Channels: v.array(v.picklist(CHANNELS)),
  MessageType: v.picklist(VOICE_MESSAGE_TYPES),
  /** The type that most of its recipients have. */
  RecipientsType: v.picklist(['Seniors', 'Family', 'Staff', 'No Recipients']),
  EventType: v.picklist(EVENT_TYPES),
  SendMode: v.picklist(['Once', 'Schedule']),
  IsEmergency: v.boolean(),
  /** Its MessageType is OnDemand or Both. */
  IsOndemand: v.boolean(),
  IsCompliance: v.boolean(),
  ExpirationTime: v.nullable(v.string()),
  /** Staff took it off the On Demand line. */
  IsOffTheLine: v.boolean(),
  IsEdited: v.boolean(),
  /** Its event still has something to send, so the series can be edited or stopped. */
  IsEventActive: v.boolean(),
  /** For one that has started, the people it was meant for. For an automatic one to come, those whose date it is. */
  People: v.nullable(v.number()),
  Reached: v.nullable(v.number()),
});
export type CalendarEntry = v.InferOutput<typeof CalendarEntry>;

export const listCalendarEntries = defineCall({
  method: 'POST',
  path: '/api/v2/calendar/CalendarEventsFilter',
  summary:
    'The occurrences from startDate to endDate inclusive, at most 366 days. With groups or profiles, those that go to any of them.',
  body: v.object({
    startDate: calendarDate('startDate'),
    endDate: calendarDate('endDate'),
    GroupIds: v.nullish(
      v.pipe(v.array(id('A group id')), v.maxLength(1000, 'Choose at most 1,000 groups')),
      [],
    ),
    ProfileIds: v.nullish(v.array(v.pipe(v.string('A profile id must be text'), v.maxLength(100))), []),
  }),
  response: v.array(CalendarEntry),
});
