import {
  type Patient,
  type PatientSummary,
  REVIEW_REASON_LABELS,
  REVIEW_REASONS,
} from '@hearthline/shared-api/followup';
import { sql } from 'kysely';
import { readPeople } from '../../people';
import { describeCallsOf } from '../calls/describe-calls';
import { readProgram } from '../program/read-program';
import type { AccountTx, StoredCall, StoredPatient } from '../tables';
import { readPatient } from './read-patient';

function resultOf({ reasons, telephony_status }: StoredCall): string {
  const worst = REVIEW_REASONS.find((reason) => reasons.includes(reason));
  if (worst) return REVIEW_REASON_LABELS[worst];
  return { Incomplete: 'In progress', Complete: 'Completed', Cancelled: 'Cancelled' }[telephony_status];
}

/** `calls` are in the order of their times. */
function summarizeCalls(calls: StoredCall[]) {
  const pending = calls.filter(({ telephony_status }) => telephony_status === 'Incomplete');
  const upcoming = pending.filter(({ started_at, call_type }) => !started_at || call_type === 'Manual');
  const nextOf = (type: string) =>
    upcoming.find(({ call_type }) => call_type === type)?.send_at.toISOString() ?? null;
  const last = calls
    .filter(({ started_at }) => started_at)
    .sort((one, other) => Number(one.started_at) - Number(other.started_at))
    .at(-1);
  return {
    NextAutoCallDate: nextOf('Auto'),
    NextManualCallDate: nextOf('Manual'),
    NextCallType: upcoming[0]?.call_type ?? null,
    LastCallId: last?.id ?? null,
    LastCallDate: last?.started_at?.toISOString() ?? null,
    LastCallType: last?.call_type ?? null,
    LastCallResult: last ? resultOf(last) : null,
    LastResponse: last?.script?.questions.findLast(({ answer }) => answer)?.answer ?? null,
    LastCallTransactionCount: last?.attempts ?? 0,
    ReviewRequired: calls.some(({ review_since }) => review_since),
    IncompleteCallCount: pending.length,
    CompleteCallCount: calls.filter(({ telephony_status }) => telephony_status === 'Complete').length,
    TotalCalls: calls.length,
  };
}

export async function summarizePatients(tx: AccountTx, patients: StoredPatient[]): Promise<PatientSummary[]> {
  const program = await readProgram(tx);
  const profileIds = patients.flatMap(({ profile_id, contact_id }) => [profile_id, contact_id]);
  const people = await readPeople(tx, profileIds);
  const callsOf = new Map(patients.map(({ id }) => [id, [] as StoredCall[]]));
  const calls = await tx
    .selectFrom('survey_call')
    .selectAll()
    .where(sql<boolean>`patient_id = any(${[...callsOf.keys()]}::integer[])`)
    .orderBy('send_at')
    .execute();
  for (const call of calls) callsOf.get(call.patient_id)?.push(call);
  return patients.map((patient) => {
    const Profile = people.get(patient.profile_id) ?? null;
    const ContactProfile = people.get(patient.contact_id ?? '') ?? null;
    return {
      DischargePatientId: patient.id,
      ProfileId: patient.profile_id,
      FirstName: Profile?.FirstName ?? patient.first_name,
      LastName: Profile?.LastName ?? patient.last_name,
      Profile,
      ContactProfileId: ContactProfile?.CustomerProfileID ?? null,
      ContactProfile,
      DischargeDate: patient.discharge_date,
      ProgramStatus: patient.status,
      Facility: patient.facility,
      TimeZone: program.zoneOf(patient.facility),
      MRN: patient.mrn,
      DischargeTo: patient.discharge_to,
      AttendingPhysician: patient.physician,
      AdmittingDiagnosis: patient.diagnosis,
      AdditionalPhoneNumber: patient.additional_phone,
      CommunicationType: patient.communication,
      Tags: patient.tags,
      ...summarizeCalls(callsOf.get(patient.id) ?? []),
      Version: patient.version,
    };
  });
}

export async function describePatient(tx: AccountTx, id: number): Promise<Patient> {
  const patient = await readPatient(tx, id);
  const [summary] = (await summarizePatients(tx, [patient])) as [PatientSummary];
  return { ...summary, Notes: patient.notes, SurveyCalls: await describeCallsOf(tx, id) };
}
