import { type Channel, CHANNEL_MESSAGES, type PausedChannel } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { after, MINUTE } from '../../core/clock';
import type { AccountTx } from '../../core/database/database';
import { type Doer, recordAudit } from '../audit';
import { tellAdmins } from '../identity';

const RETRY_AFTER = 5 * MINUTE;
const SERVER = { userName: 'Hearthline' };

/**
 * A refusal at the door costs nobody their message, so such a pause is tried again by itself. One that is
 * reported only after the message is gone waits for an Admin, whatever is refused meanwhile.
 */
export async function pauseChannel(
  tx: AccountTx,
  channel: Channel,
  reason: string,
  retries: boolean,
): Promise<void> {
  await tx
    .insertInto('account_channel')
    .values({ channel })
    .onConflict((clash) => clash.doNothing())
    .execute();
  const before = await tx
    .selectFrom('account_channel')
    .selectAll()
    .where('channel', '=', channel)
    .forUpdate()
    .executeTakeFirstOrThrow();
  if (retries && before.paused_at && !before.retry_at) return;
  await tx
    .updateTable('account_channel')
    .set({
      paused_at: before.paused_at ?? tx.now,
      pause_reason: reason,
      retry_at: retries ? after(tx.now, RETRY_AFTER) : null,
    })
    .where('channel', '=', channel)
    .execute();
  if (before.paused_at) return;

  await recordAudit(tx, SERVER, { action: 'channel.paused', subject: channel, details: { reason } });
  await tellAdmins(tx, {
    subject: `${CHANNEL_MESSAGES[channel]} are paused`,
    text: `${reason} Messages wait for up to 24 hours, and emergencies are still tried. Once the cause is mended, choose Resume in the top bar.`,
    path: '/calendar',
  });
}

/** `claimedAt` is for a message that has got through: only one that left during the pause shows that it is over. */
export async function resume(
  tx: AccountTx,
  channel: Channel,
  doer: Doer = SERVER,
  claimedAt?: Date,
): Promise<void> {
  const wasPaused = await tx
    .updateTable('account_channel')
    .set({ paused_at: null, pause_reason: '', retry_at: null })
    .where('channel', '=', channel)
    .where(
      claimedAt
        ? sql<boolean>`paused_at < ${claimedAt} and retry_at is not null`
        : sql<boolean>`paused_at is not null`,
    )
    .returning('channel')
    .executeTakeFirst();
  if (!wasPaused) return;
  const refused = tx
    .selectFrom('delivery')
    .select('id')
    .where('channel', '=', channel)
    .where('status', '=', 'Queued')
    .where('not_before', '>', tx.now);
  await tx
    .updateTable('delivery')
    .set({ not_before: tx.now })
    .where('id', 'in', refused.forUpdate().skipLocked())
    .execute();
  await recordAudit(tx, doer, { action: 'channel.resumed', subject: channel });
}

export async function listPauses(tx: AccountTx): Promise<PausedChannel[]> {
  const paused = await tx
    .selectFrom('account_channel')
    .selectAll()
    .select(
      sql<number>`(select count(*) from delivery where channel = account_channel.channel and status in ('Queued', 'Held'))`.as(
        'waiting',
      ),
    )
    .where('paused_at', 'is not', null)
    .orderBy('channel')
    .execute();
  return paused.map(({ channel, pause_reason, paused_at, retry_at, waiting }) => ({
    Channel: channel,
    Reason: pause_reason,
    PausedAt: (paused_at ?? tx.now).toISOString(),
    RetryAt: retry_at?.toISOString() ?? null,
    Waiting: waiting,
  }));
}
