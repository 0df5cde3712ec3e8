import * as v from 'valibot';
import { defineCall } from '../call';
import { id, oneOf, optionalText } from '../fields';
import { pageQuery, Pagination } from '../pagination';
import type { Gate } from '../rules/access';
import { calendarDate, parseCalendarDate, timeOfDay } from '../rules/calendar-date';
import { AUTOMATIC_DATES, AutomaticFields } from './automatic';
import {
  Event,
  EventKind,
  EventSummary,
  ExceptionChoices,
  ExpirationTime,
  NewEvent,
  RuleText,
} from './event';
import type { EventDraft } from './forecast';

/** Who may see an event and what came of it. */
export const SEE_EVENTS: Gate = { permission: ['Calendar:Read', 'Reports:93'] };
/** An edit decides what is sent, so it takes the right to send. */
export const SEND_EVENTS: Gate = { permission: 'Calendar Announcement:Create' };
export const REMOVE_EVENTS: Gate = {
  permission: ['Calendar Announcement:Create', 'Calendar Announcement:Delete', 'Calendar:Delete'],
};

const byId = { params: v.object({ id: id('id') }) };
const byType = { params: v.object({ type: EventKind }) };

const manyOf = <One extends v.GenericSchema>(event: One) =>
  v.pipe(
    v.array(event, 'The body must be an array of events'),
    v.nonEmpty('The body must hold at least one event'),
    v.maxLength(100, 'The body must hold at most 100 events'),
  );

/** An event whose type comes from elsewhere, so the server checks it as a `NewEvent` once it knows the type. */
export const UntypedEvent = Object.assign(
  v.custom<EventDraft>(
    (given) => typeof given === 'object' && given !== null && !Array.isArray(given),
    'An object is expected',
  ),
  { describedBy: NewEvent },
);

export const createEvents = defineCall({
  method: 'POST',
  path: '/api/v2/event',
  summary: 'Send now or schedule. A repeated Idempotency-Key header answers with the events it first made.',
  body: manyOf(NewEvent),
  response: v.array(Event),
});

export const createEventsOfType = defineCall({
  ...byType,
  method: 'POST',
  path: '/api/v2/event/type/:type',
  summary: 'The same for surveys (survey) and automatic events (compliance, lifedate).',
  body: manyOf(UntypedEvent),
  response: v.array(Event),
});

export const EVENT_SORT_FIELDS = ['Name', 'StartDate', 'NextSendDate', 'Status', 'ID'] as const;

const listQuery = (perpage: number) =>
  v.object({
    /** EventType or Name, with `filterValue`. An event type may also stand here by itself. */
    filterType: optionalText('filterType', 50),
    filterValue: optionalText('filterValue', 200),
    /** A part of the name, the description or a label. */
    search: optionalText('search', 200),
    /** Complete includes the stopped ones. */
    statusType: v.optional(
      v.pipe(
        v.string(),
        v.transform((given) => given.replace(/^completed$/i, 'Complete') || 'All'),
        oneOf('statusType', ['All', 'Active', 'Complete', 'Stopped']),
      ),
      'All',
    ),
    /** Without it: what is to be sent soonest, then what was sent last. */
    sortField: v.optional(oneOf('sortField', EVENT_SORT_FIELDS)),
    sortDirection: v.optional(
      v.pipe(
        v.string(),
        v.transform((given) => given.replace(/ending$/i, '')),
        oneOf('sortDirection', ['asc', 'desc']),
      ),
      'asc',
    ),
    ...pageQuery(perpage),
  });
export type EventQuery = v.InferOutput<ReturnType<typeof listQuery>>;

const EventList = v.object({ Events: v.array(EventSummary), Pagination });

export const listEvents = defineCall({
  method: 'GET',
  path: '/api/v2/event',
  summary: 'A page of events, without their content.',
  query: listQuery(20),
  response: EventList,
});

export const listEventsOfType = defineCall({
  ...byType,
  method: 'GET',
  path: '/api/v2/event/type/:type',
  summary:
    'The events of one type: Announcements, survey, compliance, lifedate, or automatic for the last two.',
  query: listQuery(100_000),
  response: EventList,
});

export const getEvent = defineCall({
  ...byId,
  method: 'GET',
  path: '/api/v2/event/:id',
  summary: 'One event with its content.',
  response: Event,
});

export const updateEvent = defineCall({
  ...byId,
  method: 'PUT',
  path: '/api/v2/event/:id',
  summary: 'Replace an event. Sent, deleted and edited occurrences stay as they are, and so does its type.',
  body: UntypedEvent,
  response: Event,
});

/** How many messages had been waiting to leave, and now never will. */
export const KeptBack = v.object({ KeptBack: v.number() });

export const deleteEvent = defineCall({
  ...byId,
  method: 'DELETE',
  path: '/api/v2/event/:id',
  summary:
    'Delete an event with all that it has not sent. What it sent stays in the calendar and in reports.',
});

export const forecastRemoval = defineCall({
  ...byId,
  method: 'GET',
  path: '/api/v2/event/:id/waiting',
  summary:
    'How many waiting messages would be kept back by deleting the event or its date, or by stopping it from stopDate.',
  query: v.object({ date: v.optional(calendarDate('date')), stopDate: v.optional(calendarDate('stopDate')) }),
  response: KeptBack,
});

const STOP_DATE = 'StopDate must be a real date, written yyyy-MM-dd';
const stopCall = (segment: string) =>
  defineCall({
    ...byId,
    method: 'PUT',
    path: `/api/v2/event/:id/${segment}`,
    summary: 'Stop a series: nothing more is sent on or after StopDate, which is today unless it is given.',
    body: v.object({
      /** A time with an offset stands for the account's date at that moment. */
      StopDate: v.nullish(
        v.pipe(
          v.string(STOP_DATE),
          v.check((text) => parseCalendarDate(text) !== null, STOP_DATE),
        ),
      ),
    }),
    response: v.object({ ...Event.entries, ...KeptBack.entries }),
  });
export const stopSeries = stopCall('stopseries');
export const stopAutomaticEvent = stopCall('stopdate');

export const setExpirationTime = defineCall({
  ...byId,
  method: 'PUT',
  path: '/api/v2/event/:id/expirationtime',
  summary:
    'Turn All Day On Demand on with 23:59, or off with null. It holds for a message that is current, too.',
  body: v.object({ ExpirationTime }),
  response: Event,
});

const Rule = v.object({
  RRule: v.pipe(RuleText, v.nonEmpty('RRule is required')),
  StartDate: calendarDate('StartDate'),
  SendTime: timeOfDay('SendTime'),
});

const RuleOfEvent = v.object({
  ...Rule.entries,
  /** The series that would get the rule. Its moved, edited, deleted and stopped dates then count. */
  EventId: v.nullish(id('EventId')),
  ExceptionChoices,
  StartsAgain: v.nullish(v.boolean('StartsAgain must be true or false'), false),
});
export type RuleOfEvent = v.InferOutput<typeof RuleOfEvent>;

export const listRuleDates = defineCall({
  method: 'POST',
  path: '/api/v2/event/dates',
  summary: 'The next five dates of a repeat rule. Nothing is stored.',
  body: RuleOfEvent,
  /** As yyyy-MM-ddTHH:mm:ss in the account's time. */
  response: v.object({ Dates: v.array(v.string()), HasMore: v.boolean() }),
});

export const SeriesException = v.object({
  /** The date that names it. */
  Date: v.string(),
  Kind: v.picklist(['Edited', 'Moved', 'Deleted', 'Cancelled', 'Sent']),
  /** When it is or was due, as yyyy-MM-ddTHH:mm:ss. */
  SendDate: v.string(),
  /** The dates of the new rule that are not sent if it is kept. */
  Replaces: v.array(v.string()),
});
export type SeriesException = v.InferOutput<typeof SeriesException>;

export const listSeriesExceptions = defineCall({
  ...byId,
  method: 'POST',
  path: '/api/v2/event/:id/exceptions',
  summary:
    "The occurrences for which a change to this rule takes a choice, in the edit's ExceptionChoices. Nothing is stored.",
  body: Rule,
  response: v.array(SeriesException),
});

export const listAutomaticMatches = defineCall({
  method: 'POST',
  path: '/api/v2/event/matches',
  summary: 'Whom an automatic event would reach in the year from today. Nothing is stored.',
  body: v.object({
    AutomaticDate: oneOf('AutomaticDate', AUTOMATIC_DATES),
    DaysBefore: AutomaticFields.entries.DaysBefore,
    GroupIds: v.pipe(v.array(id('A group id')), v.maxLength(1000, 'Choose at most 1,000 groups')),
  }),
  response: v.object({
    Members: v.number(),
    /** The members whose profile has the date. */
    WithDate: v.number(),
    /** The first five days. The names are empty for a caller who may not read profiles. */
    Days: v.array(v.object({ Date: v.string(), Count: v.number(), Names: v.array(v.string()) })),
  }),
});
