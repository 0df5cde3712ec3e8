import * as v from 'valibot';
import { defineCall } from '../call';
import { id, oneOf, optionalText, sortDirection } from '../fields';
import { pageQuery, Pagination } from '../pagination';
import { calendarDate, timeOfDay } from '../rules/calendar-date';
import { RESPONSE_TYPES } from './answers';
import { CALL_TYPES, REDIAL_STRATEGIES } from './config-calls';
import { ConfirmedQuestions } from './statuses';

export const TELEPHONY_STATUSES = ['Incomplete', 'Complete', 'Cancelled'] as const;
export const TASK_STATUSES = ['Incomplete', 'Complete'] as const;

/** Why a call needs, or needed, a nurse. */
export const REVIEW_REASON_LABELS = {
  Flagged: 'Flagged answer',
  CallBack: 'Asked to be called back',
  Text: 'Sent a text',
  Transferred: 'Transferred',
  Partial: 'Partly answered',
  Missed: 'Missed call',
  NotPossible: 'Could not be made',
} as const;
export type ReviewReason = keyof typeof REVIEW_REASON_LABELS;
export const REVIEW_REASONS = Object.keys(REVIEW_REASON_LABELS) as ReviewReason[];
/** These count as flagged: they mail an alert, and come first. */
export const FLAG_REASONS: readonly ReviewReason[] = ['Flagged', 'CallBack', 'Text'];

export const CallContent = v.object({
  ContentId: v.number(),
  SurveyCallId: v.number(),
  /** Such as "Question 2". */
  Name: v.string(),
  MessageContent: v.string(),
  Ordinal: v.number(),
  ResponseType: v.picklist(RESPONSE_TYPES),
  /** Yes, No, or 1 to 5. */
  SurveyResponse: v.nullable(v.string()),
  /** The answers that flag. */
  FlaggedResponses: v.array(v.string()),
  IsFlagged: v.boolean(),
});
export type CallContent = v.InferOutput<typeof CallContent>;

export const SurveyCall = v.object({
  SurveyCallId: v.number(),
  DischargePatientId: v.number(),
  /** The survey, as /api/Wellness shows it. Null until the call starts. */
  WellnessCheckId: v.nullable(v.number()),
  SurveyQuestionListId: v.nullable(v.number()),
  SurveyQuestionListName: v.string(),
  SendDateTimeUtc: v.string(),
  /** In `TimeZone`, which is the facility's. */
  SendDate: v.string(),
  SendTime: v.string(),
  TimeZone: v.string(),
  CallType: v.picklist(CALL_TYPES),
  TelephonyStatus: v.picklist(TELEPHONY_STATUSES),
  TaskStatus: v.picklist(TASK_STATUSES),
  /** Its questions are copied. Its time, type and list can no longer change, and it can be cancelled but not deleted. */
  HasStarted: v.boolean(),
  /** When an automatic call that has started is tried again. */
  NextAttemptUtc: v.nullable(v.string()),
  /** It may be so while a text survey is still going. */
  ReviewRequired: v.boolean(),
  Reasons: v.array(v.picklist(REVIEW_REASONS)),
  /** Why it could not be made, or was cancelled. */
  Problem: v.string(),
  ReviewedBy: v.nullable(v.string()),
  ReviewedDateUtc: v.nullable(v.string()),
  Comments: v.string(),
  /** The calls and first texts that were tried. */
  TransactionCount: v.number(),
  TransferTransactions: v.number(),
  RedialStrategy: v.picklist(REDIAL_STRATEGIES),
  /** The script. Before the call starts, it is what the list says now. */
  Greeting: v.string(),
  SurveyCallContent: v.array(CallContent),
  Farewell: v.string(),
  Version: v.number(),
});
export type SurveyCall = v.InferOutput<typeof SurveyCall>;

const SurveyResponse = v.nullable(
  v.pipe(v.union([v.string(), v.number()], 'SurveyResponse must be text'), v.transform(String)),
);

/** What is left out stays as it is. */
export const CallChanges = v.object({
  /** The facility's wall clock. Where they differ from the stored time, they win over `SendDateTimeUtc`. */
  SendDate: v.nullish(calendarDate('SendDate')),
  SendTime: v.nullish(timeOfDay('SendTime')),
  SendDateTimeUtc: v.nullish(
    v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d/, 'SendDateTimeUtc must be an ISO time')),
  ),
  CallType: v.nullish(oneOf('CallType', CALL_TYPES)),
  SurveyQuestionListId: v.nullish(id('SurveyQuestionListId')),
  RedialStrategy: v.nullish(oneOf('RedialStrategy', REDIAL_STRATEGIES)),
  Comments: v.nullish(
    v.pipe(v.string('Comments must be text'), v.maxLength(4000, 'Comments must not exceed 4000 characters')),
  ),
  /** By hand, a manual call can be completed, and any can be cancelled. */
  TelephonyStatus: v.nullish(oneOf('TelephonyStatus', TELEPHONY_STATUSES)),
  /** Complete is the review. */
  TaskStatus: v.nullish(oneOf('TaskStatus', TASK_STATUSES)),
  /** A manual call's answers. */
  SurveyCallContent: v.nullish(
    v.pipe(
      v.array(v.object({ ContentId: id('ContentId'), SurveyResponse: v.optional(SurveyResponse, null) })),
      v.maxLength(100),
    ),
  ),
  Version: v.nullish(id('Version')),
});
export type CallChanges = v.InferOutput<typeof CallChanges>;

const CALLS = '/api/v2/SurveyCalls';
const one = { path: `${CALLS}/:id`, params: v.object({ id: id('id') }) };

export const listSurveyCalls = defineCall({
  method: 'GET',
  path: CALLS,
  summary: 'A page of survey calls, by their time.',
  query: v.object({
    filterType: v.optional(
      oneOf('filterType', ['DischargePatientId', 'CallType', 'TelephonyStatus', 'TaskStatus']),
    ),
    filterValue: optionalText('filterValue', 50),
    sortDirection,
    ...pageQuery(20),
  }),
  response: v.object({ SurveyCalls: v.array(SurveyCall), Pagination }),
});

export const createSurveyCall = defineCall({
  method: 'POST',
  path: CALLS,
  summary:
    "Add a call. It is automatic, with no redials and the configuration's list for its type, unless it says otherwise. For somebody who opted out it is a 409, until Confirmed holds its Question.",
  body: v.object({
    ...CallChanges.entries,
    DischargePatientId: id('DischargePatientId'),
    Confirmed: ConfirmedQuestions,
  }),
  response: SurveyCall,
});

export const getSurveyCall = defineCall({
  ...one,
  method: 'GET',
  summary: 'One call.',
  response: SurveyCall,
});

export const updateSurveyCall = defineCall({
  ...one,
  method: 'PUT',
  summary: 'Change, complete, cancel or review a call. A stale Version gets 409 with the copy in Current.',
  body: CallChanges,
  response: SurveyCall,
});

export const deleteSurveyCall = defineCall({
  ...one,
  method: 'DELETE',
  summary: 'Delete a call that has not started.',
});

export const getSurveyCallContent = defineCall({
  ...one,
  method: 'GET',
  path: `${CALLS}/:id/content`,
  summary: "A call's questions with their answers.",
  response: v.array(CallContent),
});

export const saveSurveyResponse = defineCall({
  method: 'PUT',
  path: `${CALLS}/:id/Response/:contentId`,
  summary: 'Record one answer of a manual call, or take it back with null.',
  params: v.object({ id: id('id'), contentId: id('contentId') }),
  body: v.object({ SurveyResponse }),
  response: SurveyCall,
});

export const ReviewItem = v.object({
  SurveyCallId: v.number(),
  DischargePatientId: v.number(),
  FirstName: v.string(),
  LastName: v.string(),
  Facility: v.string(),
  CallType: v.picklist(CALL_TYPES),
  /** Empty for a manual call whose time has come. */
  Reasons: v.array(v.picklist(REVIEW_REASONS)),
  IsFlagged: v.boolean(),
  FlaggedAnswers: v.array(v.object({ Question: v.string(), Answer: v.string() })),
  Problem: v.string(),
  WaitingSinceUtc: v.string(),
});
export type ReviewItem = v.InferOutput<typeof ReviewItem>;

export const listReviews = defineCall({
  method: 'GET',
  path: `${CALLS}/review`,
  summary: 'The calls that need a nurse, flagged and oldest first, then the manual calls that are due.',
  query: v.object(pageQuery(50)),
  response: v.object({ Calls: v.array(ReviewItem), Pagination }),
});

export const countReviews = defineCall({
  method: 'GET',
  path: `${CALLS}/review/count`,
  summary: 'How many those are.',
  response: v.number(),
});

export const listWellnessChecks = defineCall({
  method: 'GET',
  path: '/api/Wellness',
  summary: 'The surveys of the calls that have started, newest first.',
  query: v.object(pageQuery(20)),
  response: v.object({
    WellnessChecks: v.array(
      v.object({
        WellnessCheckId: v.number(),
        SurveyCallId: v.number(),
        Name: v.string(),
        StartedDateUtc: v.string(),
        Status: v.picklist(TELEPHONY_STATUSES),
      }),
    ),
    Pagination,
  }),
});

export const getWellnessContent = defineCall({
  ...getSurveyCallContent,
  path: '/api/Wellness/:id/content',
  summary: "A survey's questions with their answers.",
});
