import { PERSON_HEADINGS, PHONE_HEADINGS, RELATIVE_HEADING, splitRelativeHeading } from '../../people';
import { type Catalog, headingKey, headingKeys, shareOutMeanings } from '../../tabular';

const LABELS = {
  FirstName: 'First Name',
  LastName: 'Last Name',
  FullName: 'Patient Name',
  MRN: 'MRN',
  DischargeDate: 'Discharge Date',
  CommunicationType: 'Communication',
  MobilePhone: 'Mobile Phone',
  LandLine: 'Land Line',
  AdditionalPhoneNumber: 'Additional Phone Number',
  Language: 'Language',
  Facility: 'Facility',
  DischargeTo: 'Discharge To',
  Status: 'Status (read only for a death)',
  Died: 'Date of Death',
  AttendingPhysician: 'Attending Physician',
  AdmittingDiagnosis: 'Admitting Diagnosis',
  Tags: 'Tags',
  Notes: 'Notes',
  'Contact.FullName': 'Responsible Party',
  'Contact.FirstName': 'Responsible Party First Name',
  'Contact.LastName': 'Responsible Party Last Name',
  'Contact.MobilePhone': 'Responsible Party Mobile Phone',
  'Contact.LandLine': 'Responsible Party Land Line',
  'Contact.Language': 'Responsible Party Language',
} as const;
export type Kind = keyof typeof LABELS;

const SYNONYMS: Partial<Record<Kind, string>> = {
  ...PERSON_HEADINGS,
  MRN: 'medical record number, medical record no, medical record, mr number, mr no, mr, mrn number',
  DischargeDate:
    'date of discharge, discharged, discharged on, date discharged, dc date, disch date, discharge date time',
  CommunicationType:
    'communication method, communication preference, contact method, preferred contact method, contact by, follow up by, channel',
  AdditionalPhoneNumber: 'additional phone, other phone, alternate phone, alt phone',
  Facility: 'facility name, building, campus',
  DischargeTo:
    'discharged to, disposition, discharge disposition, destination, discharge destination, discharge status',
  Died: 'death date, deceased, deceased date, died, dod',
  AttendingPhysician: 'physician, attending, doctor, primary physician',
  AdmittingDiagnosis: 'diagnosis, primary diagnosis, admission diagnosis, dx',
  Tags: 'tag',
  Notes: 'note, comments',
};

const KINDS = Object.keys(LABELS) as Kind[];
const KIND_LABELS = new Map(KINDS.map((kind) => [kind, LABELS[kind]]));
const byKey = (headings: string, kinds: Kind[]) => headingKeys(headings).map((key) => [key, kinds] as const);
const CLEAR = new Map(
  KINDS.flatMap((kind) => byKey([kind, LABELS[kind], SYNONYMS[kind] ?? kind].join(', '), [kind])),
);

/** They take the first meaning that no clearer heading has. */
const VAGUE = new Map([
  ...byKey(PHONE_HEADINGS, ['MobilePhone', 'LandLine']),
  ...byKey('name, patient, resident', ['FullName']),
  ...byKey('patient id, resident id, patient number, resident number', ['MRN']),
]);

const STATUS_HEADING =
  /^(patient|resident|vital|census|discharge|dc)?(status|outcome|disposition)\d?$|^(discharge|dc)(reason|type)$/;

const meaningsOf = (key: string) => CLEAR.get(key) ?? VAGUE.get(key);

function recognize(headings: string[], chosen = new Map<number, Kind | null>()): (Kind | null)[] {
  const keys = headings.map(headingKey);
  const { clear, taken, take } = shareOutMeanings(
    KIND_LABELS,
    keys.map((key) => CLEAR.get(key)),
    chosen,
  );

  // Of several relatives only one is read, so that nobody's name gets another's number.
  let party = keys.find((_, at) => clear[at]?.startsWith('Contact.'));
  party &&= RELATIVE_HEADING.exec(party)?.[1] ?? party;
  function ofContact(key: string): Kind[] {
    const [whose, rest] = splitRelativeHeading(key, keys);
    const meanings = whose ? (meaningsOf(rest || 'name') ?? []) : [];
    if (meanings.length === 0 || whose !== (party ??= whose)) return [];
    return meanings.map((kind) => `Contact.${kind}` as Kind);
  }

  return keys.map((key, at) => {
    if (clear[at] || chosen.has(at)) return clear[at] ?? null;
    // A file may have several such columns, and any of them may tell of a death.
    if (CLEAR.get(key)?.includes('DischargeTo') || STATUS_HEADING.test(key)) return 'Status';
    if (key === 'name' && taken.has('LastName')) return take(['FirstName']);
    return take(VAGUE.get(key) ?? meaningsOf(key.replace(/^(patient|resident|pt)/, '')) ?? ofContact(key));
  });
}

export const DISCHARGE_COLUMNS: Catalog<Kind> = {
  labels: KIND_LABELS,
  subject: 'people',
  example: 'First Name, Last Name, Discharge Date',
  recognize,
  missingFrom: (kinds) =>
    (kinds.includes('FullName')
      ? (['DischargeDate'] as const)
      : (['FirstName', 'LastName', 'DischargeDate'] as const)
    ).filter((kind) => !kinds.includes(kind)),
  mayRepeat: (kind) => kind === 'Status',
};
