import * as v from 'valibot';
import { id, oneOf, optionalText, requiredText, wholeNumber } from '../fields';
import { parseCalendarDate } from '../rules/calendar-date';
import { isEmailAddress } from '../rules/email-address';
import { LANGUAGES } from '../rules/languages';
import { OptionalPhone } from '../rules/phone';
import { USER_TYPES, type UserType } from '../rules/user-types';

/** What staff call each field, on the form, in the import's preview and in refusals. */
export const PROFILE_LABELS = {
  FirstName: 'First Name',
  LastName: 'Last Name',
  UserType: 'Type',
  Language: 'Language',
  RoomNumber: 'Room Number',
  JobClassification: 'Job Classification',
  Role: 'Role',
  MobilePhone: 'Mobile Phone',
  LandLine: 'Land Line',
  Email: 'Email',
  Address: 'Address',
  City: 'City',
  State: 'State',
  ZipCode: 'Zip Code',
  SMSOptIn: 'Text Opt In',
  MobilePhoneOptIn: 'Mobile Phone Opt In',
  LandLineOptIn: 'Land Line Opt In',
  EmailOptIn: 'Email Opt In',
  LifeDate1: 'Birthday',
  LifeDate2: 'Anniversary',
  ExternalId: 'External ID',
} as const;
export type ProfileField = keyof typeof PROFILE_LABELS;
export const PROFILE_FIELDS = Object.keys(PROFILE_LABELS) as ProfileField[];

export const OPT_INS = ['SMSOptIn', 'MobilePhoneOptIn', 'LandLineOptIn', 'EmailOptIn'] as const;
export type OptIn = (typeof OPT_INS)[number];

/** The fields that only one type of profile has. */
export const FIELDS_OF_ONE_TYPE = {
  RoomNumber: 'Member',
  JobClassification: 'Staff',
  Role: 'Staff',
} as const satisfies Partial<Record<ProfileField, UserType>>;

export const RELATIONSHIP_LENGTH = 50;

export function parseUserType(text: string): UserType | null {
  const word = text.trim().toLowerCase();
  if (/^(member|senior|resident)s?$/.test(word)) return 'Member';
  return USER_TYPES.find((type) => type.toLowerCase() === word) ?? null;
}

const name = (label: string) =>
  requiredText(`${label} is required`, 100, `${label} must not exceed 100 characters`);

const optIn = (field: OptIn) => v.nullish(v.boolean(`${field} must be true or false`), false);

const isNoDate = (text: string) => text === '' || text.startsWith('0001-01-01');

function lifeDate(label: string) {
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

/** A profile's own values, with the rule of each. */
export const ProfileDetails = v.object({
  FirstName: name('First Name'),
  LastName: name('Last Name'),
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
  LifeDate1: lifeDate('Birthday'),
  LifeDate2: lifeDate('Anniversary'),
  ExternalId: optionalText('External ID', 100),
});
export type ProfileDetails = v.InferOutput<typeof ProfileDetails>;

const NEW_ID = 'CustomerProfileID must be up to 100 letters, digits and hyphens, such as a UUID';

/** Saving these and then calling the person anyway would be worse than refusing them. */
const unsupported = (what: string) =>
  v.optional(
    v.pipe(
      v.unknown(),
      v.check(
        (value) => !value || (typeof value === 'string' && !/\d/.test(value)),
        `${what} is not supported`,
      ),
    ),
  );

export const Relationship = v.object({
  ProfileId: v.pipe(v.string('A related profile needs its ProfileId'), v.maxLength(100)),
  /** What the relative is to the resident, such as Daughter. Both profiles show the same word. */
  Relationship: optionalText('Relationship', RELATIONSHIP_LENGTH),
});
export type Relationship = v.InferOutput<typeof Relationship>;

/** A profile as it is sent. On an update, an absent ExternalId, Groups or RelatedProfiles stays as it is. */
export const ProfileInput = v.pipe(
  v.object({
    ...ProfileDetails.entries,
    CustomerProfileID: v.nullish(v.pipe(v.string(NEW_ID), v.regex(/^[\w-]{0,100}$/, NEW_ID))),
    MobilePhone: v.optional(v.nullable(OptionalPhone.wrapped, '')),
    Mobile: OptionalPhone,
    RoomNumber: v.optional(v.nullable(ProfileDetails.entries.RoomNumber.wrapped, '')),
    Room: ProfileDetails.entries.RoomNumber,
    ExternalId: v.optional(v.nullable(ProfileDetails.entries.ExternalId.wrapped, '')),
    Groups: v.nullish(v.pipe(v.array(id('A group id'), 'Groups must be a list of ids'), v.maxLength(1000))),
    RelatedProfiles: v.nullish(v.pipe(v.array(Relationship), v.maxLength(1000))),
    Version: v.nullish(wholeNumber('Version', 0, 2_147_483_647)),
    BlockBeginTime: unsupported('A do-not-call window'),
    BlockEndTime: unsupported('A do-not-call window'),
    IsInactive: v.nullish(v.literal(false, 'Making a profile inactive is not supported')),
  }),
  v.transform(({ Mobile, Room, BlockBeginTime, BlockEndTime, IsInactive, ...profile }) => ({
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
  Email: v.string(),
  Address: v.string(),
  City: v.string(),
  State: v.string(),
  ZipCode: v.string(),
  SMSOptIn: v.boolean(),
  MobilePhoneOptIn: v.boolean(),
  LandLineOptIn: v.boolean(),
  EmailOptIn: v.boolean(),
  LifeDate1: v.nullable(v.string()),
  LifeDate2: v.nullable(v.string()),
  ExternalId: v.string(),
});

export const RelatedProfile = v.object({
  ProfileId: v.string(),
  Relationship: v.string(),
  FirstName: v.string(),
  LastName: v.string(),
  UserType: v.picklist(USER_TYPES),
});
export type RelatedProfile = v.InferOutput<typeof RelatedProfile>;

export const Profile = v.object({
  CustomerProfileID: v.string(),
  ...ProfileValues.entries,
  /** The same as MobilePhone, as Room is the same as RoomNumber. */
  Mobile: v.string(),
  Room: v.string(),
  SmsEnabled: v.boolean(),
  /** The groups that the person was put in. Built-in groups follow from the type and are left out. */
  Groups: v.array(v.number()),
  RelatedProfiles: v.array(RelatedProfile),
  Version: v.number(),
});
export type Profile = v.InferOutput<typeof Profile>;
