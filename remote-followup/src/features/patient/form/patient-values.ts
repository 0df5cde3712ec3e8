import { formatPhone } from '@hearthline/shared-api';
import type { Patient, PatientChanges, Person, PersonInput } from '@hearthline/shared-api/followup';

/** The fields of all three parts. The responsible party's have the patient's names, after "Contact". */
export function valuesOf(patient?: Patient) {
  return {
    DischargeDate: patient?.DischargeDate ?? '',
    CommunicationType: (patient?.CommunicationType ?? 'Voice') as string,
    Facility: patient?.Facility ?? '',
    MRN: patient?.MRN ?? '',
    DischargeTo: patient?.DischargeTo ?? '',
    AttendingPhysician: patient?.AttendingPhysician ?? '',
    AdmittingDiagnosis: patient?.AdmittingDiagnosis ?? '',
    AdditionalPhoneNumber: formatPhone(patient?.AdditionalPhoneNumber ?? ''),
    ...personValues(
      patient?.Profile ?? (patient && { FirstName: patient.FirstName, LastName: patient.LastName }),
    ),
    ...contactValues(patient?.ContactProfile),
  };
}
export type PatientValues = ReturnType<typeof valuesOf>;
export type FieldName = keyof PatientValues;

export const personValues = (person?: Partial<Person> | null) => ({
  Id: person?.CustomerProfileID ?? '',
  IsOnRoster: person?.IsOnRoster ?? false,
  FirstName: person?.FirstName ?? '',
  LastName: person?.LastName ?? '',
  MobilePhone: formatPhone(person?.MobilePhone ?? ''),
  LandLine: formatPhone(person?.LandLine ?? ''),
  Language: (person?.Language ?? 'English') as string,
});

export function contactValues(person?: Person | null) {
  const values = personValues(person);
  return {
    HasNoContact: false,
    ContactId: values.Id,
    ContactIsOnRoster: values.IsOnRoster,
    ContactFirstName: values.FirstName,
    ContactLastName: values.LastName,
    ContactMobilePhone: values.MobilePhone,
    ContactLandLine: values.LandLine,
    ContactLanguage: values.Language,
  };
}

export const PARTS = {
  discharge: {
    title: 'Discharge Information',
    labels: {
      DischargeDate: 'Discharge Date',
      CommunicationType: 'Communication',
      Facility: 'Facility',
      MRN: 'MRN',
      DischargeTo: 'Discharge To',
      AttendingPhysician: 'Attending Physician',
      AdmittingDiagnosis: 'Admitting Diagnosis',
    },
  },
  person: {
    title: 'Patient Information',
    labels: {
      FirstName: 'First Name',
      LastName: 'Last Name',
      MobilePhone: 'Mobile Phone',
      LandLine: 'Land Line',
      AdditionalPhoneNumber: 'Additional Phone Number',
      Language: 'Language',
    },
  },
  contact: {
    title: 'Responsible Party',
    labels: {
      ContactFirstName: 'First Name',
      ContactLastName: 'Last Name',
      ContactMobilePhone: 'Mobile Phone',
      ContactLandLine: 'Land Line',
      ContactLanguage: 'Language',
    },
  },
} as const;
export type Part = keyof typeof PARTS;

export const fieldsOf = (part: Part) => Object.entries(PARTS[part].labels) as [FieldName, string][];

/** A part as lines of "Label: value", for the clipboard or a notice. */
export const describePart = (part: Part, values: PatientValues, only?: FieldName[]) =>
  fieldsOf(part)
    .filter(([name]) => only?.includes(name) ?? true)
    .map(([name, label]) => `${label}: ${values[name] || 'none'}`)
    .join('\n');

export const changedFields = (before: PatientValues, after: PatientValues) =>
  (Object.keys(before) as FieldName[]).filter((name) => before[name] !== after[name]);

/** Lays what I typed over the newest copy. Two different responsible parties are never mixed field by field. */
export function layOver(original: PatientValues, mine: PatientValues, theirs: PatientValues): PatientValues {
  const typed = changedFields(original, mine);
  const contact = Object.keys(contactValues()) as FieldName[];
  const isAnotherPerson = mine.ContactId !== theirs.ContactId && typed.some((name) => contact.includes(name));
  const kept = isAnotherPerson ? [...typed, ...contact] : typed;
  return { ...theirs, ...Object.fromEntries(kept.map((name) => [name, mine[name]])) };
}

const personOf = (values: PatientValues, who: '' | 'Contact'): PersonInput => ({
  CustomerProfileID: values[`${who}Id`] || null,
  FirstName: values[`${who}FirstName`],
  LastName: values[`${who}LastName`],
  MobilePhone: values[`${who}MobilePhone`],
  LandLine: values[`${who}LandLine`],
  Language: values[`${who}Language`] as PersonInput['Language'],
});

/** What each part sends. A deleted profile is left out, or it would be made again. */
export const CHANGES_OF = {
  discharge: (values) => ({
    DischargeDate: values.DischargeDate,
    CommunicationType: values.CommunicationType as Patient['CommunicationType'],
    Facility: values.Facility,
    MRN: values.MRN,
    DischargeTo: values.DischargeTo,
    AttendingPhysician: values.AttendingPhysician,
    AdmittingDiagnosis: values.AdmittingDiagnosis,
  }),
  person: (values) => ({
    Profile: values.Id ? personOf(values, '') : undefined,
    AdditionalPhoneNumber: values.AdditionalPhoneNumber,
  }),
  contact: (values) =>
    values.HasNoContact
      ? { ContactProfileId: null }
      : { ContactProfileId: values.ContactId || null, ContactProfile: personOf(values, 'Contact') },
} satisfies Record<Part, (values: PatientValues) => PatientChanges>;
