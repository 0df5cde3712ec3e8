import { after, MINUTE } from '../../../core/clock';
import { withinAccount } from '../../../core/database/database';
import { countAttempt, forgiveAttempt } from '../../../core/throttle';
import type { IncomingCall, Line, Verb } from '../../conversations';
import { PIN_LENGTH, SESSION_LASTS } from './sessions';
import type { AccountTx, Tx } from '../tables';

const LONGEST_SECONDS = 300;

const askForPin = (opening: string): Verb[] => [
  {
    gather: [{ say: `${opening} Please enter the pin that is on your screen.` }],
    step: 'pin',
    keys: PIN_LENGTH,
    seconds: 15,
  },
  { say: 'No pin was entered. Goodbye.' },
];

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

async function takePin(tx: Tx, { accountId, from, sid, keys: pin }: IncomingCall): Promise<Verb[]> {
  // A caller's number can be forged, so the line has a limit of its own. A caller who is shut out does not use it up.
  const limits = [
    { key: `studio caller ${accountId} ${from}`, allowed: 5, windowMs: 15 * MINUTE },
    { key: `studio line ${accountId}`, allowed: 100, windowMs: 15 * MINUTE },
  ];
  for (const limit of limits) {
    if (await countAttempt(tx, limit))
      return [{ say: 'There have been too many wrong pins. Please try again later.' }];
  }
  if (!(await withinAccount(tx, accountId, (own) => claimPin(own, pin, sid))))
    return askForPin('That pin is wrong or has expired.');
  for (const limit of limits) await forgiveAttempt(tx, limit);
  return [
    { say: 'Record your message after the tone, then press the pound key.' },
    { record: { seconds: LONGEST_SECONDS }, step: 'recorded' },
    { say: 'Nothing was recorded. Please call again.' },
  ];
}

/** The recording studio's side of a call: the pin, the recording, goodbye. */
export const answerStudio: Line = async (tx, call) => {
  if (call.step === 'pin') return takePin(tx, call);
  if (call.step !== 'recorded' || !call.recordingUrl) return askForPin('Welcome to the recording studio.');
  const isKept = await withinAccount(tx, call.accountId, (own) =>
    own
      .updateTable('studio_session')
      .set({ carrier_url: call.recordingUrl })
      .where('call_sid', '=', call.sid)
      .returning('pin')
      .executeTakeFirst(),
  );
  const say = isKept
    ? 'Thank you. Your recording will appear on your screen.'
    : 'Another call has taken this pin.';
  return [{ say: `${say} Goodbye.` }];
};
