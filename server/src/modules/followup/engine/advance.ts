import { WAITING_STATUSES } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import { after, HOUR, MINUTE } from '../../../core/clock';
import { hasRows } from '../../../core/database/read-rows';
import { lockDestination, type Outbox, postponeDelivery } from '../../delivery';
import { findPerson } from '../../people';
import { nextSlot, redialAt, withinHours } from '../calls/calling-hours';
import {
  cancelCall,
  finishCall,
  leaveToNurse,
  type OpenCall,
  openCall,
  saveCall,
  startCall,
} from '../calls/open-call';
import { IS_OVERTAKEN, OVERTAKEN } from '../calls/overtaken';
import { saveAndSettle } from '../patients/status';
import { stopAtDefaultWords } from './default-words';
import { nameOf, partiesOf, partyAt, reachOut, refusalOf } from './reach-out';
import { runDialogue, silenceOf } from './run-dialogue';
import type { AccountTx } from '../tables';

/** A call whose end the carrier has not reported by then is taken to be over. */
const LONGEST_CALL = HOUR;
const LATE = 15 * MINUTE;

/** A condition on `survey_call`: its time has come, or the call or text that it waits on has ended. */
export const IS_DUE = sql<boolean>`(next_at <= clock_now() or (delivery_id is not null and exists (
  select from published.delivery where delivery.id = survey_call.delivery_id
    and (status in ('Answered', 'Voicemail', 'NoAnswer', 'Failed', 'Skipped') or (channel = 'Voice' and status = 'Unknown' and check_at is null))
)))`;

export const findIfDue = (tx: AccountTx, id: number) =>
  tx.selectFrom('survey_call').selectAll().where('id', '=', id).where(IS_DUE).executeTakeFirst();

async function endRound(open: OpenCall): Promise<void> {
  const { tx, call, patient } = open;
  const { round = 0, mayRedial } = call.progress;
  if (!mayRedial) {
    const lacking = patient.communication === 'SMS' ? 'mobile number to text' : 'phone number to call';
    return leaveToNurse(open, call.problem || `There is no ${lacking}.`);
  }
  call.problem = '';
  const again =
    patient.communication === 'Voice' && redialAt(call.redial, round, call.send_at, tx.now, call.time_zone);
  if (!again) return finishCall(open, 'Missed call');
  call.progress = { ...call.progress, round: round + 1, tried: [], mayRedial: false };
  call.next_at = again;
}

/** Two patients may share a phone, and an answer must be about one of them. */
const isInUse = ({ tx, call, patient }: OpenCall, number: string) =>
  tx
    .selectFrom('survey_call')
    .innerJoin('published.delivery as delivery', 'delivery.id', 'survey_call.delivery_id')
    .select('survey_call.id')
    .where('survey_call.delivery_id', 'is not', null)
    .where('patient_id', '!=', call.patient_id)
    .where('destination', '=', number)
    .where('channel', '=', patient.communication)
    .executeTakeFirst();

/** Tries the next number of this round. */
async function tryNext(open: OpenCall, outbox: Outbox): Promise<unknown> {
  const { tx, call, patient, program } = open;
  const channel = patient.communication;
  const { tried = [] } = call.progress;
  call.delivery_id = null;
  if (!program.senderOf(patient.facility, channel))
    return leaveToNurse(open, 'The account has no phone number.');
  const untried = (await partiesOf(open, channel)).filter(({ destination }) => !tried.includes(destination));
  const party = untried.find((one) => !refusalOf(open, one));
  if (!party) {
    call.problem ||= untried.map((one) => `${nameOf(one)}: ${refusalOf(open, one)}.`).join(' ');
    return endRound(open);
  }
  await lockDestination(tx, party.destination);
  if (await isInUse(open, party.destination)) {
    call.next_at = withinHours(after(tx.now, LATE), call.time_zone);
    return;
  }
  call.progress = { ...call.progress, tried: [...tried, party.destination], repeats: 0 };
  call.problem = '';
  if (channel === 'SMS') return runDialogue(open, outbox, { type: 'turn', number: party.destination }, party);
  call.next_at = after(tx.now, LONGEST_CALL);
  call.delivery_id = await reachOut(open, outbox, party, { body: 'Follow-up call' });
}

/** Puts off what would now be outside calling hours. Returns whether it did. */
function waitsForHours({ tx, call }: OpenCall): boolean {
  const opening = withinHours(tx.now, call.time_zone);
  if (opening > tx.now) call.next_at = opening;
  return opening > tx.now;
}

/** After the call or text that it waited on has ended, or has had its time. */
async function afterAttempt(open: OpenCall, outbox: Outbox): Promise<unknown> {
  const { tx, call } = open;
  const attempt = tx
    .selectFrom('published.delivery as delivery')
    .selectAll()
    .where('id', '=', call.delivery_id);
  const sent = await attempt.executeTakeFirstOrThrow();
  const hasFailed = sent.status === 'Failed' || sent.status === 'Skipped';
  if (WAITING_STATUSES.includes(sent.status)) {
    // The queue is stalled. When it moves again, it must not be night.
    const opening = withinHours(after(tx.now, LATE), call.time_zone);
    if (opening > after(tx.now, LATE)) await postponeDelivery(tx, sent.id, opening);
    call.next_at = after(tx.now, LATE);
    return;
  }
  if (!hasFailed && (sent.channel === 'SMS' || sent.status === 'Sent')) {
    const until = after(sent.claimed_at ?? tx.now, sent.channel === 'Voice' ? LONGEST_CALL : silenceOf(call));
    if (until > tx.now) return void (call.next_at = until);
  }
  if (!(await makeWay(open))) return;
  if (sent.channel === 'SMS' && !hasFailed) {
    if (waitsForHours(open)) return;
    const party = await partyAt(open, 'SMS', sent.destination, sent.profile_id);
    // The reminder is not for somebody else who has the phone now, and has not said who they are.
    if (party?.contact.profileId === sent.profile_id)
      return runDialogue(open, outbox, { type: 'silence', number: party.destination }, party);
  }
  if (call.progress.confirmed) return finishCall(open, 'Partly answered');
  if (hasFailed) call.problem = sent.error || sent.note;
  else call.progress.mayRedial = true;
  call.delivery_id = null;
  // After downtime, the next number waits for the morning.
  if (after(sent.claimed_at ?? tx.now, LATE) < tx.now && waitsForHours(open)) return;
  await tryNext(open, outbox);
}

const giveUp = (open: OpenCall) =>
  finishCall(open, open.call.progress.confirmed ? 'Partly answered' : 'Missed call');

/** Resolves with whether the call may start, or be tried again. One patient has one automatic call under way. */
async function makeWay(open: OpenCall): Promise<boolean> {
  const { tx, call } = open;
  const others = tx
    .selectFrom('survey_call')
    .selectAll()
    .where('patient_id', '=', call.patient_id)
    .where('id', '!=', call.id)
    .where('call_type', '=', 'Auto');
  if (await hasRows(tx.selectFrom('survey_call').where('id', '=', call.id).where(IS_OVERTAKEN))) {
    if (call.started_at) await giveUp(open);
    else await cancelCall(open, OVERTAKEN);
    return false;
  }
  const underWay = others.where('started_at', 'is not', null).where('telephony_status', '=', 'Incomplete');
  for (const earlier of (await underWay.execute()).map((one) => ({ ...open, call: one }))) {
    await giveUp(earlier);
    await saveCall(earlier);
  }
  return true;
}

async function step(open: OpenCall, outbox: Outbox): Promise<unknown> {
  const { tx, call } = open;
  if (call.delivery_id) return afterAttempt(open, outbox);
  // A call-back that broke off.
  if (call.progress.confirmed) return finishCall(open, 'Partly answered');
  // A time that a nurse chose holds at any hour. What is merely late waits for the day.
  const isLate = after(call.next_at ?? tx.now, LATE) < tx.now;
  if (isLate && waitsForHours(open)) {
    if (!call.started_at) call.next_at = nextSlot(tx.now, call.time_zone);
    return;
  }
  if (!(await makeWay(open))) return;
  if (await stopAtDefaultWords(open, open.patient.communication)) return;
  await startCall(open);
  return tryNext(open, outbox);
}

/** Takes an automatic call one step on, if one is due. Doing it again changes nothing. */
export async function advanceCall(tx: AccountTx, outbox: Outbox, id: number): Promise<void> {
  if (!(await findIfDue(tx, id))) return;
  const open = await openCall(tx, id);
  // It may have moved on while this waited for the patient's lock.
  if (!(await findIfDue(tx, id))) return;
  if (await findPerson(tx, open.patient.profile_id)) await step(open, outbox);
  else await leaveToNurse(open, "The patient's profile has been deleted.");
  await saveAndSettle(open);
}
