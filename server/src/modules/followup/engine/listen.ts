// Finds the survey and the person that a text or a call is about, and tells the dialogue.
import { sql } from 'kysely';
import { after, DAY } from '../../../core/clock';
import { withinAccount } from '../../../core/database/database';
import {
  type CallEvent,
  type HeardText,
  type IncomingCall,
  keepPrivate,
  registerCallClaim,
  registerDialogue,
  registerLine,
  type Verb,
} from '../../conversations';
import type { Delivery, Outbox } from '../../delivery';
import { ownersOf } from '../../people';
import { openCall, takesAnswers } from '../calls/open-call';
import { isCalledOff, saveAndSettle } from '../patients/status';
import { readProgram } from '../program/read-program';
import { PURPOSES } from '../purposes';
import { readStep } from './dialogue/by-phone';
import type { CallStep } from './dialogue/state';
import { forwarding } from './dialogue/wording';
import { partyAt, refusalOf } from './reach-out';
import { runDialogue } from './run-dialogue';
import type { AccountTx } from '../tables';

/** A survey that has started can be finished by calling back for this long, unless it has been reviewed. */
const OPEN_FOR = 7 * DAY;

/** The survey and the number, and whom we asked there unless it is they who call. */
type Exchange = Pick<Delivery, 'survey_call_id' | 'destination'> & { profile_id?: string };

/** A patient may have been deleted since, or the number changed. */
async function findSurvey(
  tx: AccountTx,
  channel: 'Voice' | 'SMS',
  { survey_call_id: id, destination, profile_id }: Exchange,
) {
  const call = await tx.selectFrom('survey_call').select('id').where('id', '=', id).executeTakeFirst();
  const open = call && (await openCall(tx, call.id));
  return { open, party: open && (await partyAt(open, channel, destination, profile_id)) };
}

async function hearText(tx: AccountTx, { sent, choice, body }: HeardText, outbox: Outbox): Promise<boolean> {
  const number = sent.destination;
  const { open, party } = await findSurvey(tx, 'SMS', sent);
  if (!open) return false;
  await keepPrivate(tx, number);
  // A question that has yet to leave has not been asked, nor has one that was for somebody else.
  const topic =
    sent.claimed_at && party?.contact.profileId === sent.profile_id ? sent.question?.topic : undefined;
  const effects = await runDialogue(open, outbox, { type: 'text', number, body, topic, choice }, party);
  await saveAndSettle(open);
  return !effects.some((effect) => effect.do === 'alert');
}

/** Resolves with undefined when this number has no part in that survey. */
async function talk(
  tx: AccountTx,
  outbox: Outbox,
  exchange: Exchange,
  event: CallEvent & Pick<CallStep, 'incoming'>,
): Promise<Verb[] | undefined> {
  const { open, party } = await findSurvey(tx, 'Voice', exchange);
  if (!open || !party || refusalOf(open, party)) return undefined;
  if (event.incoming && !event.step && isCalledOff(open)) return undefined;
  const step = { ...event, ...readStep(event.step), type: 'call', number: exchange.destination } as const;
  const effects = await runDialogue(open, outbox, step, party);
  await saveAndSettle(open);
  return effects.flatMap((effect) => (effect.do === 'speak' ? effect.verbs : []));
}

/** Of each patient's surveys, only the latest can be taken up. */
async function openSurveyOf(tx: AccountTx, patients: { id: number }[]): Promise<number | null> {
  const calls = await tx
    .selectFrom('survey_call')
    .selectAll()
    .where(sql<boolean>`patient_id = any(${patients.map(({ id }) => id)}::integer[])`)
    .where('call_type', '=', 'Auto')
    .where('started_at', '>', after(tx.now, -OPEN_FOR))
    .orderBy('started_at', 'desc')
    .execute();
  const latest = calls.filter((call) => call === calls.find((one) => one.patient_id === call.patient_id));
  return latest.find(takesAnswers)?.id ?? null;
}

/** A caller with an open survey is offered it. Any other is forwarded, or on a line that has another use goes to that. */
async function takeCallBack(tx: AccountTx, outbox: Outbox, call: IncomingCall): Promise<Verb[] | undefined> {
  const { from, sid, step, line } = call;
  const { account, callBackNumber, community, settings } = await readProgram(tx);
  const owners = await ownersOf(tx, from);
  const ids = owners.map(({ contact }) => contact.profileId);
  const patients = await tx
    .selectFrom('patient')
    .select('id')
    .where(sql<boolean>`profile_id = any(${ids}::text[]) or contact_id = any(${ids}::text[])`)
    .execute();
  const isOnRoster = owners.some(
    ({ contact, phone }) => contact.isOnRoster && !contact.archiveReason && phone !== 'Other',
  );
  const isOnlyPatient = patients.length > 0 && !isOnRoster;
  const isForwarded = line === 'followup' || (callBackNumber === account.phone_number && isOnlyPatient);
  const forward = isForwarded ? forwarding(community, settings.ConfigurationData.ForwardNumber) : undefined;
  const survey_call_id = step ? readStep(step).callId : await openSurveyOf(tx, patients);
  const incoming = { sid, otherwise: forward ?? [{ redirect: 'other' }] };
  return (await talk(tx, outbox, { survey_call_id, destination: from }, { ...call, incoming })) ?? forward;
}

export function listenToPatients(outbox: Outbox): void {
  registerDialogue(PURPOSES, {
    hearText,
    hearCall: async (tx, sent, event) =>
      (await talk(tx, outbox, sent, event)) ?? [{ say: 'Sorry to have troubled you. Goodbye.' }],
  });
  registerCallClaim('account', (tx, call) => takeCallBack(tx, outbox, call));
  registerLine('followup', (tx, call) =>
    withinAccount(tx, call.accountId, async (own) => (await takeCallBack(own, outbox, call)) ?? []),
  );
}
