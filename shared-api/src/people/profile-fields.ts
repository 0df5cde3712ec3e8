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
  OnDemand: 'On Demand Caller ID',
  Email: 'Email',
  Address: 'Address',
  City: 'City',
  State: 'State',
  ZipCode: 'Zip Code',
  SMSOptIn: 'Text Opt In',
  MobilePhoneOptIn: 'Mobile Phone Opt In',
  LandLineOptIn: 'Land Line Opt In',
  EmailOptIn: 'Email Opt In',
  OnDemandOptIn: 'On Demand Opt In',
  BlockBeginTime: 'Do Not Call From',
  BlockEndTime: 'Do Not Call Until',
  IsInactive: 'Inactive',
  InactiveStartDate: 'Inactive From',
  InactiveEndDate: 'Inactive Until',
  LifeDate1: 'Birthday',
  LifeDate2: 'Anniversary',
  ComplianceDate1: 'Compliance Date 1',
  ComplianceDate2: 'Compliance Date 2',
  ComplianceDate3: 'Compliance Date 3',
  ComplianceDate4: 'Compliance Date 4',
  ComplianceDate5: 'Compliance Date 5',
  ComplianceDate6: 'Compliance Date 6',
  ComplianceDate7: 'Compliance Date 7',
  ComplianceDate8: 'Compliance Date 8',
  ExternalId: 'External ID',
} as const;
export type ProfileField = keyof typeof PROFILE_LABELS;
export const PROFILE_FIELDS = Object.keys(PROFILE_LABELS) as ProfileField[];

export const OPT_INS = [
  'SMSOptIn',
  'MobilePhoneOptIn',
  'LandLineOptIn',
  'EmailOptIn',
  'OnDemandOptIn',
] as const;
export type OptIn = (typeof OPT_INS)[number];

/** The fields that only one type of profile has. */
export const FIELDS_OF_ONE_TYPE = {
  RoomNumber: 'Member',
  JobClassification: 'Staff',
  Role: 'Staff',
} as const satisfies Partial<Record<ProfileField, UserType>>;

export const COMPLIANCE_DATES = ([1, 2, 3, 4, 5, 6, 7, 8] as const).map(
  (at) => `ComplianceDate${at}` as const,
);
export type ComplianceDate = (typeof COMPLIANCE_DATES)[number];

export const ARCHIVE_REASON_LABELS = {
  MovedOut: 'Moved out',
  Deceased: 'Deceased',
  WithResident: 'Archived with their resident',
} as const;
export type ArchiveReason = keyof typeof ARCHIVE_REASON_LABELS;

export const RELATIONSHIP_LENGTH = 50;
export const CUSTOM_VALUE_LENGTH = 30;

export function parseUserType(text: string): UserType | null {
  const word = text.trim().toLowerCase();
  if (/^(member|senior|resident)s?$/.test(word)) return 'Member';
  return USER_TYPES.find((type) => type.toLowerCase() === word) ?? null;
}
