import { sql } from 'kysely';
import { after, DAY } from '../../../core/clock';
import { type AccountTx, withinAccount } from '../../../core/database/database';
import { type CallClaim, type Dialogue, type Line, type Verb } from '../../conversations';
import { nextQuestion, noteOnCall, openCall } from '../calls/open-call';
import { isCalledOff, saveAndSettle } from '../patients/status';
import { type LiveProgram, readProgram } from '../program/read-program';
import { converse, readStep } from './dialogue';
import { partiesOf } from './reach-out';

/** A survey that has started can be finished by calling back for this long, unless it has been reviewed. */
const OPEN_FOR = 7 * DAY;

async function openIfThere(tx: AccountTx, id: number | null | undefined, number: string) {
  const isThere =
    id && (await tx.selectFrom('survey_call').select('id').where('id', '=', id).executeTakeFirst());
  const open = isThere ? await openCall(tx, isThere.id) : undefined;
  const party = open && (await partiesOf(open, 'Voice')).find((one) => one.number === number);
  return open && party && { open, party };
}

/** The script of a call that we made. */
export const hearCall: Dialogue['hearCall'] = async (tx, { survey_call_id, destination }, event) => {
  const found = await openIfThere(tx, survey_call_id, destination);
  if (!found) return [{ say: 'Sorry to have troubled you. Goodbye.' }];
  const response: Verb[] = [];
  await converse(found.open, { ...event, party: found.party, response });
  await saveAndSettle(found.open);
  return response;
};

/** A condition on `patient`. */
const hasNumber = (
  number: string,
) => sql<boolean>`(${number} <> '' and (additional_phone = ${number} or exists (
  select from profile where profile.id in (patient.profile_id, patient.contact_id) and ${number} in (mobile_phone, land_line))))`;

async function openSurveyOf(tx: AccountTx, number: string): Promise<number | undefined> {
  const latest = await tx
    .selectFrom('survey_call')
    .selectAll()
    .where('patient_id', 'in', tx.selectFrom('patient').select('id').where(hasNumber(number)))
    .where('call_type', '=', 'Auto')
    .where('started_at', '>', after(tx.now, -OPEN_FOR))
    .orderBy('started_at', 'desc')
    .execute();
  return latest.find(
    (call) =>
      call === latest.find(({ patient_id }) => patient_id === call.patient_id) &&
      nextQuestion(call) &&
      (call.telephony_status === 'Incomplete' || (call.telephony_status === 'Complete' && call.review_since)),
  )?.id;
}

function forward({ settings, community }: LiveProgram): Verb[] {
  const number = settings.ConfigurationData.ForwardNumber;
  const words = number
    ? 'Please hold while we connect you.'
    : 'Nobody answers this line, so please call the front desk.';
  const say = `This is ${community}. In an emergency, hang up and dial 9 1 1. ${words}`;
  return number ? [{ say }, { dial: number }] : [{ say }];
}

/** A caller with an open survey is offered it. Any other is forwarded, or on a line that has another use goes to that. */
export const takeCallBack: CallClaim = async (tx, incoming) => {
  const { from, sid, step, line } = incoming;
  const program = await readProgram(tx);
  const found = await openIfThere(tx, step ? readStep(step)?.callId : await openSurveyOf(tx, from), from);
  const isOnlyPatient = async () =>
    program.callBackNumber === program.account.phone_number &&
    (await tx.selectFrom('patient').select('id').where(hasNumber(from)).executeTakeFirst()) &&
    !(await tx
      .selectFrom('profile')
      .select('id')
      .where(sql<boolean>`is_on_roster and archived_at is null and ${from} in (mobile_phone, land_line)`)
      .executeTakeFirst());
  const isForwarded = line === 'followup' || Boolean(await isOnlyPatient());
  if (!found || (!step && isCalledOff(found.open))) return isForwarded ? forward(program) : undefined;
  const { open, party } = found;
  const { callSids = [] } = open.call.progress;
  if (!callSids.includes(sid)) {
    open.call.progress.callSids = [...callSids.slice(-9), sid];
    await noteOnCall(open, { kind: 'CallBack', value: from });
  }
  const response: Verb[] = [];
  const otherwise = () => void response.push(...(isForwarded ? forward(program) : [{ redirect: 'other' }]));
  await converse(open, { ...incoming, party, response, otherwise });
  await saveAndSettle(open);
  return response;
};

export const answerCallBack: Line = async (tx, call) =>
  (await withinAccount(tx, call.accountId, (own) => takeCallBack(own, call))) ?? [];
