import * as v from 'valibot';
import { defineCall } from '../call';
import { CHANNELS } from '../events/content';
import { oneOf, optionalText } from '../fields';
import { countsOf, optionalPageQuery, Pagination } from '../pagination';
import { USER_TYPES } from '../rules/user-types';
import { ChannelSummary, getEventSummary, getResultSummary } from './event-result-calls';
import { REACH_OUTCOMES } from './reach';

/** Where a resident stands, the most pressing first. */
export const STANDING_LABELS = {
  NobodyReached: 'Nobody reached',
  Waiting: 'Still trying',
  ResidentOnly: 'Only the resident reached',
  FamilyReached: 'Family reached',
} as const;
export type Standing = keyof typeof STANDING_LABELS;
export const STANDINGS = Object.keys(STANDING_LABELS) as Standing[];

export const NO_RELATIVE = 'No relative was among the recipients';
export const NOT_ALL_LISTED = 'Not everybody is listed yet. This send has more recipients than are shown.';

/** The words of a message as they went, with merge fields filled. */
const ProofWording = v.object({
  Channel: v.picklist(CHANNELS),
  Language: v.string(),
  Text: v.string(),
  /** What a translation was made from. */
  SourceText: v.nullable(v.string()),
});
export type ProofWording = v.InferOutput<typeof ProofWording>;

/** One message to a person, or one time that staff told them by hand. */
const ProofAttempt = v.object({
  How: v.string(),
  /** A number as people write it, or an e-mail address. */
  To: v.string(),
  AtUtc: v.nullable(v.string()),
  /** The answer, the reason for a failure, or who told them. */
  Details: v.string(),
  IsReached: v.boolean(),
  IsResend: v.boolean(),
  /** An index into Wordings. Null when no message left. */
  Wording: v.nullable(v.number()),
});
export type ProofAttempt = v.InferOutput<typeof ProofAttempt>;

const ProofPerson = v.object({
  ProfileId: v.string(),
  Name: v.string(),
  UserType: v.picklist(USER_TYPES),
  Relationship: v.string(),
  Outcome: v.picklist(REACH_OUTCOMES),
  /** Not reached, though a mail to them was accepted where bounces are not read. */
  IsOnlyMailed: v.boolean(),
  Attempts: v.array(ProofAttempt),
});
export type ProofPerson = v.InferOutput<typeof ProofPerson>;

const ProofResident = v.object({
  ProfileId: v.string(),
  Name: v.string(),
  Room: v.string(),
  Standing: v.picklist(STANDINGS),
  Relatives: v.array(ProofPerson),
  /** The resident, when they were a recipient too. */
  Self: v.nullable(ProofPerson),
});
export type ProofResident = v.InferOutput<typeof ProofResident>;

export const Proof = v.object({
  EventId: v.number(),
  Date: v.string(),
  Name: v.string(),
  AccountName: v.string(),
  SentBy: v.string(),
  DueAtUtc: v.string(),
  PreparedAtUtc: v.string(),
  Status: ChannelSummary.entries.Status,
  IsEmergency: v.boolean(),
  IsSandbox: v.boolean(),
  /** Some recipients have no rows yet, and so are in no list and no total. */
  HasUnlisted: v.boolean(),
  /** Of the whole proof, but for MatchingResidents, which follows the filters. */
  Totals: v.object({
    Residents: v.number(),
    Others: v.number(),
    MatchingResidents: v.number(),
    Standings: countsOf(STANDINGS),
  }),
  /** The pages run through the residents, and then through the others. */
  Pagination,
  /** Those of this answer's people, so their numbers hold only within it. */
  Wordings: v.array(ProofWording),
  Residents: v.array(ProofResident),
  /** Recipients who are neither a resident nor a resident's relative. */
  Others: v.array(ProofPerson),
});
export type Proof = v.InferOutput<typeof Proof>;

const ProofQuery = v.object({
  /** Every word must be part of a name or a room in one household. */
  search: optionalText('search', 200),
  standing: v.optional(oneOf('standing', STANDINGS)),
  ...optionalPageQuery(50),
});
export type ProofQuery = v.InferOutput<typeof ProofQuery>;

export const getProof = defineCall({
  method: 'GET',
  path: '/api/v2/event/:id/proof/:date',
  summary:
    'Who was told of a send, by resident. For a message that was sent again, the proof of the first send. Paged only when page is given.',
  params: getEventSummary.params,
  query: ProofQuery,
  response: Proof,
});

export const exportProof = defineCall({
  method: 'GET',
  path: '/api/v2/event/:id/proof/:date/export',
  summary: 'The proof of notification as an Excel workbook.',
  params: getEventSummary.params,
  response: 'file',
});

export const exportEventResults = defineCall({
  method: 'GET',
  path: '/api/v2/reports/eventsummary/export/:id/:yyyy/:MM/:dd',
  summary: 'The summary and every call, e-mail and text of an occurrence, as an Excel workbook.',
  params: getResultSummary.params,
  response: 'file',
});

/** A name that every system takes for a file. */
export function workbookName(eventName: string, date: string): string {
  const safe = eventName.replace(/[\p{C}\s"*/:<>?\\|]+/gu, ' ').replace(/^[. ]+/, '');
  return `${[...safe].slice(0, 100).join('').trim() || 'Event'} ${date}.xlsx`;
}

export const proofWorkbookName = ({ Name, Date }: Pick<Proof, 'Name' | 'Date'>) =>
  workbookName(`Proof of Notification - ${Name}`, Date);
