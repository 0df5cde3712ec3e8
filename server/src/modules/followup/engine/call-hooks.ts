import { toE164 } from '@hearthline/shared-api';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import twilio from 'twilio';
import * as v from 'valibot';
import { after, DAY } from '../../../core/clock';
import type { Config } from '../../../core/config';
import type { Context } from '../../../core/context';
import { type AccountTx, withinAccount } from '../../../core/database/database';
import { parseInput } from '../../../core/http/parse-input';
import { sayIn } from '../../../providers/speech';
import { signedByTwilio } from '../../../providers/twilio-webhook';
import { type CallStep, type IncomingCall, noteKeyPressed, withDelivery } from '../../delivery';
import { nextQuestion, noteOnCall, openCall } from '../calls/open-call';
import { isCalledOff, saveAndSettle } from '../patients/status';
import { type LiveProgram, readProgram } from '../program/read-program';
import { converse, readStep } from './dialogue';
import { dialoguePath, partiesOf } from './reach-out';

/** A survey that has started can be finished by calling back for this long, unless it has been reviewed. */
const OPEN_FOR = 7 * DAY;

const Params = v.object({ id: v.pipe(v.string(), v.uuid('The address names no call')) });
const WithKey = v.object({ Digits: v.pipe(v.string(), v.nonEmpty()) });
const Step = v.object({ step: v.optional(v.string(), '') });

async function openIfThere(tx: AccountTx, id: number | null | undefined, number: string) {
  const isThere =
    id && (await tx.selectFrom('survey_call').select('id').where('id', '=', id).executeTakeFirst());
  const open = isThere ? await openCall(tx, isThere.id) : undefined;
  const party = open && (await partiesOf(open, 'Voice')).find((one) => one.number === number);
  return open && party && { open, party };
}

/** The script of a call that we made. */
export function addDialogueHook(app: FastifyInstance, context: Context): void {
  const { config } = context;
  app.post(dialoguePath(':id'), signedByTwilio(config), async ({ params, query, body: fields }, reply) => {
    const [{ id }, { step }] = [parseInput(Params, params), parseInput(Step, query)];
    const response = new twilio.twiml.VoiceResponse();
    const stepUrl = (next: string) => `${config.publicUrl}${dialoguePath(id)}?step=${next}`;
    await withDelivery(context, id, async (tx, { survey_call_id, destination }) => {
      const found = await openIfThere(tx, survey_call_id, destination);
      if (!found) return sayIn(response, 'Sorry to have troubled you. Goodbye.', 'English');
      await converse(found.open, { config, party: found.party, step, fields, stepUrl, response });
      await saveAndSettle(found.open);
      if (v.is(WithKey, fields)) await noteKeyPressed(tx, id);
    });
    return reply.type('text/xml').send(response.toString());
  });
}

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

function forward({ settings, community }: LiveProgram, { response }: IncomingCall): void {
  const number = settings.ConfigurationData.ForwardNumber;
  const words = number
    ? 'Please hold while we connect you.'
    : 'Nobody answers this line, so please call the front desk.';
  sayIn(response, `This is ${community}. In an emergency, hang up and dial 9 1 1. ${words}`, 'English');
  if (number) response.dial(toE164(number));
}

/** Answers false if the call is none of follow-up's business. */
async function takeCallBack(
  tx: AccountTx,
  config: Config,
  incoming: IncomingCall,
  isShared: boolean,
): Promise<boolean> {
  const { from, sid, step, stepUrl, response } = incoming;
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
  const isForwarded = !isShared || Boolean(await isOnlyPatient());
  if (!found || (!step && isCalledOff(found.open))) {
    if (isForwarded) forward(program, incoming);
    return isForwarded;
  }
  const { open, party } = found;
  const { callSids = [] } = open.call.progress;
  if (!callSids.includes(sid)) {
    open.call.progress.callSids = [...callSids.slice(-9), sid];
    await noteOnCall(open, { kind: 'CallBack', value: from });
  }
  const otherwise = () =>
    isForwarded ? forward(program, incoming) : void response.redirect(stepUrl('other'));
  await converse(open, { ...incoming, config, party, otherwise });
  await saveAndSettle(open);
  return true;
}

/** A caller with an open survey is offered it. Any other is forwarded, or on a line that has another use goes to that. */
export const answerCallBack =
  (config: Config, otherUse?: CallStep): CallStep =>
  async (tx, incoming) => {
    const isTaken = await withinAccount(tx, incoming.accountId, (own) =>
      takeCallBack(own, config, incoming, Boolean(otherUse)),
    );
    if (!isTaken) await otherUse?.(tx, incoming);
  };
