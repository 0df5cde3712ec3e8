import type { AccountTx } from '../../../core/database/database';
import { type Delivery, recordAnswer, writtenWords } from '../../delivery';
import type { CallEvent, Speech, Verb } from './verbs';

const MAX_PROMPTS = 3;

/** 0, unless an answer has taken it. */
const transferKey = ({ call }: Delivery) =>
  call?.responses?.some(({ Keypress }) => Keypress === '0') ? '*' : '0';

/** Its step is the number of the prompt. */
function askForKey(sent: Delivery, prompt: number): Verb[] {
  const { call, question, language } = sent;
  // Our own words are English, and an answer is in the language of its message.
  const gather = (call?.responses ?? []).map(({ Keypress, Response, spoken = Response }): Speech => {
    if (question?.isConfirmation) return { say: 'Press 1 to confirm that you got this message.' };
    const say = language === 'English' ? `Press ${Keypress} for ${spoken}.` : `${spoken}: ${Keypress}.`;
    return { say, language };
  });
  if (call?.transferTo)
    gather.push({ say: `To speak to someone, press ${transferKey(sent) === '*' ? 'star' : '0'}.` });
  return gather.length > 0 ? [{ gather, step: String(prompt), seconds: 6 }] : [];
}

/** The message comes before the choices, so that a key cannot cut it short. The closing is heard if no key comes. */
export function messageScript(sent: Delivery): Verb[] {
  const { call, opening, closing, language } = sent;
  const message = call?.recordingId ? { play: call.recordingId } : { say: writtenWords(sent), language };
  return [{ say: opening }, message, ...askForKey(sent, 1), { say: closing }];
}

/** A call that reads one message, and may take a key for an answer or a transfer. */
export async function hearMessageCall(
  tx: AccountTx,
  sent: Delivery,
  { step, keys }: CallEvent,
): Promise<Verb[]> {
  if (!step) return messageScript(sent);
  const { id, call, closing, sender } = sent;
  const choice = call?.responses?.find(({ Keypress }) => Keypress === keys);
  if (choice) {
    await recordAnswer(tx, id, choice, 'Keypress');
    return [{ say: `Thank you.${closing} Goodbye.` }];
  }
  if (call?.transferTo && keys === transferKey(sent)) {
    await recordAnswer(tx, id, { Keypress: keys, Response: 'Transferred' }, 'Keypress');
    return [{ dial: call.transferTo, callerId: sender }];
  }
  const prompt = Number(step);
  const again = [{ say: 'That key is not one of the choices.' }, ...askForKey(sent, prompt + 1)];
  return [...(prompt < MAX_PROMPTS ? again : []), { say: closing }];
}
