import { formatPhone } from '@hearthline/shared-api';
import { CHANNEL_MESSAGES, type PausedChannel } from '@hearthline/shared-api/delivery';
import type { Channel } from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import { after, MINUTE } from '../../../core/clock';
import { doNothing } from '../../../core/database/clauses';
import { hasRows } from '../../../core/database/read-rows';
import { type AuditActor, HEARTHLINE, recordAudit } from '../../audit';
import { tellAdmins } from '../../identity';
import { lockFailures } from './locks';
import { type AccountTx, type Delivery, EXPIRES_AFTER } from '../tables';

export const RETRY_AFTER = 5 * MINUTE;
const HOW_TO_RESUME = 'Once the cause is mended, choose Resume in the top bar.';

/**
 * A refusal at the door costs nobody their message, so such a pause is tried again by itself. One that is
 * reported only after the message is gone waits for an Admin, whatever is refused meanwhile.
 */
export async function pauseChannel(
  tx: AccountTx,
  channel: Channel,
  reason: string,
  { retries, code }: { retries: boolean; /** The unknown code whose run is the cause. */ code?: number },
): Promise<void> {
  await tx.insertInto('account_channel').values({ channel }).onConflict(doNothing).execute();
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
      pause_code: code ?? null,
      retry_at: retries ? after(tx.now, RETRY_AFTER) : null,
    })
    .where('channel', '=', channel)
    .execute();
  if (before.paused_at) return;

  await recordAudit(tx, HEARTHLINE, { action: 'channel.paused', subject: channel, details: { reason } });
  await tellAdmins(tx, {
    subject: `${CHANNEL_MESSAGES[channel]} are paused`,
    text: `${reason} Messages wait for up to 24 hours, and emergencies are still tried. ${HOW_TO_RESUME}`,
    path: '/calendar',
  });
}

export async function readPauseCode(tx: AccountTx, channel: Channel): Promise<number | null | undefined> {
  const state = tx.selectFrom('account_channel').select('pause_code').where('channel', '=', channel);
  return (await state.executeTakeFirst())?.pause_code;
}

/** The messages that wait because their own sender was refused. */
const heldForSender = (tx: AccountTx) =>
  tx.selectFrom('delivery').where('fault', '=', 'sender').where('status', 'in', ['Queued', 'Sending']);

const isFrom = (sender: string) => sql<boolean>`lower(sender) = lower(${sender})`;

/** Puts off the messages from a From address or a caller ID that the provider refuses, and no others. */
export async function holdSender(
  tx: AccountTx,
  { id, channel, sender }: Delivery,
  reason: string,
): Promise<void> {
  await lockFailures(tx, channel);
  const refusedBefore = tx
    .selectFrom('delivery')
    .where('channel', '=', channel)
    .where('fault', '=', 'sender')
    .where(isFrom(sender))
    .where('created_at', '>', after(tx.now, -EXPIRES_AFTER))
    // One that has bounced is marked already, and one that is refused again was marked before.
    .where(({ eb }) => eb('id', '!=', id).or('status', '!=', 'Failed'));
  const isKnown = await hasRows(refusedBefore);
  const waiting = tx
    .selectFrom('delivery')
    .select('id')
    .where('channel', '=', channel)
    .where(sql<boolean>`status in ('Queued', 'Held') and priority > 0`)
    .where(isFrom(sender))
    .where('not_before', '<=', tx.now);
  await tx
    .updateTable('delivery')
    .set({ not_before: after(tx.now, RETRY_AFTER), fault: 'sender', error: reason })
    .where('id', 'in', waiting.forUpdate().skipLocked())
    .execute();
  if (isKnown) return;

  const details = { sender, reason };
  await recordAudit(tx, HEARTHLINE, { action: 'channel.paused', subject: channel, details });
  await tellAdmins(tx, {
    subject: `${CHANNEL_MESSAGES[channel]} from ${formatPhone(sender)} are paused`,
    text: `${reason} They wait for up to 24 hours, and those from other senders still go. ${HOW_TO_RESUME}`,
    path: '/calendar',
  });
}

/** `claimedAt` is for a message that has got through: only one that left during the pause shows that it is over. */
export async function resume(
  tx: AccountTx,
  channel: Channel,
  actor: AuditActor = HEARTHLINE,
  claimedAt?: Date,
): Promise<void> {
  const wasPaused = await tx
    .updateTable('account_channel')
    .set({ paused_at: null, pause_reason: '', pause_code: null, retry_at: null })
    .where('channel', '=', channel)
    .where(
      claimedAt
        ? sql<boolean>`paused_at < ${claimedAt} and retry_at is not null`
        : sql<boolean>`paused_at is not null`,
    )
    .returning('channel')
    .executeTakeFirst();
  const isByAdmin = !claimedAt;
  const held = heldForSender(tx).where('channel', '=', channel);
  if (!wasPaused && !(isByAdmin && (await hasRows(held)))) return;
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
  await recordAudit(tx, actor, { action: 'channel.resumed', subject: channel });
}

export async function listPauses(tx: AccountTx): Promise<PausedChannel[]> {
  const waiting = sql<number>`(select count(*) from delivery where channel = account_channel.channel and (status = 'Queued' or (status = 'Held' and not_before <= ${tx.now})))`;
  const paused = await tx
    .selectFrom('account_channel')
    .selectAll()
    .select(waiting.as('waiting'))
    .where('paused_at', 'is not', null)
    .orderBy('channel')
    .execute();
  const senders = await heldForSender(tx)
    .select(({ fn }) => [
      'channel',
      'sender',
      fn.max('error').as('reason'),
      fn.min('created_at').as('since'),
      fn.min('not_before').as('retry_at'),
      fn.countAll<number>().as('waiting'),
    ])
    .groupBy(['channel', 'sender'])
    .orderBy('sender')
    .execute();
  return [
    ...paused.map(({ channel, pause_reason, paused_at, retry_at, waiting }) => ({
      Channel: channel,
      Sender: null,
      Reason: pause_reason,
      PausedAt: (paused_at ?? tx.now).toISOString(),
      RetryAt: retry_at?.toISOString() ?? null,
      Waiting: waiting,
    })),
    ...senders.map(({ channel, sender, reason, since, retry_at, waiting }) => ({
      Channel: channel,
      Sender: sender,
      Reason: reason,
      PausedAt: since.toISOString(),
      RetryAt: retry_at.toISOString(),
      Waiting: waiting,
    })),
  ];
}
