import * as v from 'valibot';
import { defineCall } from '../call';
import { CHANNELS } from '../events/content';
import { Progress } from '../events/event';
import { id, oneOf, optionalText, wholeNumber } from '../fields';
import { countsOf, optionalPageQuery, Pagination } from '../pagination';
import { calendarDate } from '../rules/calendar-date';
import { USER_TYPES } from '../rules/user-types';
import { DELIVERY_STATUSES } from './delivery-status';

/** The counts of one channel. Every row is in exactly one of them, but for those of people who were no recipients any more. */
export const ChannelSummary = v.object({
  Channel: v.picklist(CHANNELS),
  Status: Progress,
  MessagesSent: v.number(),
  MessagesFailed: v.number(),
  Duplicate: v.number(),
  Skipped: v.number(),
  Waiting: v.number(),
  Unknown: v.number(),
});
export type ChannelSummary = v.InferOutput<typeof ChannelSummary>;

/** One person on one channel. */
export const DeliveryResult = v.object({
  DeliveryId: v.string(),
  EventId: v.number(),
  ProfileId: v.string(),
  FirstName: v.string(),
  LastName: v.string(),
  UserType: v.picklist(USER_TYPES),
  Room: v.string(),
  Status: v.picklist(DELIVERY_STATUSES),
  /** For a Duplicate, the status of the message that it shares. */
  SharedStatus: v.nullable(v.picklist(DELIVERY_STATUSES)),
  /** A mail that was accepted where bounces are not read. */
  IsUnconfirmed: v.boolean(),
  /** Why it failed, in plain words. */
  Error: v.string(),
  /** Why it was skipped, or whose message a Duplicate shares. */
  Note: v.string(),
  PhoneNumber: v.string(),
  FromNumber: v.string(),
  ToEmail: v.string(),
  /** For a call: Mobile or Land Line. */
  DeliveryMethod: v.string(),
  /** The key that was pressed in a call, and the answer that it stands for. */
  Keypress: v.nullable(v.string()),
  Response: v.nullable(v.string()),
  /** A mail's tracking image was fetched. Programs do that too, so it is no proof. */
  Opened: v.boolean(),
  /** What went, and what it was before translation. For a mail both are HTML. */
  Translation: v.nullable(v.object({ Language: v.string(), Text: v.string(), SourceText: v.string() })),
  DurationSeconds: v.nullable(v.number()),
  SentDateUTC: v.nullable(v.string()),
  /** It went to the sandbox, not to a real phone or mailbox. */
  IsSandbox: v.boolean(),
});
export type DeliveryResult = v.InferOutput<typeof DeliveryResult>;

const DETAILS = '/api/v2/reports/eventdetails/:id/:yyyy/:MM/:dd';
const params = v.object({
  id: id('id'),
  yyyy: wholeNumber('yyyy', 1970, 2100),
  MM: wholeNumber('MM', 1, 12),
  dd: wholeNumber('dd', 1, 31),
});

export const getResultSummary = defineCall({
  method: 'GET',
  path: `${DETAILS}/summary`,
  summary: 'The counts of an occurrence, one row for each channel that it uses.',
  params,
  response: v.array(ChannelSummary),
});

export const getEventSummary = defineCall({
  ...getResultSummary,
  path: '/api/v2/event/:id/summary/:date',
  params: v.object({ id: id('id'), date: calendarDate('date') }),
});

const ResultQuery = v.object({
  /** Every word must be part of a name, a room, a number or an address. */
  search: optionalText('search', 200),
  status: v.optional(oneOf('status', DELIVERY_STATUSES)),
  ...optionalPageQuery(50),
});
export type ResultQuery = v.InferOutput<typeof ResultQuery>;

function resultsCall(segment: string, what: string) {
  return defineCall({
    method: 'GET',
    path: `${DETAILS}/${segment}`,
    summary: `The ${what} of an occurrence, one row for each person. Paged only when page is given.`,
    params,
    query: ResultQuery,
    response: v.array(DeliveryResult),
  });
}

export const listResults = {
  SMS: resultsCall('sms', 'texts'),
  Email: resultsCall('email', 'e-mails'),
  Voice: resultsCall('voice', 'calls'),
};

/** The counts are of the whole channel, whatever the page and the filters. A translated mail comes without its words. */
const FoundResults = v.object({
  Results: v.array(DeliveryResult),
  /** Where somebody in Results was called at two numbers and only one call is there: the other. */
  OtherCalls: v.array(DeliveryResult),
  Pagination,
  Statuses: countsOf(DELIVERY_STATUSES),
  /** By key. A shared message counts once, here and in Opened. */
  Keypresses: v.record(v.string(), v.number()),
  Opened: v.number(),
  IsSandbox: v.boolean(),
});
export type FoundResults = v.InferOutput<typeof FoundResults>;

const searchCall = (list: typeof listResults.SMS) =>
  defineCall({
    ...list,
    path: `${list.path}/search`,
    summary: 'The same rows, with how many match and the counts of the whole channel.',
    response: FoundResults,
  });

export const searchResults = {
  SMS: searchCall(listResults.SMS),
  Email: searchCall(listResults.Email),
  Voice: searchCall(listResults.Voice),
};
