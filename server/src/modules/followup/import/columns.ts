import { type Catalog, headingKey, RELATIVE_HEADING, splitRelativeHeading } from '../../people';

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
  FirstName: 'first, given name, forename, fname',
  LastName: 'last, surname, family name, lname',
  MRN: 'medical record number, medical record no, medical record, mr number, mr no, mr, mrn number',
  DischargeDate:
    'date of discharge, discharged, discharged on, date discharged, dc date, disch date, discharge date time',
  CommunicationType:
    'communication method, communication preference, contact method, preferred contact method, contact by, follow up by, channel',
  MobilePhone: 'mobile, mobile number, mobile phone number, cell, cell phone, cell number, cell phone number',
  LandLine: 'landline number, landline phone, home phone, home phone number, home number',
  AdditionalPhoneNumber: 'additional phone, other phone, alternate phone, alt phone',
  Language: 'preferred language, primary language',
  Facility: 'facility name, building, campus',
  DischargeTo:
    'discharged to, disposition, discharge disposition, destination, discharge destination, discharge status',
  AttendingPhysician: 'physician, attending, doctor, primary physician',
  AdmittingDiagnosis: 'diagnosis, primary diagnosis, admission diagnosis, dx',
  Tags: 'tag',
  Notes: 'note, comments',
};

const KINDS = Object.keys(LABELS) as Kind[];
const byKey = (words: string, kinds: Kind[]) =>
  words.split(', ').map((word) => [headingKey(word), kinds] as const);
const CLEAR = new Map(
  KINDS.flatMap((kind) => byKey([kind, LABELS[kind], SYNONYMS[kind] ?? kind].join(', '), [kind])),
);

/** They take the first meaning that no clearer heading has. */
const VAGUE = new Map([
  ...byKey('phone, phone number, phone no, telephone, tel, primary phone, phone 1, phone 2', [
    'MobilePhone',
    'LandLine',
  ]),
  ...byKey('name, patient, resident', ['FullName']),
  ...byKey('patient id, resident id, patient number, resident number', ['MRN']),
]);

const meaningsOf = (key: string) => CLEAR.get(key) ?? VAGUE.get(key);

function recognize(headings: string[], chosen = new Map<number, Kind | null>()): (Kind | null)[] {
  const keys = headings.map(headingKey);
  const taken = new Set(chosen.values());
  const take = (meanings: Kind[] = []) => {
    const kind = meanings.find((meaning) => !taken.has(meaning) && meaning in LABELS);
    if (kind) taken.add(kind);
    return kind ?? null;
  };
  const clear = keys.map((key, at) => (chosen.has(at) ? (chosen.get(at) ?? null) : take(CLEAR.get(key))));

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
    if (key === 'name' && taken.has('LastName')) return take(['FirstName']);
    return take(VAGUE.get(key) ?? meaningsOf(key.replace(/^(patient|resident|pt)/, '')) ?? ofContact(key));
  });
}

export const DISCHARGE_COLUMNS: Catalog<Kind> = {
  labels: new Map(KINDS.map((kind) => [kind, LABELS[kind]])),
  example: 'First Name, Last Name, Discharge Date',
  recognize,
  missingFrom: (kinds) =>
    (kinds.includes('FullName')
      ? (['DischargeDate'] as const)
      : (['FirstName', 'LastName', 'DischargeDate'] as const)
    ).filter((kind) => !kinds.includes(kind)),
  mayRepeat: () => false,
};
