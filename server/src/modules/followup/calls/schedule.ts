import type { CallRow } from '@hearthline/shared-api/followup';
import { sql } from 'kysely';
import { addDays, dayOf, momentAt, timeOf } from '../../../core/wall-clock';
import { type LiveProgram, readProgram } from '../program/read-program';
import type { AccountTx, StoredPatient } from '../tables';
import { CALL_TIME, nextSlot } from './calling-hours';

const IS_UPCOMING = sql<boolean>`(started_at is null and telephony_status = 'Incomplete')`;

/** Those that are past due become one call at the next slot, unless a call is due then anyway. */
export async function scheduleCalls(
  tx: AccountTx,
  program: LiveProgram,
  patient: StoredPatient,
  rows: CallRow[],
): Promise<void> {
  const zone = program.zoneOf(patient.facility);
  const fromEnrollment = program.settings.ConfigurationData.ScheduleStrategy === 'EnrollmentDate';
  const start = fromEnrollment ? dayOf(patient.enrolled_at ?? tx.now, zone) : patient.discharge_date;
  const timed = [...rows]
    .sort((one, other) => one.OffsetDays - other.OffsetDays)
    .map((row) => ({ row, slots: [row], at: momentAt(addDays(start, row.OffsetDays), CALL_TIME, zone) }));
  const late = timed.filter(({ at }) => at < tx.now).map(({ row }) => row);
  const calls = timed.filter(({ at }) => at >= tx.now);
  const [slot, latest] = [nextSlot(tx.now, zone), late.at(-1)];
  if (calls[0]?.at.getTime() === slot.getTime()) calls[0].slots.push(...late);
  else if (latest) calls.unshift({ row: latest, slots: late, at: slot });
  for (const { row, slots, at } of calls) {
    await tx
      .insertInto('survey_call')
      .values({
        patient_id: patient.id,
        call_type: row.CallType,
        // A row that was folded into another call may name a list that has been deleted since.
        list_id: sql`coalesce((select id from question_list where id = ${row.SurveyQuestionListId}), ${program.settings.ConfigurationData.DefaultSurveyQuestions[row.CallType][0]})`,
        redial: row.RedialStrategy,
        send_at: at,
        next_at: row.CallType === 'Auto' ? at : null,
        time_zone: zone,
        slots: JSON.stringify(slots),
      })
      .execute();
  }
}

/** After a discharge date is corrected. Calls that have started, or were changed by hand, stay. */
export async function rescheduleCalls(
  tx: AccountTx,
  program: LiveProgram,
  patient: StoredPatient,
): Promise<void> {
  const dropped = await tx
    .deleteFrom('survey_call')
    .where('patient_id', '=', patient.id)
    .where(IS_UPCOMING)
    .where('slots', 'is not', null)
    .returning('slots')
    .execute();
  const rows = dropped.flatMap(({ slots }) => slots ?? []);
  await scheduleCalls(tx, program, patient, rows);
}

/** After a zone or a patient's facility has changed, upcoming calls keep their time of day. */
export async function keepCallsOnWallClock(tx: AccountTx, patientId?: number): Promise<void> {
  const program = await readProgram(tx);
  const calls = await tx
    .selectFrom('survey_call')
    .innerJoin('patient', 'patient.id', 'patient_id')
    .select(['survey_call.id', 'send_at', 'time_zone', 'call_type', 'facility'])
    .where(IS_UPCOMING)
    .$if(patientId !== undefined, (all) => all.where('patient_id', '=', patientId ?? 0))
    .execute();
  for (const { id, send_at, time_zone: before, call_type, facility } of calls) {
    const time_zone = program.zoneOf(facility);
    if (time_zone === before) continue;
    const at = momentAt(dayOf(send_at, before), timeOf(send_at, before), time_zone);
    await tx
      .updateTable('survey_call')
      .set({ time_zone, send_at: at, next_at: call_type === 'Auto' ? at : null, version: sql`version + 1` })
      .where('id', '=', id)
      .where(IS_UPCOMING)
      .execute();
  }
}
