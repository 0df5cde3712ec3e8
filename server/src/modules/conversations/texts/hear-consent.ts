import { isStartWord, keywordOf } from '@hearthline/shared-api';
import type { AccountTx } from '../../../core/database/database';
import { liftStop, readStops, recordLikelyOptOut, recordStop, settleLikelyOptOut } from '../../people';
import { asksToStop } from './asks-to-stop';

/**
 * Acts on what a reply says about getting texts, and tells whether it was an opt-in or a likely opt-out.
 *
 * The carrier takes fewer spellings than we do. Where "Start please" lifts our STOP and not the carrier's, the
 * next text fails with the carrier's code, which records the STOP again.
 */
export async function hearConsent(
  tx: AccountTx,
  from: string,
  reply: { id: number; body: string },
): Promise<'opt-in' | 'likely-opt-out' | undefined> {
  const keyword = keywordOf(reply.body);
  if (keyword === 'stop') {
    await recordStop(tx, from, 'Text');
    return undefined;
  }
  if (keyword === 'start') {
    // YES undoes only the number's own STOP. After other words it may answer "Shall we take you off the list?".
    const isStart = isStartWord(reply.body);
    const wasHeld = isStart && (await settleLikelyOptOut(tx, from, 'Started'));
    const mayLift = isStart || !(await readStops(tx, [from])).get(from)?.is_from_staff;
    const wasStopped = mayLift && (await liftStop(tx, from));
    return wasHeld || wasStopped ? 'opt-in' : undefined;
  }
  if (!asksToStop(reply.body)) return undefined;
  await recordLikelyOptOut(tx, from, reply.id);
  return 'likely-opt-out';
}
