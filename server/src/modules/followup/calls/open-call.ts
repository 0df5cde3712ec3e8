import { FLAG_REASONS, type ReviewReason } from '@hearthline/shared-api/followup';
import { notFound } from '../../../core/http/refusal';
import { closeQuestions } from '../../conversations';
import { cancelDelivery } from '../../delivery';
import { tellAddresses } from '../../identity';
import { readPatient } from '../patients/read-patient';
import { type Happening, note, type Outcome } from '../patients/timeline';
import { type LiveProgram, readProgram } from '../program/read-program';
import { scriptFor } from '../questions/question-items';
import {
  type AccountTx,
  nextQuestion,
  type Script,
  type ScriptQuestion,
  type StoredCall,
  type StoredPatient,
} from '../tables';

/** A call with its patient locked. Its steps change `call` in place, and `saveCall` stores the result. */
export interface OpenCall {
  tx: AccountTx;
  program: LiveProgram;
  patient: StoredPatient;
  call: StoredCall;
  /** The member of staff who acts, or empty for the program. */
  by: string;
}

export async function readCall(tx: AccountTx, id: number): Promise<StoredCall> {
  const call = await tx.selectFrom('survey_call').selectAll().where('id', '=', id).executeTakeFirst();
  if (!call) throw notFound(`Survey call ${id}`);
  return call;
}

export async function openCall(tx: AccountTx, id: number, by = ''): Promise<OpenCall> {
  const patient = await readPatient(tx, (await readCall(tx, id)).patient_id, { lock: true });
  return { tx, by, patient, program: await readProgram(tx), call: await readCall(tx, id) };
}

/** An automatic call that ended short of its last question can be taken up again until it is reviewed. */
export const takesAnswers = (call: StoredCall) =>
  call.call_type === 'Auto' &&
  (call.telephony_status === 'Incomplete' ||
    (call.telephony_status === 'Complete' && Boolean(call.review_since && nextQuestion(call))));

export async function saveCall({ tx, call }: OpenCall): Promise<void> {
  if (call.started_at && !takesAnswers(call)) await closeQuestions(tx, { survey_call_id: call.id });
  call.version += 1;
  const { id, script, progress, slots, ...columns } = call;
  await tx
    .updateTable('survey_call')
    .set({
      ...columns,
      script: script && JSON.stringify(script),
      slots: slots && JSON.stringify(slots),
      progress: JSON.stringify(progress),
    })
    .where('id', '=', id)
    .execute();
}

export const noteOnCall = ({ tx, call, by }: OpenCall, happening: Happening) =>
  note(tx, call.patient_id, { call_id: call.id, done_by: by, ...happening });

/** Copies the questions into the call, once. */
export async function startCall({ tx, call, patient, program }: OpenCall): Promise<Script> {
  call.script ??= await scriptFor(tx, call.list_id ?? 0, patient, program.community);
  call.started_at ??= tx.now;
  return call.script;
}

/** A flag mails its alert at once, unless the same one is waiting for review already. Each text is a flag of its own. */
export async function askForReview({ tx, call, program }: OpenCall, reason: ReviewReason): Promise<void> {
  // Reasons outlast a review, so after one they do not tell whether the same flag is waiting.
  const isNews =
    reason === 'Text' || !call.review_since || !call.reasons.includes(reason) || call.reviewed_at;
  call.reasons = [...new Set([...call.reasons, reason])];
  call.review_since ??= tx.now;
  call.task_status = 'Incomplete';
  if (!isNews || !FLAG_REASONS.includes(reason)) return;
  const notice = {
    subject: 'A follow-up call needs review',
    text: 'A follow-up call has been flagged. Please review it now.',
    path: `/dischargedpatients/${call.patient_id}/call/${call.id}`,
  };
  await tellAddresses(tx, notice, program.settings.ConfigurationData.EmailNotificationData);
}

export async function recordAnswer(
  open: OpenCall,
  question: ScriptQuestion,
  answer: string | undefined,
): Promise<void> {
  question.answer = answer;
  const is_flagged = answer !== undefined && question.flags.includes(answer);
  await noteOnCall(open, { kind: 'Answer', value: answer ?? '', detail: question.sms, is_flagged });
  if (is_flagged) await askForReview(open, 'Flagged');
}

/** Whatever has not left for this call stays unsent, and what is in doubt or is refused later is not tried again. */
export async function stopTrying({ tx, call }: OpenCall): Promise<void> {
  if (call.delivery_id) await cancelDelivery(tx, call.delivery_id);
  call.delivery_id = null;
  call.next_at = null;
}

const REASON_OF: Partial<Record<Outcome, ReviewReason>> = {
  'Partly answered': 'Partial',
  'Missed call': 'Missed',
  Transferred: 'Transferred',
  'Asked to be called back': 'CallBack',
};

/** A clean call closes itself. One that a call-back completes is no longer missed or partial. */
export async function finishCall(open: OpenCall, outcome: Outcome): Promise<void> {
  const { tx, call } = open;
  await stopTrying(open);
  call.telephony_status = 'Complete';
  call.completed_at = tx.now;
  call.reasons = call.reasons.filter((reason) => !['Missed', 'Partial', 'NotPossible'].includes(reason));
  if (call.reasons.length === 0) call.review_since = null;
  const reason = REASON_OF[outcome];
  if (reason) await askForReview(open, reason);
  call.task_status = call.review_since ? 'Incomplete' : 'Complete';
  await noteOnCall(open, { kind: 'Finished', value: outcome });
}

/** What was flagged before it is cancelled still needs its review. */
export async function cancelCall(open: OpenCall, why: string): Promise<void> {
  const { call } = open;
  await stopTrying(open);
  call.telephony_status = 'Cancelled';
  if (!call.reasons.some((reason) => FLAG_REASONS.includes(reason))) call.review_since = null;
  call.task_status = call.review_since ? 'Incomplete' : 'Complete';
  call.problem = why;
  await noteOnCall(open, { kind: 'Cancelled', detail: why });
}

/** A call that the program cannot make is left to a nurse. */
export async function leaveToNurse(open: OpenCall, problem: string): Promise<void> {
  await stopTrying(open);
  Object.assign(open.call, { call_type: 'Manual', problem } satisfies Partial<StoredCall>);
  await askForReview(open, 'NotPossible');
  await noteOnCall(open, { kind: 'Finished', value: 'Could not be made' satisfies Outcome, detail: problem });
}

/** The same, when that is the only change to store. */
export async function handToNurse(open: OpenCall, problem: string): Promise<void> {
  await leaveToNurse(open, problem);
  await saveCall(open);
}
