import * as v from 'valibot';
import { id, oneOf, requiredText } from '../fields';
import { ProfileDetails } from '../people/profile';
import { calendarDate } from '../rules/calendar-date';
import { LANGUAGES } from '../rules/languages';
import { OptionalPhone } from '../rules/phone';
import { CALL_TYPES, TagName } from './config-calls';
import { ConfirmedQuestions } from './statuses';
import { SurveyCall } from './survey-call-calls';

export const COMMUNICATION_TYPES = ['Voice', 'SMS'] as const;
export const MAX_NOTES_LENGTH = 200_000;
export const MAX_PATIENT_TAGS = 50;

/** The patient or their responsible party. A CustomerProfileID that is not known yet, or none, makes a new profile. */
export const PersonInput = v.object({
  CustomerProfileID: v.nullish(
    v.pipe(v.string(), v.regex(/^[\w-]{0,100}$/, 'CustomerProfileID must be letters, digits and hyphens')),
  ),
  FirstName: ProfileDetails.entries.FirstName,
  LastName: ProfileDetails.entries.LastName,
  LandLine: OptionalPhone,
  MobilePhone: OptionalPhone,
  Language: v.nullish(oneOf('Language', LANGUAGES), 'English'),
});
export type PersonInput = v.InferOutput<typeof PersonInput>;

export const Person = v.object({
  CustomerProfileID: v.string(),
  FirstName: v.string(),
  LastName: v.string(),
  LandLine: v.string(),
  MobilePhone: v.string(),
  Language: v.picklist(LANGUAGES),
  /** Broadcasts use this profile too, so changing it takes Profiles:Update. */
  IsOnRoster: v.boolean(),
  /** The mobile number has sent STOP. */
  HasStopped: v.boolean(),
  IsDeceased: v.boolean(),
});
export type Person = v.InferOutput<typeof Person>;

const text = (name: string, max: number) =>
  v.optional(
    v.nullable(
      v.pipe(
        v.string(`${name} must be text`),
        v.trim(),
        v.maxLength(max, `${name} must not exceed ${max} characters`),
      ),
      '',
    ),
  );
const ProfileId = v.pipe(v.string('A profile id must be text'), v.maxLength(100));

const DischargeDate = v.pipe(
  requiredText('Discharge Date is required', 40, 'Discharge Date must be a real date'),
  calendarDate('Discharge Date'),
  v.check((day) => day >= '1970' && day < '2099', 'Discharge Date must be from 1970 to 2098'),
);
/** Choosing it records consent to follow-up on that channel. */
const CommunicationType = v.pipe(
  requiredText('CommunicationType is required', 10, 'CommunicationType must be Voice or SMS'),
  oneOf('CommunicationType', COMMUNICATION_TYPES),
);

/** What is left out stays as it is. Tags have calls of their own. */
export const PatientChanges = v.object({
  /** A profile that exists, or `Profile` to make or change one. */
  ProfileId: v.nullish(ProfileId),
  Profile: v.nullish(PersonInput),
  /** Null takes the responsible party away, unless `ContactProfile` gives one. */
  ContactProfileId: v.nullish(ProfileId),
  ContactProfile: v.nullish(PersonInput),
  DischargeDate: v.optional(DischargeDate),
  CommunicationType: v.optional(CommunicationType),
  ProgramStatus: text('ProgramStatus', 50),
  Facility: text('Facility', 100),
  MRN: text('MRN', 50),
  DischargeTo: text('Discharge To', 100),
  AttendingPhysician: text('Attending Physician', 100),
  AdmittingDiagnosis: text('Admitting Diagnosis', 500),
  AdditionalPhoneNumber: v.optional(v.nullable(OptionalPhone.wrapped, '')),
  /** HTML. */
  Notes: text('Notes', MAX_NOTES_LENGTH),
  Version: v.nullish(id('Version')),
  Confirmed: ConfirmedQuestions,
  /** With the status that means death: the relatives to archive too. Left out, it is all who have no other active resident. */
  RelativeIds: v.optional(v.pipe(v.array(ProfileId), v.maxLength(1000))),
});
export type PatientChanges = v.InferOutput<typeof PatientChanges>;

/** It gets the start state and is enrolled, whatever ProgramStatus says. */
export const NewPatient = v.pipe(
  v.object({
    ...PatientChanges.entries,
    DischargeDate,
    CommunicationType,
    Tags: v.nullish(
      v.pipe(v.array(TagName), v.maxLength(MAX_PATIENT_TAGS, `A patient can have ${MAX_PATIENT_TAGS} tags`)),
      [],
    ),
  }),
  v.forward(
    v.check(({ ProfileId, Profile }) => Boolean(ProfileId || Profile), 'Give ProfileId or Profile'),
    ['Profile'],
  ),
);
export type NewPatient = v.InferOutput<typeof NewPatient>;

/** A patient in a list. Times are ISO in UTC. */
export const PatientSummary = v.object({
  DischargePatientId: v.number(),
  ProfileId: v.string(),
  FirstName: v.string(),
  LastName: v.string(),
  /** Null once the profile has been deleted from the roster. The name stays. */
  Profile: v.nullable(Person),
  ContactProfileId: v.nullable(v.string()),
  ContactProfile: v.nullable(Person),
  DischargeDate: v.string(),
  ProgramStatus: v.string(),
  Facility: v.string(),
  /** The facility's, or else the account's. */
  TimeZone: v.string(),
  MRN: v.string(),
  DischargeTo: v.string(),
  AttendingPhysician: v.string(),
  AdmittingDiagnosis: v.string(),
  AdditionalPhoneNumber: v.string(),
  CommunicationType: v.picklist(COMMUNICATION_TYPES),
  Tags: v.array(v.string()),
  NextAutoCallDate: v.nullable(v.string()),
  NextManualCallDate: v.nullable(v.string()),
  NextCallType: v.nullable(v.picklist(CALL_TYPES)),
  LastCallId: v.nullable(v.number()),
  LastCallDate: v.nullable(v.string()),
  LastCallType: v.nullable(v.picklist(CALL_TYPES)),
  /** Such as "Completed", "In progress" or "Flagged answer". */
  LastCallResult: v.nullable(v.string()),
  LastResponse: v.nullable(v.string()),
  LastCallTransactionCount: v.number(),
  ReviewRequired: v.boolean(),
  IncompleteCallCount: v.number(),
  CompleteCallCount: v.number(),
  TotalCalls: v.number(),
  Version: v.number(),
});
export type PatientSummary = v.InferOutput<typeof PatientSummary>;

export const Patient = v.object({
  ...PatientSummary.entries,
  Notes: v.string(),
  SurveyCalls: v.array(SurveyCall),
});
export type Patient = v.InferOutput<typeof Patient>;
