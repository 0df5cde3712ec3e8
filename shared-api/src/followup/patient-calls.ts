import * as v from 'valibot';
import { defineCall } from '../call';
import { id, oneOf, optionalText, sortDirection } from '../fields';
import { pageQuery, Pagination } from '../pagination';
import { TagName } from './config-calls';
import { NewPatient, Patient, PatientChanges, PatientSummary, Person } from './patient';
import { SurveyCall } from './survey-call-calls';

/**
 * UpcomingCalls, CompletedCalls and DischargeDate take "yyyy-MM-dd,yyyy-MM-dd" or one date. CallsToReview takes All,
 * Flagged, Missed or Transferred. ProfileId finds a person's episodes.
 */
export const PATIENT_FILTERS = [
  'UpcomingCalls',
  'Tag',
  'CallsToReview',
  'CompletedCalls',
  'DischargeDate',
  'PatientName',
  'ProgramStatus',
  'ProfileId',
] as const;
export type PatientFilter = (typeof PATIENT_FILTERS)[number];
export const PATIENT_SORTS = [
  'FirstName',
  'LastName',
  'DischargeDate',
  'Facility',
  'NextAutoCallDate',
  'NextManualCallDate',
  'LastCallDate',
] as const;
export type PatientSort = (typeof PATIENT_SORTS)[number];

export const PATIENTS_PATH = '/api/v2/DischargedPatient';
const one = { path: `${PATIENTS_PATH}/:id`, params: v.object({ id: id('id') }) };
const tags = { ...one, path: '/api/v2/dischargedpatient/:id/tag', response: v.array(v.string()) };

/** A key of the query that may be repeated. */
const repeated = <Item extends v.GenericSchema<string, unknown>>(item: Item) =>
  v.optional(
    v.pipe(
      v.union([v.string(), v.array(v.string())]),
      v.transform((given) => [given].flat()),
      v.maxLength(20, 'Give at most 20 filters'),
      v.array(item),
    ),
    [],
  );

export const listPatients = defineCall({
  method: 'GET',
  path: PATIENTS_PATH,
  summary: 'A page of patients. searchField and searchValue may be repeated in pairs, and all must hold.',
  query: v.object({
    searchField: repeated(
      v.pipe(
        v.string(),
        v.transform((given) => given.replaceAll(' ', '')),
        oneOf('searchField', PATIENT_FILTERS),
      ),
    ),
    searchValue: repeated(
      v.pipe(v.string(), v.trim(), v.maxLength(200, 'searchValue must not exceed 200 characters')),
    ),
    sortField: v.optional(oneOf('sortField', PATIENT_SORTS), 'LastName'),
    sortDirection,
    ...pageQuery(9999),
  }),
  response: v.object({ DischargedPatients: v.array(PatientSummary), Pagination }),
});
export type PatientQuery = v.InferOutput<typeof listPatients.query>;

export const createPatients = defineCall({
  method: 'POST',
  path: PATIENTS_PATH,
  summary:
    'Add and enroll patients. A readmission is a new one with the same ProfileId and another date. A 409 with a Question saves nothing: to go on, send it again with that Question in the patient’s Confirmed.',
  body: v.pipe(
    v.array(NewPatient, 'The body must be an array of patients'),
    v.nonEmpty('The body must hold a patient'),
    v.maxLength(100, 'The body must hold at most 100 patients'),
  ),
  response: v.array(Patient),
});

export const getPatient = defineCall({
  ...one,
  method: 'GET',
  summary: 'One patient with their calls. It is audited.',
  response: Patient,
});

export const updatePatient = defineCall({
  ...one,
  method: 'PUT',
  summary:
    'Change a patient, their status or their notes. A stale Version gets 409 with the copy in Current.',
  body: PatientChanges,
  response: Patient,
});

export const deletePatient = defineCall({
  ...one,
  method: 'DELETE',
  summary: 'Delete a patient with their calls, answers and notes.',
});

export const listPatientCalls = defineCall({
  ...one,
  method: 'GET',
  path: `${one.path}/calls`,
  summary: "A patient's calls, by their time.",
  response: v.array(SurveyCall),
});

export const TIMELINE_KINDS = [
  'Enrolled',
  'Status',
  'Tagged',
  'Untagged',
  'Attempt',
  'CallBack',
  'Answer',
  'Text',
  'Transfer',
  'Finished',
  'Cancelled',
  'Reviewed',
] as const;
export type TimelineKind = (typeof TIMELINE_KINDS)[number];

export const TimelineEntry = v.object({
  Id: v.number(),
  Kind: v.picklist(TIMELINE_KINDS),
  DateUtc: v.string(),
  SurveyCallId: v.nullable(v.number()),
  /** What happened, in a few words. */
  Summary: v.string(),
  /** The question, the text, or how an attempt ended. */
  Detail: v.string(),
  /** A member of staff, or empty for the program itself. */
  By: v.string(),
  IsFlagged: v.boolean(),
  IsSandbox: v.boolean(),
});
export type TimelineEntry = v.InferOutput<typeof TimelineEntry>;

export const getTimeline = defineCall({
  ...one,
  method: 'GET',
  path: `${one.path}/timeline`,
  summary: 'All that has happened to a patient, newest first.',
  response: v.array(TimelineEntry),
});

export const findPeople = defineCall({
  method: 'GET',
  path: `${PATIENTS_PATH}/people`,
  summary:
    'Up to ten former patients and, with Profiles:Read, residents, by name. Each comes with their last responsible party or their relatives.',
  query: v.object({ search: optionalText('search', 200) }),
  response: v.array(
    v.object({ Profile: Person, LastDischargeDate: v.nullable(v.string()), Contacts: v.array(Person) }),
  ),
});

export const listTags = defineCall({
  method: 'GET',
  path: '/api/v2/dischargedpatient/tag',
  summary: 'The tags that are configured or in use.',
  response: v.array(v.string()),
});
export const listPatientTags = defineCall({ ...tags, method: 'GET', summary: "A patient's tags." });
export const addPatientTag = defineCall({
  ...tags,
  method: 'POST',
  summary: 'Tag a patient.',
  body: v.object({ name: TagName }),
});
export const removePatientTag = defineCall({
  ...tags,
  method: 'DELETE',
  summary: 'Take a tag off.',
  query: v.object({ name: TagName }),
});
