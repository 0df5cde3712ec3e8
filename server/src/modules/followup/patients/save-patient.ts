import { hasPermission, type Rights, type UserType } from '@hearthline/shared-api';
import type { NewPatient, PatientChanges, PersonInput } from '@hearthline/shared-api/followup';
import type { ConsentSource } from '@hearthline/shared-api/people';
import { sql } from 'kysely';
import { hasRows } from '../../../core/database/read-rows';
import { badRequest, conflict, forbidden, notFound } from '../../../core/http/refusal';
import { recordAudit } from '../../audit';
import { sanitizeHtml } from '../../delivery';
import {
  deleteOffRoster,
  findPerson,
  lockRoster,
  noteFollowUpConsent,
  type Origin,
  savePerson,
} from '../../people';
import { deleteDocuments } from '../../documents';
import type { Nurse } from '../calls/edit-call';
import { keepCallsOnWallClock, rescheduleCalls } from '../calls/schedule';
import { readProgram } from '../program/read-program';
import { reportDeath, takeBackDeath } from './death';
import { describePatient } from './describe-patients';
import { askAboutGivenUpCalls, episodesOf, keepLatestCalls, takeOverCalls } from './episodes';
import { assertAlive, assertDischargedAlive, assertPassed, obstacleToCalls } from './may-call';
import { readPatient } from './read-patient';
import { applyChange, cancelPendingCalls, checkChange, enroll, hasEnded, type OpenPatient } from './status';
import { setTag } from './tags';
import { note } from './timeline';
import { checkNewPerson } from './typed-again';
import type { AccountTx } from '../tables';

type Author = Nurse & Rights;

async function personOf(
  tx: AccountTx,
  author: Author,
  type: UserType,
  origin: Origin,
  id?: string | null,
  given?: PersonInput | null,
) {
  const named = given?.CustomerProfileID || id;
  const known = named ? await findPerson(tx, named) : undefined;
  if (known?.IsOnRoster && !hasPermission(author, 'Profiles:Read')) {
    const episodes = tx.selectFrom('patient').where(sql<boolean>`${named} in (profile_id, contact_id)`);
    if (!(await hasRows(episodes))) throw forbidden('Choosing somebody from the roster needs Profiles:Read.');
  }
  if (given) return savePerson(tx, author, type, { ...given, CustomerProfileID: named }, origin);
  if (named && !known) throw notFound(`Profile ${named}`);
  return named || null;
}

const columnsOf = (given: PatientChanges) => ({
  facility: given.Facility,
  mrn: given.MRN,
  discharge_to: given.DischargeTo,
  physician: given.AttendingPhysician,
  diagnosis: given.AdmittingDiagnosis,
  additional_phone: given.AdditionalPhoneNumber,
  notes: given.Notes && sanitizeHtml(given.Notes),
});

export async function addPatient(
  tx: AccountTx,
  author: Author,
  given: NewPatient,
  source: ConsentSource = 'Staff',
): Promise<number> {
  assertDischargedAlive(given.DischargeTo);
  await lockRoster(tx);
  const program = await readProgram(tx);
  // An import has put its doubts to the user in its preview.
  if (source !== 'Import') await checkNewPerson(tx, program, author, given);
  const [origin, by] = [{ source, by: author.userName }, author.displayName];
  const profile_id = (await personOf(tx, author, 'Member', origin, given.ProfileId, given.Profile)) ?? '';
  const { ContactProfileId, ContactProfile } = given;
  const contact_id = await personOf(tx, author, 'Family', origin, ContactProfileId, ContactProfile);
  const person = await findPerson(tx, profile_id);
  if (!person) throw notFound(`Profile ${profile_id}`);
  const earlier = await episodesOf(tx, profile_id);
  const same = earlier.find(({ discharge_date }) => discharge_date === given.DischargeDate);
  if (same)
    throw conflict('This patient has been added with that discharge date already.', {
      DischargePatientId: same.id,
    });
  assertPassed(await obstacleToCalls(tx, program, profile_id), given.Confirmed);

  const patient = await tx
    .insertInto('patient')
    .values({
      ...columnsOf(given),
      profile_id,
      contact_id,
      first_name: person.FirstName,
      last_name: person.LastName,
      discharge_date: given.DischargeDate,
      communication: given.CommunicationType,
      status: program.statuses.StartState,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await noteFollowUpConsent(tx, profile_id, patient.communication, true, origin);
  await recordAudit(tx, author, { action: 'patient.created', subject: patient.id });
  await note(tx, patient.id, { kind: 'Status', value: patient.status, done_by: by });
  await enroll({ tx, program, patient, by });
  await keepLatestCalls({ tx, program, patient, by });
  for (const tag of given.Tags) await setTag(tx, author, patient.id, tag, true);
  return patient.id;
}

/** The status that means death is the person's: choosing it records the death, and leaving it takes the death back. */
async function changeStatus(open: OpenPatient, author: Author, status: string, given: PatientChanges) {
  const { tx, patient } = open;
  const { DeceasedState } = open.program.statuses;
  const action = await checkChange(open, status);
  if (status === DeceasedState) await reportDeath(open, author, given.RelativeIds);
  else if (patient.status === DeceasedState) {
    // Somebody who tidies a record away may not mean that the patient is alive.
    const message = `The status ${status} takes back this patient's death.`;
    if (hasEnded({ ...open, patient: { ...patient, status } }))
      assertPassed({ message, question: 'Alive', patientId: patient.id }, given.Confirmed);
    await takeBackDeath(open, author);
  } else await recordAudit(tx, author, { action: 'patient.statusChanged', subject: patient.id });
  open.patient = await readPatient(tx, patient.id);
  await applyChange(open, status, action);
}

export async function changePatient(
  tx: AccountTx,
  author: Author,
  id: number,
  given: PatientChanges,
): Promise<void> {
  if (given.Profile || given.ContactProfile || given.DischargeDate || given.ProgramStatus)
    await lockRoster(tx);
  const before = await readPatient(tx, id, { lock: true });
  if ((given.Version ?? before.version) !== before.version)
    throw conflict('Another team member has updated this patient.', {
      Current: await describePatient(tx, id),
    });
  const { profile_id } = before;
  if ([given.ProfileId, given.Profile?.CustomerProfileID].some((named) => named && named !== profile_id))
    throw badRequest('A patient cannot become another person. Add a new patient instead.', 'ProfileId');
  const discharge_date = given.DischargeDate ?? before.discharge_date;
  const communication = given.CommunicationType ?? before.communication;
  const episodes = await episodesOf(tx, profile_id);
  if (episodes.some((other) => other.id !== id && other.discharge_date === discharge_date))
    throw badRequest('This patient has another episode with that discharge date.', 'DischargeDate');

  const origin: Origin = { source: 'Staff', by: author.userName };
  if (given.Profile) await personOf(tx, author, 'Member', origin, profile_id, given.Profile);
  const keepsContact = given.ContactProfileId === undefined && !given.ContactProfile;
  const contactId = given.ContactProfileId === undefined ? before.contact_id : given.ContactProfileId;
  const contact_id = keepsContact
    ? before.contact_id
    : await personOf(tx, author, 'Family', origin, contactId, given.ContactProfile);
  const { FirstName: first_name = before.first_name, LastName: last_name = before.last_name } =
    given.Profile ?? {};
  const patient = await tx
    .updateTable('patient')
    .set({
      ...columnsOf(given),
      first_name,
      last_name,
      contact_id,
      discharge_date,
      communication,
      version: before.version + 1,
    })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();

  const program = await readProgram(tx);
  if (communication !== before.communication) {
    await noteFollowUpConsent(tx, profile_id, before.communication, false, origin);
    await noteFollowUpConsent(tx, profile_id, communication, true, origin);
  }
  if (patient.facility !== before.facility) await keepCallsOnWallClock(tx, id);
  const open = { tx, program, patient, by: author.displayName };
  const status = given.ProgramStatus || before.status;
  if (status !== program.statuses.DeceasedState && patient.discharge_to !== before.discharge_to)
    assertDischargedAlive(patient.discharge_to);
  if (status === before.status) await recordAudit(tx, author, { action: 'patient.updated', subject: id });
  else await changeStatus(open, author, status, given);
  if (discharge_date === before.discharge_date) return;
  if (status === before.status) await assertAlive(tx, program, profile_id);
  await rescheduleCalls(tx, program, open.patient);
  await takeOverCalls(open);
}

/** The dashboard keeps its counts. Profiles that were made for this patient alone go too. */
export async function removePatient(tx: AccountTx, nurse: Nurse, id: number): Promise<void> {
  await lockRoster(tx);
  const patient = await readPatient(tx, id, { lock: true });
  const open = { tx, program: await readProgram(tx), patient, by: nurse.displayName };
  await cancelPendingCalls(open, 'The patient was deleted.');
  await deleteDocuments(
    tx,
    tx.selectFrom('patient_image').select('document_id').where('patient_id', '=', id),
  );
  await tx.deleteFrom('patient').where('id', '=', id).execute();
  await askAboutGivenUpCalls(open);
  await tx
    .deleteFrom('patient_event')
    .where('patient_id', '=', id)
    .where('kind', 'not in', ['Enrolled', 'Status', 'Tagged', 'Finished', 'Reviewed'])
    .execute();
  await deleteOffRoster(
    tx,
    sql`select unnest(${[patient.profile_id, patient.contact_id]}::text[]) except select unnest(array[profile_id, contact_id]) from patient`,
  );
  await recordAudit(tx, nurse, { action: 'patient.deleted', subject: id });
}
