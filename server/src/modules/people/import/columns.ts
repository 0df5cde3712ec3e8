import type { UserType } from '@hearthline/shared-api';
import { PROFILE_LABELS, type ProfileField } from '@hearthline/shared-api/people';
import { type Catalog, headingKey, headingKeys, shareOutMeanings } from '../../tabular';

const COLUMN_LABELS = {
  ...PROFILE_LABELS,
  FullName: 'Full Name',
  VoiceOptIn: 'Voice Opt In',
  Groups: 'Groups',
  RelatedTo: 'Related To',
  Relationship: 'Relationship',
  Archived: 'Archived',
  ProfileId: 'Profile ID',
} as const;
export type PersonKind = keyof typeof COLUMN_LABELS;

/** A care system's row often names the resident's relatives too. */
export const RELATIVES = ['Relative1', 'Relative2', 'Relative3'] as const;
const RELATIVE_KINDS = [
  'FullName',
  'FirstName',
  'LastName',
  'Relationship',
  'MobilePhone',
  'LandLine',
  'Email',
  'Address',
  'City',
  'State',
  'ZipCode',
  'SMSOptIn',
  'VoiceOptIn',
  'EmailOptIn',
] as const;

export type ColumnKind =
  | PersonKind
  | `${(typeof RELATIVES)[number]}.${PersonKind}`
  | `Custom.${number}`
  | 'NewCustomField'
  | 'LabeledPhone';

/** What an account calls things. */
export interface AccountWords {
  types: Partial<Record<UserType, string>>;
  dates: Partial<Record<ProfileField, string>>;
  customFields: { Id: number; FieldName: string }[];
  mayAddCustomFields: boolean;
}

export const NO_ACCOUNT_WORDS: AccountWords = {
  types: {},
  dates: {},
  customFields: [],
  mayAddCustomFields: false,
};

const consentTo = (channels: string) =>
  channels
    .split(', ')
    .flatMap((channel) => [
      ...['opt in', 'opted in', 'ok', 'consent', 'allowed', 'enabled'].map((word) => `${channel} ${word}`),
      ...['opt in', 'ok to', 'can', 'allow', 'receive'].map((word) => `${word} ${channel}`),
    ])
    .join(', ');

/** Other words for the columns that any list of people has. */
export const PERSON_HEADINGS = {
  FirstName: 'first, given name, forename, fname, christian name',
  LastName: 'last, surname, family name, lname',
  Language: 'preferred language, primary language, lang',
  MobilePhone:
    'mobile, mobile number, mobile no, mobile phone number, cell, cell phone, cell number, cell phone number, cellular',
  LandLine: 'landline number, landline phone, home phone, home phone number, home number, home telephone',
};

/** A phone of either kind. */
export const PHONE_HEADINGS =
  'phone, phone number, phone no, telephone, tel, primary phone, phone 1, phone 2';

/** Beside its label and its name on the wire, which always count. */
const SYNONYMS: Partial<Record<PersonKind, string>> = {
  ...PERSON_HEADINGS,
  FullName: 'display name, employee name',
  UserType: 'profile type, contact type, person type',
  RoomNumber: 'room, room no, rm, apartment, apartment number, apt, apt no, suite, room bed, room and bed',
  JobClassification: 'job, job title, position, organization title, organization 1 title',
  Role: 'staff role',
  LandLine: `${PERSON_HEADINGS.LandLine}, room phone`,
  OnDemand: 'on demand, on demand number, on demand phone',
  BlockBeginTime: 'do not call start, do not call begin',
  BlockEndTime: 'do not call end, do not call to',
  InactiveStartDate: 'inactive start',
  InactiveEndDate: 'inactive end, inactive to',
  Email: 'email address, mail, email 1, email 1 value, primary email',
  Address:
    'street, street address, address 1, address line 1, home street, address 1 street, home address, mailing address',
  City: 'town, home city, address 1 city',
  State: 'province, home state, address 1 region, state province',
  ZipCode: 'zip, postal code, postcode, home postal code, address 1 postal code, zip postal code',
  SMSOptIn: consentTo('text, texts, sms, text message, text messages'),
  VoiceOptIn: consentTo('voice, call, calls, phone'),
  MobilePhoneOptIn: consentTo('mobile, cell'),
  LandLineOptIn: consentTo('land line, home phone'),
  EmailOptIn: consentTo('email, emails'),
  LifeDate1: 'dob, date of birth, birth date, born',
  LifeDate2: 'anniversary date, wedding anniversary',
  ExternalId: 'source id, record id, person id, contact id',
  Groups: 'group, group name, group names, group membership, labels, categories',
  RelatedTo: 'related resident, related profiles, relative of, family of, contact for',
  Relationship: 'relation, relationship to resident',
};

/** Headings that could mean several things take the first meaning that no clearer heading has. */
const VAGUE_HEADINGS: [headings: string, meanings: PersonKind[]][] = [
  [`${PHONE_HEADINGS}, phone 1 value, resident phone`, ['MobilePhone', 'LandLine']],
  ['name, contact name', ['FullName']],
  ['unit, unit number', ['RoomNumber']],
  ['status, resident status, census status', ['Archived']],
  ['resident first name, patient first name, employee first name', ['FirstName']],
  ['resident last name, patient last name, employee last name', ['LastName']],
  ['resident dob', ['LifeDate1']],
  ['resident name, resident, resident full name, patient name', ['FullName', 'RelatedTo']],
  [
    'id, employee id, staff id, employee number, patient id, mrn, medical record number, resident number',
    ['ExternalId'],
  ],
  ['resident id', ['ExternalId', 'RelatedTo']],
  ['category', ['UserType']],
];

export const RELATIVE_HEADING =
  /^((?:primary|secondary)?(?:responsibleparty|respparty|rp|emergencycontact|familycontact|nextofkin|nok|poa|powerofattorney|guardian|guarantor)\d?|(?:primary|secondary)contact|(?:contact|relative)\d)(.*)$/;

/** Whose column it is, and the rest of its heading. Beside "Guardian 2", "Guardian Phone 2" is that guardian's. */
export function splitRelativeHeading(key: string, keys: string[]): [whose?: string, rest?: string] {
  const [, whose, rest = ''] = RELATIVE_HEADING.exec(key) ?? [];
  if (!whose) return [];
  const [numbered, field] = [whose + rest.slice(-1), rest.slice(0, -1)];
  const has = (start: string) => keys.some((other) => other.startsWith(start));
  return /\d$/.test(rest) && has(numbered) && !has(numbered + field) ? [numbered, field] : [whose, rest];
}

const VAGUE = new Map(
  VAGUE_HEADINGS.flatMap(([headings, meanings]) =>
    headingKeys(headings).map((key) => [key, meanings] as const),
  ),
);

/** The columns that an account's files can have. */
export class ColumnCatalog implements Catalog<ColumnKind> {
  readonly subject = 'people';
  readonly example = 'First Name, Last Name, Type';
  readonly labels = new Map<ColumnKind, string>();
  private readonly clear = new Map<string, ColumnKind[]>();

  constructor(readonly words: AccountWords) {
    const kinds = Object.keys(COLUMN_LABELS) as PersonKind[];
    const know = (word: string, kind: ColumnKind) =>
      this.clear.set(headingKey(word), [...(this.clear.get(headingKey(word)) ?? []), kind]);
    const label = (word: string, kind: ColumnKind) => {
      this.labels.set(kind, word);
      know(word, kind);
    };
    // Our labels come first, so that an export reads the same everywhere; then the account's; then synonyms.
    for (const kind of kinds) label(COLUMN_LABELS[kind], kind);
    for (const { Id, FieldName } of words.customFields) label(FieldName, `Custom.${Id}`);
    for (const [kind, word] of Object.entries(words.dates)) if (word) label(word, kind as ProfileField);
    for (const kind of kinds)
      for (const word of [kind, ...(SYNONYMS[kind]?.split(', ') ?? [])]) know(word, kind);
    if (words.mayAddCustomFields) this.labels.set('NewCustomField', 'A new custom field');
    this.labels.set('LabeledPhone', 'Phone, by the label to its left');
    RELATIVES.forEach((relative, at) => {
      for (const kind of RELATIVE_KINDS)
        label(`Relative ${at + 1} ${COLUMN_LABELS[kind]}`, `${relative}.${kind}`);
    });
  }

  mayRepeat(kind: ColumnKind): boolean {
    return kind === 'NewCustomField' || kind === 'LabeledPhone';
  }

  readonly keepsHeading = (kind: ColumnKind) => kind === 'NewCustomField';

  missingFrom(kinds: (ColumnKind | null)[]): ColumnKind[] {
    if (kinds.some((kind) => kind === 'ExternalId' || kind === 'ProfileId' || kind === 'FullName')) return [];
    return (['FirstName', 'LastName'] as const).filter((kind) => !kinds.includes(kind));
  }

  /** No two columns get the same meaning. */
  recognize(headings: string[], chosen = new Map<number, ColumnKind | null>()): (ColumnKind | null)[] {
    const keys = headings.map(headingKey);
    const { clear, taken, take } = shareOutMeanings(
      this.labels,
      keys.map((key) => this.clear.get(key)),
      chosen,
    );
    if (taken.has('FirstName') && taken.has('LastName')) taken.add('FullName');

    const listsRelatives =
      taken.has('Relationship') &&
      (taken.has('FullName') ||
        keys.includes('name') ||
        !keys.some((key) => /^resident(.*name)?$/.test(key))) &&
      !(['UserType', 'RoomNumber', 'RelatedTo'] as const).some((kind) => taken.has(kind)) &&
      !keys.some((key) => RELATIVE_HEADING.test(key));

    // "Relative 2" keeps its own place, and the others take the free ones in their order.
    const relatives = RELATIVES.map(headingKey).map((whose) =>
      keys.some((key) => key.startsWith(whose)) ? whose : '',
    );
    const ofRelative = (key: string): ColumnKind[] => {
      const [whose, rest] = splitRelativeHeading(key, keys);
      if (!whose) return [];
      const meanings = this.clear.get(rest || 'fullname') ?? VAGUE.get(rest ?? '') ?? [];
      const free = relatives.indexOf('');
      if (meanings.length > 0 && free >= 0 && !relatives.includes(whose)) relatives[free] = whose;
      return meanings.map((kind) => `${RELATIVES[relatives.indexOf(whose)]}.${kind}` as ColumnKind);
    };
    // An export ends with the custom fields of the account that it came from.
    const customFrom =
      clear.includes('ProfileId') && clear.includes('Archived') ? clear.indexOf('ProfileId') : Infinity;

    return keys.map((key, at) => {
      if (clear[at] || chosen.has(at)) return clear[at] ?? null;
      if (at > customFrom) return key && this.words.mayAddCustomFields ? 'NewCustomField' : null;
      if (key === 'residentid' && listsRelatives) return take(['RelatedTo']);
      if (/^phone\dvalue$/.test(key) && /^phone\d(label|type)$/.test(keys[at - 1] ?? ''))
        return 'LabeledPhone';
      return take(
        key === 'name' && taken.has('LastName') ? ['FirstName'] : (VAGUE.get(key) ?? ofRelative(key)),
      );
    });
  }
}

export const isProfileField = (kind: ColumnKind): kind is ProfileField => kind in PROFILE_LABELS;
