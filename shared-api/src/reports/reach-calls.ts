import * as v from 'valibot';
import { defineCall } from '../call';
import { CHANNELS } from '../events/content';
import { IgnoresQuietHours } from '../events/event';
import { Forecast } from '../events/forecast';
import { flag, id, oneOf, optionalText } from '../fields';
import { countsOf, optionalPageQuery, Pagination } from '../pagination';
import { calendarDate } from '../rules/calendar-date';
import { USER_TYPES } from '../rules/user-types';
import { DELIVERY_STATUSES } from './delivery-status';
import { HAND_WAY_LABELS, type HandWay, REACH_OUTCOMES, SHOWN_OUTCOMES } from './reach';

const HAND_WAYS = Object.keys(HAND_WAY_LABELS) as HandWay[];
export const MAX_HAND_NOTE_LENGTH = 300;

const SEND = '/api/v2/event/:id/instance/:date';
const params = v.object({ id: id('id'), date: calendarDate('date') });
const personParams = v.object({ ...params.entries, profileId: v.pipe(v.string(), v.maxLength(100)) });

/** A first send or a resend, as addresses name it. */
export const LinkedSend = v.object({
  EventId: v.number(),
  Date: v.string(),
  SentDateUTC: v.string(),
  SentBy: v.string(),
  Channels: v.array(v.picklist(CHANNELS)),
});
export type LinkedSend = v.InferOutput<typeof LinkedSend>;

export const PersonReach = v.object({
  ProfileId: v.string(),
  FirstName: v.string(),
  LastName: v.string(),
  UserType: v.picklist(USER_TYPES),
  Room: v.string(),
  /** The residents whose relative they were when it was sent. */
  RelativeOf: v.array(v.string()),
  Outcome: v.picklist(REACH_OUTCOMES),
  /** Not reached, though a mail to them was accepted where bounces are not read. */
  IsOnlyMailed: v.boolean(),
  /** Archived, deleted or no recipient any more, and so on no call list. */
  HasLeft: v.boolean(),
  /** Their numbers today. A caller who may not read profiles gets only those that were tried. */
  Phones: v.array(v.string()),
  /** Oldest first. A shared message has the status of the one that was really sent. */
  Messages: v.array(
    v.object({
      Id: v.string(),
      Channel: v.picklist(CHANNELS),
      Status: v.picklist(DELIVERY_STATUSES),
      Reason: v.string(),
      Response: v.nullable(v.string()),
      IsUnconfirmed: v.boolean(),
      IsShared: v.boolean(),
      IsResend: v.boolean(),
      IsSandbox: v.boolean(),
    }),
  ),
  ToldByHand: v.nullable(
    v.object({ Way: v.picklist(HAND_WAYS), Note: v.string(), ToldBy: v.string(), ToldDateUTC: v.string() }),
  ),
});
export type PersonReach = v.InferOutput<typeof PersonReach>;

export const SendReach = v.object({
  People: v.array(PersonReach),
  Pagination,
  /** Of the whole send, whatever the page and the filters. */
  Totals: v.object({
    People: v.number(),
    ToCall: v.number(),
    ToldByHand: v.number(),
    Outcomes: countsOf(SHOWN_OUTCOMES),
  }),
  /** Some recipients have no rows yet, and so are in no list and no total. */
  HasUnlisted: v.boolean(),
  /** Set when this send is itself a resend. */
  First: v.nullable(LinkedSend),
  Resends: v.array(LinkedSend),
  /** The channels by which it can be sent again: none once the first send is cancelled or deleted. */
  ResendChannels: v.array(v.picklist(CHANNELS)),
});
export type SendReach = v.InferOutput<typeof SendReach>;

const ReachQuery = v.object({
  /** CallList has those to call, then those told by hand, then those for whom a message is on its way. */
  list: v.optional(oneOf('list', ['ByName', 'WorstFirst', 'ToCall', 'CallList']), 'ByName'),
  /** Every word must be part of their name or room, or of their resident's name. */
  search: optionalText('search', 200),
  outcome: v.optional(oneOf('outcome', SHOWN_OUTCOMES)),
  /** Its members today and, unless it is a built-in group, their relatives. */
  groupId: v.optional(id('groupId')),
  profileId: v.optional(personParams.entries.profileId),
  /** For a whole community at once: only the first 100 who were not reached have their Phones and Messages. */
  brief: v.optional(flag('brief')),
  ...optionalPageQuery(50),
});
export type ReachQuery = v.InferOutput<typeof ReachQuery>;

export const getReach = defineCall({
  method: 'GET',
  path: `${SEND}/people`,
  summary:
    'What became of each person in a send, counting its resends and those told by hand. Paged only when page is given.',
  params,
  query: ReachQuery,
  response: SendReach,
});

export const HandNotice = v.object({
  Way: oneOf('Way', HAND_WAYS),
  Note: optionalText('Note', MAX_HAND_NOTE_LENGTH),
});

export const recordHandNotice = defineCall({
  method: 'POST',
  path: `${SEND}/told/:profileId`,
  summary: 'Record that the caller told somebody of a send themselves. Repeating it changes nothing.',
  params: personParams,
  body: HandNotice,
});

export const withdrawHandNotice = defineCall({
  method: 'DELETE',
  path: `${SEND}/told/:profileId`,
  summary: 'Take back the record that somebody was told by hand.',
  params: personParams,
});

const ResendRequest = v.object({
  Channels: v.pipe(
    v.array(oneOf('A channel', CHANNELS), 'Channels must be a list'),
    v.nonEmpty('Choose at least one way to send it'),
  ),
  IgnoresQuietHours,
});
export type ResendRequest = v.InferOutput<typeof ResendRequest>;

export const ResendForecast = v.object({
  ...Forecast.entries,
  /** Those left out since a message to them is waiting. */
  Waiting: v.number(),
  /** Those left out since a message to them may have arrived. */
  InDoubt: v.number(),
});
export type ResendForecast = v.InferOutput<typeof ResendForecast>;

export const forecastResend = defineCall({
  method: 'POST',
  path: `${SEND}/resend/validate`,
  summary: 'Forecast sending again. Nothing is stored.',
  params,
  body: ResendRequest,
  response: ResendForecast,
});

export const resendOccurrence = defineCall({
  method: 'POST',
  path: `${SEND}/resend`,
  summary: 'Send the same words now to those not reached, as a linked event. Takes an Idempotency-Key.',
  params,
  body: ResendRequest,
  response: LinkedSend,
});
