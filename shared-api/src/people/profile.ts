import * as v from 'valibot';
import { id, oneOf, optionalText, requiredText, wholeNumber } from '../fields';
import { parseCalendarDate, timeOfDay } from '../rules/calendar-date';
import { isEmailAddress } from '../rules/email-address';
import { LANGUAGES } from '../rules/languages';
import { OptionalPhone } from '../rules/phone';
import { USER_TYPES } from '../rules/user-types';
import {
  ARCHIVE_REASON_LABELS,
  type ArchiveReason,
  COMPLIANCE_DATES,
  type ComplianceDate,
  CUSTOM_VALUE_LENGTH,
  type OptIn,
  parseUserType,
  PROFILE_LABELS,
  RELATIONSHIP_LENGTH,
} from './profile-fields';
import { Reach } from './reach';

const optIn = (field: OptIn | 'IsInactive') => v.nullish(v.boolean(`${field} must be true or false`), false);

const isNoDate = (text: string) => text === '' || text.startsWith('0001-01-01');

function optionalDate(label: string) {
  const message = `${label} must be a real date`;
  return v.nullish(
    v.pipe(
      v.string(message),
      v.check((text) => isNoDate(text) || parseCalendarDate(text) !== null, message),
      v.transform((text) => (isNoDate(text) ? null : parseCalendarDate(text))),
    ),
    null,
  );
}

function optionalTime(label: string) {
  const message = `${label} must be a time of day, written HH:mm`;
  const isEmptyMask = (text: string) => /^[\s:_]*$/.test(text);
  return v.nullish(
    v.pipe(
      v.string(message),
      v.check((text) => isEmptyMask(text) || v.is(timeOfDay(label), text), message),
      v.transform((text) => (isEmptyMask(text) ? '' : text.slice(0, 5))),
    ),
    '',
  );
}

const complianceDates = <Schema>(schemaOf: (field: ComplianceDate) => Schema) =>
  Object.fromEntries(COMPLIANCE_DATES.map((field) => [field, schemaOf(field)])) as Record<
    ComplianceDate,
    Schema
  >;

/** A profile's own values, with the rule of each. */
export const ProfileDetails = v.object({
  FirstName: requiredText('First Name is required', 100, 'First Name must not exceed 100 characters'),
  LastName: requiredText('Last Name is required', 100, 'Last Name must not exceed 100 characters'),
  UserType: v.pipe(
    v.string('Type is required'),
    v.nonEmpty('Type is required'),
    v.transform((text) => parseUserType(text) ?? text),
    v.picklist(USER_TYPES, 'Type must be Senior, Family or Staff'),
  ),
  Language: v.optional(oneOf('Language', LANGUAGES), 'English'),
  RoomNumber: optionalText('Room Number', 30),
  JobClassification: optionalText('Job Classification', 30),
  Role: optionalText('Role', 30),
  MobilePhone: OptionalPhone,
  LandLine: OptionalPhone,
  OnDemand: OptionalPhone,
  Email: v.pipe(
    optionalText('Email', 254),
    v.check((text) => text === '' || isEmailAddress(text), 'Invalid Email Address'),
  ),
  Address: optionalText('Address', 200),
  City: optionalText('City', 100),
  State: optionalText('State', 50),
  ZipCode: optionalText('Zip Code', 20),
  SMSOptIn: optIn('SMSOptIn'),
  MobilePhoneOptIn: optIn('MobilePhoneOptIn'),
  LandLineOptIn: optIn('LandLineOptIn'),
  EmailOptIn: optIn('EmailOptIn'),
  OnDemandOptIn: optIn('OnDemandOptIn'),
  BlockBeginTime: optionalTime('Do Not Call From'),
  BlockEndTime: optionalTime('Do Not Call Until'),
  IsInactive: optIn('IsInactive'),
  InactiveStartDate: optionalDate('Inactive From'),
  InactiveEndDate: optionalDate('Inactive Until'),
  LifeDate1: optionalDate('Birthday'),
  LifeDate2: optionalDate('Anniversary'),
  ...complianceDates((field) => optionalDate(PROFILE_LABELS[field])),
  ExternalId: optionalText('External ID', 100),
});
export type ProfileDetails = v.InferOutput<typeof ProfileDetails>;

type Periods = Pick<
  ProfileDetails,
  'BlockBeginTime' | 'BlockEndTime' | 'InactiveStartDate' | 'InactiveEndDate'
>;

/** What is wrong between two fields that are each right. */
export function periodProblems(values: Periods): { field: keyof Periods; message: string }[] {
  const {
    BlockBeginTime: begin,
    BlockEndTime: end,
    InactiveStartDate: from,
    InactiveEndDate: until,
  } = values;
  const rules = [
    [!begin && end, 'BlockBeginTime', 'The do-not-call window needs its start too'],
    [begin && !end, 'BlockEndTime', 'The do-not-call window needs its end too'],
    [begin && begin === end, 'BlockEndTime', 'The do-not-call window must not end when it starts'],
    [from && until && until < from, 'InactiveEndDate', 'Inactive Until must not be before Inactive From'],
  ] as const;
  return rules.filter(([isBroken]) => isBroken).map(([, field, message]) => ({ field, message }));
}

/** `periodProblems` as a step of a schema's pipe. */
export const checkPeriods = <Values extends Periods>() =>
  v.rawCheck<Values>(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const input = dataset.value;
    for (const { field: key, message } of periodProblems(input))
      addIssue({ message, path: [{ type: 'object', origin: 'value', input, key, value: input[key] }] });
  });

const NEW_ID = 'CustomerProfileID must be up to 100 letters, digits and hyphens, such as a UUID';

export const Relationship = v.object({
  ProfileId: v.pipe(v.string('A related profile needs its ProfileId'), v.maxLength(100)),
  /** What the relative is to the resident, such as Daughter. Both profiles show the same word. */
  Relationship: optionalText('Relationship', RELATIONSHIP_LENGTH),
});
export type Relationship = v.InferOutput<typeof Relationship>;

export const RelationshipList = v.pipe(v.array(Relationship), v.maxLength(1000));
export const GroupIdList = v.pipe(
  v.array(id('A group id'), 'Groups must be a list of ids'),
  v.maxLength(1000),
);
export const CustomFieldValues = v.record(
  v.string(),
  optionalText('A custom field', CUSTOM_VALUE_LENGTH),
  'CustomFields must be values by field name',
);

/** A profile as it is sent. On an update, an absent ExternalId, Groups, RelatedProfiles or CustomFields stays. */
export const ProfileInput = v.pipe(
  v.object({
    ...ProfileDetails.entries,
    CustomerProfileID: v.nullish(v.pipe(v.string(NEW_ID), v.regex(/^[\w-]{0,100}$/, NEW_ID))),
    MobilePhone: v.optional(v.nullable(OptionalPhone.wrapped, '')),
    Mobile: OptionalPhone,
    RoomNumber: v.optional(v.nullable(ProfileDetails.entries.RoomNumber.wrapped, '')),
    Room: ProfileDetails.entries.RoomNumber,
    ExternalId: v.optional(v.nullable(ProfileDetails.entries.ExternalId.wrapped, '')),
    Groups: v.nullish(GroupIdList),
    RelatedProfiles: v.nullish(RelationshipList),
    CustomFields: v.nullish(CustomFieldValues),
    Version: v.nullish(wholeNumber('Version', 0, 2_147_483_647)),
  }),
  checkPeriods(),
  v.transform(({ Mobile, Room, ...profile }) => ({
    ...profile,
    MobilePhone: profile.MobilePhone ?? Mobile,
    RoomNumber: profile.RoomNumber ?? Room,
  })),
);
export type ProfileInput = v.InferOutput<typeof ProfileInput>;

/** The values as they are answered: phones as ten digits, dates as yyyy-MM-dd or null. */
export const ProfileValues = v.object({
  FirstName: v.string(),
  LastName: v.string(),
  UserType: v.picklist(USER_TYPES),
  Language: v.picklist(LANGUAGES),
  RoomNumber: v.string(),
  JobClassification: v.string(),
  Role: v.string(),
  MobilePhone: v.string(),
  LandLine: v.string(),
  OnDemand: v.string(),
  Email: v.string(),
  Address: v.string(),
  City: v.string(),
  State: v.string(),
  ZipCode: v.string(),
  SMSOptIn: v.boolean(),
  MobilePhoneOptIn: v.boolean(),
  LandLineOptIn: v.boolean(),
  EmailOptIn: v.boolean(),
  OnDemandOptIn: v.boolean(),
  BlockBeginTime: v.string(),
  BlockEndTime: v.string(),
  IsInactive: v.boolean(),
  InactiveStartDate: v.nullable(v.string()),
  InactiveEndDate: v.nullable(v.string()),
  LifeDate1: v.nullable(v.string()),
  LifeDate2: v.nullable(v.string()),
  ...complianceDates(() => v.nullable(v.string())),
  ExternalId: v.string(),
});

export const RelatedProfile = v.object({
  ProfileId: v.string(),
  Relationship: v.string(),
  FirstName: v.string(),
  LastName: v.string(),
  UserType: v.picklist(USER_TYPES),
  IsArchived: v.boolean(),
});
export type RelatedProfile = v.InferOutput<typeof RelatedProfile>;

export const Profile = v.object({
  CustomerProfileID: v.string(),
  ...ProfileValues.entries,
  /** Mobile and ProfileNumber are the same as MobilePhone, and Room as RoomNumber. */
  Mobile: v.string(),
  ProfileNumber: v.string(),
  Room: v.string(),
  /** Opted in, with a mobile number that has not sent STOP. */
  SmsEnabled: v.boolean(),
  /** Every custom field of the account, by name. */
  CustomFields: v.record(v.string(), v.string()),
  /** The partner's id of a profile that it keeps in sync. */
  CaremergeUserId: v.nullable(v.string()),
  ArchiveReason: v.nullable(v.picklist(Object.keys(ARCHIVE_REASON_LABELS) as ArchiveReason[])),
  ArchivedAt: v.nullable(v.string()),
  Reach,
  /** The groups that the person was put in. Built-in groups follow from the type and are left out. */
  Groups: v.array(v.number()),
  RelatedProfiles: v.array(RelatedProfile),
  Version: v.number(),
});
export type Profile = v.InferOutput<typeof Profile>;
