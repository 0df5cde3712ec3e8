import { sql } from 'kysely';
import { after } from '../../../core/clock';
import { hasRows } from '../../../core/database/read-rows';
import { keepFailed } from '../sending/attempts';
import { takeBackLandLines } from './land-line';
import { lockCause } from '../queue/locks';
import { pauseChannel, readPauseCode } from '../queue/pauses';
import { policyOf } from '../purposes';
import { type AccountTx, type Delivery, EXPIRES_AFTER } from '../tables';

/** When this many numbers or addresses in a row fail with one code that we do not know, the fault is our account's. */
const RUN_LENGTH = 5;
const LOOK_BACK = 200;

/** The latest failures with this one's code that have no other attempt between them. */
async function readRun(tx: AccountTx, { channel, error_code }: Delivery): Promise<Delivery[]> {
  const alike = await tx
    .selectFrom('delivery')
    .selectAll()
    .where('channel', '=', channel)
    .where('fault', '=', 'unknown')
    .where('error_code', '=', error_code)
    .where('status', '=', 'Failed')
    .where('created_at', '>', after(tx.now, -EXPIRES_AFTER))
    .orderBy('claimed_at', 'desc')
    .orderBy('position', 'desc')
    .limit(LOOK_BACK)
    .execute();
  const [latest, earliest] = [alike[0], alike.at(-1)];
  if (!latest || !earliest || alike.length < RUN_LENGTH) return [];
  const other = await tx
    .selectFrom('delivery')
    .select(['claimed_at', 'position'])
    .where(sql<boolean>`(claimed_at, position) < (${latest.claimed_at}, ${latest.position})`)
    .where('claimed_at', '>=', earliest.claimed_at)
    .where('created_at', '>', after(tx.now, -EXPIRES_AFTER))
    .where('channel', '=', channel)
    .where('status', 'in', ['Sending', 'Sent', 'Delivered', 'Answered', 'Voicemail', 'NoAnswer', 'Failed'])
    .where(sql<boolean>`(status <> 'Failed' or error_code is distinct from ${error_code})`)
    .orderBy('claimed_at', 'desc')
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst();
  const run = alike.filter(
    ({ claimed_at, position }) =>
      !other || (Number(claimed_at) - Number(other.claimed_at) || position - other.position) > 0,
  );
  return new Set(run.map(({ destination }) => destination)).size >= RUN_LENGTH ? run : [];
}

/** Whether somebody has acted on a row's failure, so that sending it after all could double a message. */
async function isReplaced(tx: AccountTx, failed: Delivery): Promise<boolean> {
  const { occurrence_id, first_occurrence_id, channel, profile_id, destination, position } = failed;
  if (policyOf(failed).isReplacedOnFailure) return true;
  const sentAgain = tx
    .selectFrom('delivery')
    .where('first_occurrence_id', '=', first_occurrence_id ?? occurrence_id)
    .where('occurrence_id', '!=', occurrence_id)
    .where('channel', '=', channel)
    .where('position', '>', position)
    .where('status', '!=', 'Skipped')
    .where(({ eb }) => eb('profile_id', '=', profile_id).or('destination', '=', destination));
  return hasRows(sentAgain);
}

/**
 * If a failure with an unknown code is part of a run, pauses the channel and keeps the whole run. Answers whether it
 * did. A message that fails in the same way after Resume starts no new run, or five bad numbers would stop the channel
 * for a day.
 */
export async function keepIfRun(
  tx: AccountTx,
  failed: Delivery,
  earlierCode: number | null,
): Promise<boolean> {
  const { channel, error, error_code: code } = failed;
  if (code === null) return false;
  const isUnderWay = (await readPauseCode(tx, channel)) === code;
  const run = isUnderWay ? [failed] : earlierCode === code ? [] : await readRun(tx, failed);
  if (run.length === 0) return false;

  const ids = run.map(({ id }) => id);
  await tx.updateTable('delivery').set({ fault: 'account' }).where('id', 'in', ids).execute();
  // The numbers may really be bad, so the pause's next try is made with a message that has had none.
  const queued = tx.selectFrom('delivery').where('channel', '=', channel).where('status', '=', 'Queued');
  const standsBack = await hasRows(queued.where('attempts', '=', 0));
  // Mobiles first, since a land line that is taken back is no longer to be kept.
  const takenBack: string[] = [];
  for (const one of run.toReversed()) {
    if (takenBack.includes(one.id) || (one.id !== failed.id && (await isReplaced(tx, one)))) continue;
    if (channel === 'Voice') await lockCause(tx, one);
    const landLines = channel === 'Voice' ? await takeBackLandLines(tx, one) : [];
    if (!landLines) continue;
    takenBack.push(...landLines);
    await keepFailed(tx, one, 'account', { standsBack: standsBack && one.priority > 0 });
  }
  // Last, since a claim also takes the channel's row after its sends' locks.
  const reason = `${RUN_LENGTH} messages in a row failed in the same way, so the fault is probably our account's. ${error}`;
  await pauseChannel(tx, channel, reason, { retries: run.every((one) => one.provider_id === null), code });
  return ids.includes(failed.id);
}
