import { actionOfChange, statesOf, type TransitionAction } from '@hearthline/shared-api/followup';
import { sql } from 'kysely';
import { badRequest } from '../../../core/http/refusal';
import { HEARTHLINE, recordAudit } from '../../audit';
import { cancelCall, type OpenCall, saveCall } from '../calls/open-call';
import { scheduleCalls } from '../calls/schedule';
import { note } from './timeline';
import type { AccountTx } from '../tables';

export type OpenPatient = Omit<OpenCall, 'call'>;

export const callsOf = (tx: AccountTx, patientId: number) =>
  tx
    .selectFrom('survey_call')
    .selectAll()
    .where('patient_id', '=', patientId)
    .orderBy('send_at')
    .orderBy('id')
    .execute();

/** Makes the schedule, once. */
export async function enroll({ tx, program, patient, by }: OpenPatient): Promise<void> {
  if (patient.enrolled_at) return;
  patient.enrolled_at = tx.now;
  await tx.updateTable('patient').set({ enrolled_at: tx.now }).where('id', '=', patient.id).execute();
  await note(tx, patient.id, { kind: 'Enrolled', done_by: by });
  await scheduleCalls(tx, program, patient, program.settings.SurveyCallData);
}

export async function cancelPendingCalls(open: OpenPatient, why: string): Promise<void> {
  for (const call of await callsOf(open.tx, open.patient.id)) {
    if (call.telephony_status !== 'Incomplete') continue;
    await cancelCall({ ...open, call }, why);
    await saveCall({ ...open, call });
  }
}

/** Resolves with what the configuration says that this change does. */
export async function checkChange({ tx, program, patient }: OpenPatient, status: string) {
  const { EndState } = program.statuses;
  const States = statesOf(program.statuses);
  if (!States.includes(status))
    throw badRequest(`The status must be one of ${States.join(', ')}.`, 'ProgramStatus');
  const action = actionOfChange(program.statuses, patient.status, status);
  if (action === 'Forbidden' || action === 'Error')
    throw badRequest(`A patient cannot go from ${patient.status} to ${status}.`, 'ProgramStatus');
  if (status === EndState && (await callsOf(tx, patient.id)).some(({ review_since }) => review_since))
    throw badRequest(
      `A call still needs review. Review it before setting the status to ${status}.`,
      'ProgramStatus',
    );
  return action;
}

export async function storeStatus({ tx, program, patient, by }: OpenPatient, status: string): Promise<void> {
  if (status === patient.status) return;
  const status_before_death = status === program.statuses.DeceasedState ? patient.status : null;
  await tx
    .updateTable('patient')
    .set({ status, status_before_death, reported_death: false, version: sql`version + 1` })
    .where('id', '=', patient.id)
    .execute();
  const detail = `It was ${patient.status}.`;
  await note(tx, patient.id, { kind: 'Status', value: status, detail, done_by: by });
  patient.status = status;
}

export async function applyChange(
  open: OpenPatient,
  status: string,
  action?: TransitionAction,
): Promise<void> {
  await storeStatus(open, status);
  if (action === 'Enroll') await enroll(open);
  if (action === 'End') await cancelPendingCalls(open, `The status was set to ${status}.`);
}

/** Stores a call. Once the last one is over and reviewed, its patient goes to the end state, unless staff have ended the program for them. */
export async function saveAndSettle(open: OpenCall): Promise<void> {
  await saveCall(open);
  if (open.call.task_status === 'Complete') await endIfDone(open);
}

export function hasEnded({ program: { statuses }, patient: { status } }: OpenPatient): boolean {
  return (
    [statuses.EndState, statuses.DeceasedState].includes(status) ||
    actionOfChange({ ...statuses, Forbidden: [] }, statuses.StartState, status) === 'End'
  );
}

/** A call that is over cannot be taken up again once staff have broken the program off, as after a death. */
export const isCalledOff = (open: OpenCall): boolean =>
  open.call.telephony_status === 'Complete' &&
  open.patient.status !== open.program.statuses.EndState &&
  hasEnded(open);

export async function endIfDone(open: OpenPatient): Promise<void> {
  const { tx, program, patient } = open;
  const { MovePatientToEndStateOnLastCall, EndState } = program.statuses;
  const action = actionOfChange(program.statuses, patient.status, EndState);
  if (!MovePatientToEndStateOnLastCall || hasEnded(open) || action === 'Forbidden' || action === 'Error')
    return;
  const calls = await callsOf(tx, patient.id);
  if (calls.some(({ task_status }) => task_status === 'Incomplete')) return;
  if (!calls.some(({ telephony_status }) => telephony_status === 'Complete')) return;
  await applyChange({ ...open, by: '' }, EndState, action);
  await recordAudit(tx, HEARTHLINE, { action: 'patient.statusChanged', subject: patient.id });
}
