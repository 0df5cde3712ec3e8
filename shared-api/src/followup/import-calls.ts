import * as v from 'valibot';
import { defineCall } from '../call';
import { oneOf } from '../fields';
import { ImportQuery, ImportResult, ImportRow } from '../people/import-calls';
import { COMMUNICATION_TYPES } from './patient';
import { PATIENTS_PATH } from './patient-calls';

/** Few, because one transaction enrolls them all. */
export const MAX_DISCHARGE_ROWS = 200;

/** The answer that a patient who opted out has agreed to follow-up again. */
export const ENROLL_AGAIN = 'enroll';

export const DischargeRow = v.object({
  ...v.omit(ImportRow, ['Action', 'Profile']).entries,
  /** Readmitted is a new episode of a former patient. Unchanged is a discharge that is here already. */
  Action: v.picklist(['Created', 'Readmitted', 'Unchanged', 'Refused']),
  /** What could be read. The rest is empty. */
  Name: v.string(),
  MRN: v.string(),
  Phone: v.string(),
  DischargeDate: v.string(),
  CommunicationType: v.nullable(v.picklist(COMMUNICATION_TYPES)),
  ResponsibleParty: v.string(),
  /** Whose profile the patient keeps, and why. Empty for a new one. */
  Match: v.string(),
  /** The patient opted out, so the row is refused until `matches` gives this key the answer `enroll`. */
  OptOutKey: v.optional(v.string()),
  /** Null until the episode exists. */
  DischargePatientId: v.nullable(v.number()),
});
export type DischargeRow = v.InferOutput<typeof DischargeRow>;

export const DischargeImport = v.object({
  ...v.omit(ImportResult, ['Updated', 'Rows', 'NewCustomFields', 'NewGroups']).entries,
  Readmitted: v.number(),
  /** How many known patients and residents the import records as deceased. Their rows count as refused. */
  Deaths: v.optional(v.number()),
  Rows: v.array(DischargeRow),
  /** How many rows leave the channel unsaid, which `communication` settles. */
  WithoutCommunication: v.number(),
});
export type DischargeImport = v.InferOutput<typeof DischargeImport>;

const DischargeQuery = v.object({
  ...v.omit(ImportQuery, ['defaultType', 'otherMatches']).entries,
  /** The channel that the patients agreed to, for the rows that state none. It is recorded as consent. */
  communication: v.optional(oneOf('communication', COMMUNICATION_TYPES)),
});
export type DischargeQuery = v.InferOutput<typeof DischargeQuery>;

export const importDischarges = defineCall({
  method: 'POST',
  path: `${PATIENTS_PATH}/import`,
  summary: `Add and enroll up to ${MAX_DISCHARGE_ROWS} patients from a CSV, TSV or xlsx file, sent as the raw body. With dryRun, only say what would happen.`,
  query: DischargeQuery,
  body: 'file',
  response: DischargeImport,
});

export const importDischargesWithProgress = defineCall({
  method: 'POST',
  path: `${PATIENTS_PATH}/import/progress`,
  summary:
    'The same import, answered while it runs as lines of JSON: Progress, then Rows and Result, or Refusal.',
  query: DischargeQuery,
  body: 'file',
  response: 'file',
});
