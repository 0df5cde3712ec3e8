import * as v from 'valibot';
import { after, MINUTE } from '../../../core/clock';
import { type AccountTx, type Tx, withinAccount } from '../../../core/database/database';
import { parseInput } from '../../../core/http/parse-input';
import { countAttempt, forgiveAttempt } from '../../../core/throttle';
import { sayIn } from '../../../providers/speech';
import type { CallStep, IncomingCall } from '../../delivery';
import { PIN_LENGTH, SESSION_LASTS } from './sessions';

const LONGEST_SECONDS = 300;
const text = v.optional(v.string(), '');
const Fields = v.object({ Digits: text, RecordingUrl: text });

function askForPin({ response, stepUrl }: IncomingCall, opening: string): void {
  sayIn(
    response.gather({ numDigits: PIN_LENGTH, timeout: 15, action: stepUrl('pin') }),
    `${opening} Please enter the pin that is on your screen.`,
    'English',
  );
  sayIn(response, 'No pin was entered. Goodbye.', 'English');
}

/** A pin belongs to the first call that keys it, or to a later one if that call left no recording. */
function claimPin(tx: AccountTx, pin: string, call_sid: string) {
  return tx
    .updateTable('studio_session')
    .set({ call_sid, expires_at: after(tx.now, SESSION_LASTS) })
    .where('pin', '=', pin)
    .where('expires_at', '>', tx.now)
    .where('carrier_url', 'is', null)
    .returning('pin')
    .executeTakeFirst();
}

async function takePin(tx: Tx, call: IncomingCall, pin: string): Promise<void> {
  const { accountId, from, sid, response, stepUrl } = call;
  // A caller's number can be forged, so the line has a limit of its own. A caller who is shut out does not use it up.
  const limits = [
    { key: `studio caller ${accountId} ${from}`, allowed: 5, windowMs: 15 * MINUTE },
    { key: `studio line ${accountId}`, allowed: 100, windowMs: 15 * MINUTE },
  ];
  for (const limit of limits) {
    if (await countAttempt(tx, limit))
      return sayIn(response, 'There have been too many wrong pins. Please try again later.', 'English');
  }
  if (!(await withinAccount(tx, accountId, (own) => claimPin(own, pin, sid))))
    return askForPin(call, 'That pin is wrong or has expired.');
  for (const limit of limits) await forgiveAttempt(tx, limit);
  sayIn(response, 'Record your message after the tone, then press the pound key.', 'English');
  response.record({ action: stepUrl('recorded'), finishOnKey: '#', maxLength: LONGEST_SECONDS });
  sayIn(response, 'Nothing was recorded. Please call again.', 'English');
}

/** The recording studio's side of a call: the pin, the recording, goodbye. */
export const answerStudio: CallStep = async (tx, call) => {
  const { Digits, RecordingUrl } = parseInput(Fields, call.fields);
  if (call.step === 'pin') return takePin(tx, call, Digits);
  if (call.step !== 'recorded' || !RecordingUrl) return askForPin(call, 'Welcome to the recording studio.');
  const isKept = await withinAccount(tx, call.accountId, (own) =>
    own
      .updateTable('studio_session')
      .set({ carrier_url: RecordingUrl })
      .where('call_sid', '=', call.sid)
      .returning('pin')
      .executeTakeFirst(),
  );
  sayIn(
    call.response,
    isKept
      ? 'Thank you. Your recording will appear on your screen. Goodbye.'
      : 'Another call has taken this pin. Goodbye.',
    'English',
  );
};
