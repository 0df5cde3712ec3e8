import { PROFILE_LABELS, type ProfileField } from '@hearthline/shared-api';
import { foldText } from '../fold-text';

export const COLUMN_LABELS = {
  ...PROFILE_LABELS,
  FullName: 'Full Name',
  VoiceOptIn: 'Voice Opt In',
  Groups: 'Groups',
  RelatedTo: 'Related To',
  Relationship: 'Relationship',
} as const;
export type ColumnKind = keyof typeof COLUMN_LABELS;

const consentTo = (channels: string) =>
  channels
    .split(', ')
    .flatMap((channel) => [
      ...['opt in', 'opted in', 'ok', 'consent', 'allowed', 'enabled'].map((word) => `${channel} ${word}`),
      ...['opt in', 'ok to', 'can', 'allow', 'receive'].map((word) => `${word} ${channel}`),
    ])
    .join(', ');

/** Beside its label and its name on the wire, which always count. */
const SYNONYMS: Partial<Record<ColumnKind, string>> = {
  FirstName: 'first, given name, forename, fname, christian name',
  LastName: 'last, surname, family name, lname',
  FullName: 'display name',
  UserType: 'profile type, contact type, person type',
  Language: 'preferred language, primary language, lang',
  RoomNumber:
    'room, room no, rm, apartment, apartment number, apt, apt no, unit, unit number, suite, room bed',
  JobClassification: 'job, job title, position',
  Role: 'staff role',
  MobilePhone:
    'mobile, mobile number, mobile no, mobile phone number, cell, cell phone, cell number, cell phone number, cellular',
  LandLine:
    'landline number, landline phone, home phone, home phone number, home number, home telephone, room phone',
  Email: 'email address, mail, email 1, email 1 value, primary email',
  Address: 'street, street address, address 1, address line 1, home street, home address, mailing address',
  City: 'town, home city',
  State: 'province, home state, state province',
  ZipCode: 'zip, postal code, postcode, home postal code, zip postal code',
  SMSOptIn: consentTo('text, texts, sms, text message, text messages'),
  VoiceOptIn: consentTo('voice, call, calls, phone'),
  MobilePhoneOptIn: consentTo('mobile, cell'),
  LandLineOptIn: consentTo('land line, home phone'),
  EmailOptIn: consentTo('email, emails'),
  LifeDate1: 'dob, date of birth, birth date, born',
  LifeDate2: 'anniversary date, wedding anniversary',
  ExternalId: 'source id, record id, person id, contact id',
  Groups: 'group, group name, group names, group membership',
  RelatedTo: 'related resident, related profiles, relative of, family of, contact for',
  Relationship: 'relation, relationship to resident',
};

/** Headings that could mean several things take the first meaning that no clearer heading has. */
const VAGUE_HEADINGS: [headings: string, meanings: ColumnKind[]][] = [
  [
    'phone, phone number, phone no, telephone, tel, primary phone, phone 1 value',
    ['MobilePhone', 'LandLine'],
  ],
  ['name, contact name', ['FullName']],
  ['resident name', ['FullName', 'RelatedTo']],
  ['id, employee id, staff id, mrn', ['ExternalId']],
  ['resident id', ['ExternalId', 'RelatedTo']],
  ['category', ['UserType']],
];

const headingKey = (heading: string) =>
  foldText(heading.slice(0, 100).replace(/\((optional|required|y\/n|yes\/no|[mdy/-]+)\)/i, '')).replace(
    /[^\p{L}\p{N}]/gu,
    '',
  );

const CLEAR = new Map(
  (Object.keys(COLUMN_LABELS) as ColumnKind[]).flatMap((kind) =>
    [kind, COLUMN_LABELS[kind], ...(SYNONYMS[kind]?.split(', ') ?? [])].map(
      (word) => [headingKey(word), kind] as const,
    ),
  ),
);
const VAGUE = new Map(
  VAGUE_HEADINGS.flatMap(([headings, meanings]) =>
    headings.split(', ').map((word) => [headingKey(word), meanings] as const),
  ),
);

/** What each heading means, or null. No two columns get the same meaning. */
export function recogniseColumns(headings: string[]): (ColumnKind | null)[] {
  const keys = headings.map(headingKey);
  const taken = new Set<ColumnKind>();
  const take = (meanings: (ColumnKind | undefined)[]) => {
    const kind = meanings.find((meaning) => meaning && !taken.has(meaning));
    if (kind) taken.add(kind);
    return kind ?? null;
  };
  const clear = keys.map((key) => take([CLEAR.get(key)]));
  if (taken.has('FirstName') && taken.has('LastName')) taken.add('FullName');
  return keys.map((key, at) => {
    if (clear[at]) return clear[at];
    return take(key === 'name' && taken.has('LastName') ? ['FirstName'] : (VAGUE.get(key) ?? []));
  });
}

export const isProfileField = (kind: ColumnKind): kind is ProfileField => kind in PROFILE_LABELS;
