import {
  answerIn,
  ANSWERS_OF,
  type CallChanges,
  type PatientQuestion,
  type SurveyCall,
} from '@hearthline/shared-api/followup';
import moment from 'moment-timezone';
import { after, MINUTE, SECOND } from '../../../core/clock';
import type { Actor } from '../../../core/http/actor';
import { badRequest, conflict, notFound } from '../../../core/http/refusal';
import { dayOf, momentAt, timeOf } from '../../../core/wall-clock';
import { type AuditActor, recordAudit } from '../../audit';
import { assertNoOtherEpisodeCalls } from '../patients/episodes';
import { assertAlive, assertPassed, obstacleToCalls } from '../patients/may-call';
import { readPatient } from '../patients/read-patient';
import { endIfDone, saveAndSettle } from '../patients/status';
import { readProgram } from '../program/read-program';
import { assertWritten, readList } from '../questions/question-lists';
import { type AccountTx, nextQuestion, type StoredCall } from '../tables';
import { describeCall } from './describe-calls';
import {
  cancelCall,
  finishCall,
  noteOnCall,
  type OpenCall,
  openCall,
  recordAnswer,
  startCall,
} from './open-call';

export type Nurse = AuditActor & Pick<Actor, 'displayName'>;

const auditCall = (tx: AccountTx, nurse: Nurse, action: string, call: StoredCall) =>
  recordAudit(tx, nurse, { action, subject: call.id, details: { patient: call.patient_id } });

function timeAsked(
  { SendDate, SendTime, SendDateTimeUtc }: CallChanges,
  zone: string,
  stored?: Date,
): Date | undefined {
  const [day, time] = stored ? [dayOf(stored, zone), timeOf(stored, zone)] : [];
  const [newDay, newTime] = [SendDate ?? day, SendTime ?? time];
  const isOnWallClock = newDay && newTime && (newDay !== day || newTime !== time);
  const at = isOnWallClock
    ? momentAt(newDay, newTime, zone)
    : SendDateTimeUtc
      ? moment.utc(SendDateTimeUtc, moment.ISO_8601).toDate()
      : stored;
  if (at && !(at.getUTCFullYear() >= 1970 && at.getUTCFullYear() <= 2100))
    throw badRequest('The send date must be a real date from 1970 to 2100.', 'SendDate');
  return at;
}

function assertFuture(at: Date, now: Date, zone: string): void {
  if (dayOf(at, zone) < dayOf(now, zone)) throw badRequest('Send date must be in the future', 'SendDate');
  if (at <= after(now, -MINUTE)) throw badRequest('Send time must be in the future', 'SendTime');
}

async function replan({ tx, program, call, patient }: OpenCall, changes: CallChanges): Promise<void> {
  const send_at = timeAsked(changes, call.time_zone, call.send_at) ?? call.send_at;
  const plan = {
    call_type: changes.CallType ?? call.call_type,
    list_id: changes.SurveyQuestionListId ?? call.list_id,
    redial: changes.RedialStrategy ?? call.redial,
  };
  const isSame =
    +send_at === +call.send_at &&
    plan.call_type === call.call_type &&
    plan.list_id === call.list_id &&
    plan.redial === call.redial;
  if (isSame) return;
  await assertAlive(tx, program, patient.profile_id);
  if (call.started_at || call.telephony_status !== 'Incomplete')
    throw badRequest(
      'This call has started, so its time, type and questions can no longer change. Add a new call instead.',
    );
  assertWritten(await readList(tx, plan.list_id ?? 0));
  if (plan.call_type === 'Auto') assertFuture(send_at, tx.now, call.time_zone);
  if (plan.call_type === 'Auto' && call.call_type !== 'Auto') await assertNoOtherEpisodeCalls(tx, patient);
  Object.assign(call, plan, { send_at, slots: null, next_at: plan.call_type === 'Auto' ? send_at : null });
}

async function enterAnswers(open: OpenCall, changes: CallChanges): Promise<void> {
  const { call } = open;
  for (const { ContentId, SurveyResponse: text } of changes.SurveyCallContent ?? []) {
    const before = call.script?.questions.find(({ id }) => id === ContentId)?.answer;
    if ((text || undefined) === before) continue;
    if (call.call_type === 'Auto') throw badRequest("An automatic call's answers cannot be edited by hand.");
    if (call.task_status === 'Complete' || call.telephony_status === 'Cancelled')
      throw badRequest('This call is closed, so its answers can no longer change.');
    const question = (await startCall(open)).questions.find(({ id }) => id === ContentId);
    if (!question) throw notFound(`Question ${ContentId}`);
    const answer = text ? answerIn(text, question.type) : undefined;
    if (text && !answer)
      throw badRequest(
        `The answer must be one of ${ANSWERS_OF[question.type].join(', ')}.`,
        'SurveyResponse',
      );
    if (answer !== before) await recordAnswer(open, question, answer);
  }
}

async function complete(open: OpenCall): Promise<void> {
  const { questions } = await startCall(open);
  const hasAny = questions.some(({ answer }) => answer);
  await finishCall(open, !nextQuestion(open.call) ? 'Answered' : hasAny ? 'Partly answered' : 'Missed call');
}

async function setTelephony(open: OpenCall, status: CallChanges['TelephonyStatus']): Promise<void> {
  const { call } = open;
  if (!status || status === call.telephony_status) return;
  if (call.telephony_status !== 'Incomplete')
    throw badRequest('This call is over, so its status can no longer change.', 'TelephonyStatus');
  if (status === 'Cancelled') return cancelCall(open, `Cancelled by ${open.by}.`);
  if (call.call_type === 'Auto')
    throw badRequest("An automatic call's status cannot be edited by hand.", 'TelephonyStatus');
  await complete(open);
}

/** Reviewing a manual call ends it. An automatic one that is still under way goes on. */
async function review(open: OpenCall): Promise<void> {
  const { tx, call, by } = open;
  const since = call.review_since;
  if (call.call_type === 'Manual' && call.telephony_status === 'Incomplete') await complete(open);
  const waitedFrom = since ?? call.review_since;
  if (!waitedFrom) {
    if (call.task_status === 'Complete') return;
    throw badRequest('This call has nothing to review yet.', 'TaskStatus');
  }
  Object.assign(call, { review_since: null, reviewed_by: by, reviewed_at: tx.now });
  if (call.telephony_status !== 'Incomplete') call.task_status = 'Complete';
  await noteOnCall(open, {
    kind: 'Reviewed',
    waited_seconds: since && Math.round((+tx.now - +since) / SECOND),
  });
}

async function apply(open: OpenCall, changes: CallChanges): Promise<SurveyCall> {
  const { tx, call } = open;
  const wasClosed = call.task_status === 'Complete';
  if (wasClosed && changes.TaskStatus === 'Incomplete')
    throw badRequest('This call is closed, and cannot be opened again.', 'TaskStatus');
  await replan(open, changes);
  call.comments = changes.Comments ?? call.comments;
  await enterAnswers(open, changes);
  await setTelephony(open, changes.TelephonyStatus);
  if (changes.TaskStatus === 'Complete' && !wasClosed) await review(open);
  await saveAndSettle(open);
  return describeCall(tx, call);
}

export async function editCall(
  tx: AccountTx,
  nurse: Nurse,
  id: number,
  changes: CallChanges,
): Promise<SurveyCall> {
  const open = await openCall(tx, id, nurse.displayName);
  const { version, reviewed_at } = open.call;
  if ((changes.Version ?? version) !== version)
    throw conflict('Another team member has updated this survey call.', {
      Current: await describeCall(tx, open.call),
    });
  const saved = await apply(open, changes);
  const action = open.call.reviewed_at === reviewed_at ? 'surveyCall.updated' : 'surveyCall.reviewed';
  await auditCall(tx, nurse, action, open.call);
  return saved;
}

export async function addCall(
  tx: AccountTx,
  nurse: Nurse,
  given: CallChanges & { DischargePatientId: number; Confirmed?: PatientQuestion[] },
): Promise<SurveyCall> {
  const patient = await readPatient(tx, given.DischargePatientId, { lock: true });
  const program = await readProgram(tx);
  const [call_type, time_zone] = [given.CallType ?? 'Auto', program.zoneOf(patient.facility)];
  const send_at = timeAsked(given, time_zone);
  if (!send_at) throw badRequest('Send date and time are required', given.SendDate ? 'SendTime' : 'SendDate');
  if (call_type === 'Auto') {
    assertFuture(send_at, tx.now, time_zone);
    await assertNoOtherEpisodeCalls(tx, patient);
  }
  assertPassed(await obstacleToCalls(tx, program, patient.profile_id), given.Confirmed);
  const [defaultList = 0] = program.settings.ConfigurationData.DefaultSurveyQuestions[call_type];
  const list = await readList(tx, given.SurveyQuestionListId || defaultList);
  assertWritten(list);
  const call = await tx
    .insertInto('survey_call')
    .values({
      patient_id: patient.id,
      call_type,
      send_at,
      time_zone,
      list_id: list.SurveyQuestionListId,
      redial: given.RedialStrategy ?? 'NoRedials',
      next_at: call_type === 'Auto' ? send_at : null,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await auditCall(tx, nurse, 'surveyCall.created', call);
  const { Comments, SurveyCallContent, TelephonyStatus, TaskStatus } = given;
  const open = { tx, program, patient, call, by: nurse.displayName };
  return apply(open, { Comments, SurveyCallContent, TelephonyStatus, TaskStatus });
}

export async function removeCall(tx: AccountTx, nurse: Nurse, id: number): Promise<void> {
  const open = await openCall(tx, id, nurse.displayName);
  if (open.call.started_at)
    throw conflict('This call has started, so it stays on record. It can be cancelled if it is not over.');
  await tx.deleteFrom('survey_call').where('id', '=', id).execute();
  await auditCall(tx, nurse, 'surveyCall.deleted', open.call);
  await endIfDone(open);
}
