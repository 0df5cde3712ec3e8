import type { SurveyCall } from '@hearthline/shared-api/followup';
import { sql } from 'kysely';
import { dayOf, timeOf } from '../../../core/wall-clock';
import { callsOf } from '../patients/status';
import { readProgram } from '../program/read-program';
import { scriptFor } from '../questions/question-items';
import type { AccountTx, Script, StoredCall } from '../tables';

function describe(call: StoredCall, script: Script | null): SurveyCall {
  const { id, time_zone: zone } = call;
  return {
    SurveyCallId: id,
    DischargePatientId: call.patient_id,
    WellnessCheckId: call.started_at && id,
    SurveyQuestionListId: call.list_id,
    SurveyQuestionListName: script?.name ?? '',
    SendDateTimeUtc: call.send_at.toISOString(),
    SendDate: dayOf(call.send_at, zone),
    SendTime: timeOf(call.send_at, zone),
    TimeZone: zone,
    CallType: call.call_type,
    TelephonyStatus: call.telephony_status,
    TaskStatus: call.task_status,
    HasStarted: call.started_at !== null,
    NextAttemptUtc:
      call.started_at && call.next_at && !call.delivery_id && !call.progress.confirmed
        ? call.next_at.toISOString()
        : null,
    ReviewRequired: call.review_since !== null,
    Reasons: call.reasons,
    Problem: call.problem,
    ReviewedBy: call.reviewed_by,
    ReviewedDateUtc: call.reviewed_at?.toISOString() ?? null,
    Comments: call.comments,
    TransactionCount: call.attempts,
    TransferTransactions: Number(call.reasons.includes('Transferred')),
    RedialStrategy: call.redial,
    Greeting: script?.greeting.voice ?? '',
    SurveyCallContent: (script?.questions ?? []).map(({ answer, flags, ...question }, at) => ({
      ContentId: question.id,
      SurveyCallId: id,
      Name: `Question ${at + 1}`,
      MessageContent: question.voice,
      Ordinal: at + 1,
      ResponseType: question.type,
      SurveyResponse: answer ?? null,
      FlaggedResponses: flags,
      IsFlagged: flags.includes(answer ?? ''),
    })),
    Farewell: script?.farewell.voice ?? '',
    Version: call.version,
  };
}

export async function describeCalls(tx: AccountTx, calls: StoredCall[]): Promise<SurveyCall[]> {
  const { community } = await readProgram(tx);
  const patients = await tx
    .selectFrom('patient')
    .select(['id', 'first_name', 'last_name'])
    .where(sql<boolean>`id = any(${calls.map(({ patient_id }) => patient_id)}::integer[])`)
    .execute();
  const previews = new Map<string, Script>();
  const described = [];
  for (const call of calls) {
    const key = `${call.patient_id} ${call.list_id}`;
    const patient = patients.find(({ id }) => id === call.patient_id);
    if (!call.script && call.list_id && patient && !previews.has(key))
      previews.set(key, await scriptFor(tx, call.list_id, patient, community));
    described.push(describe(call, call.script ?? previews.get(key) ?? null));
  }
  return described;
}

export const describeCall = async (tx: AccountTx, call: StoredCall) =>
  (await describeCalls(tx, [call]))[0] as SurveyCall;

export const describeCallsOf = async (tx: AccountTx, patientId: number) =>
  describeCalls(tx, await callsOf(tx, patientId));
