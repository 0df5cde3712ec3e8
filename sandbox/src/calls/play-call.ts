import type { CallOrder } from '../carrier/orders';
import type { Call, CallStep } from '../carrier/traffic';
import { callParams, type Exchange, Interpreter } from './interpreter';
import type { Party } from './party';
import { CallFault } from './twiml';

const SPOKEN_CHARACTERS_PER_SECOND = 15;

const lengthOf = (step: CallStep) =>
  step.kind === 'said'
    ? step.text.length / SPOKEN_CHARACTERS_PER_SECOND
    : 'seconds' in step
      ? step.seconds
      : 0;

/** Runs a call's script to its end. */
export async function converse(call: Call, url: string | undefined, party: Party, exchange: Exchange) {
  try {
    await new Interpreter(call, party, exchange).run(url);
    if (call.status === 'in-progress' || call.status === 'ringing') call.status = 'completed';
  } catch (error) {
    if (!(error instanceof CallFault)) throw error;
    call.transcript.push({ kind: 'fault', text: error.message });
    call.errorCode = error.code;
    call.status = 'failed';
  }
  call.seconds = Math.ceil(call.transcript.reduce((sum, step) => sum + lengthOf(step), 0));
}

/** Takes a call that the portal placed from dialling to its end, and reports on it. */
export async function playCall(call: Call, order: CallOrder, party: Party, exchange: Exchange) {
  let reported = 0;
  async function report(event: string, more?: Record<string, string>) {
    if (!order.StatusCallbackEvent.includes(event)) return;
    await exchange.webhooks.notify(order.StatusCallback, {
      ...callParams(call, exchange.accountSid),
      SequenceNumber: String(reported++),
      ...more,
    });
  }

  await report('initiated', { CallStatus: 'initiated' });
  if (call.errorCode !== null) call.status = 'failed';
  else {
    call.status = 'ringing';
    await report('ringing');
    const answer = await party.answer();
    if (answer === 'busy' || answer === 'no-answer') call.status = answer;
    else {
      call.status = 'in-progress';
      call.answeredBy = answer;
      await report('answered');
      await converse(call, order.Url, party, exchange);
    }
  }
  call.seconds ??= 0;
  await report('completed');
}
