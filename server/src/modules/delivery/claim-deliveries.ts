import type { Channel } from '@hearthline/shared-api';
import { SegmentedMessage } from 'sms-segments-calculator';
import { after, DAY } from '../../core/clock';
import type { Config } from '../../core/config';
import type { Tx } from '../../core/database/database';
import type { Delivery } from './tables';

/** News that could not leave for this long is no longer news. */
export const EXPIRES_AFTER = DAY;

/** Unused time that a channel may make up for, so that the gaps between claims do not lower its rate. */
const CATCH_UP_MS = 100;

/** How long one message takes up its channel. */
function durationOf(channel: Channel, body: string, { settings }: Config): number {
  if (channel === 'SMS') return (1000 * new SegmentedMessage(body).segmentsCount) / settings.SMS_PER_SECOND;
  return channel === 'Voice' ? 1000 / settings.CALLS_PER_SECOND : 0;
}

export interface Claim {
  deliveries: Delivery[];
  /** Set when more are waiting, for which the pace has no room yet. */
  nextInMs?: number;
}

/** Marks as Sending the next rows that the channel's pace allows. Only after this commits may they be sent. */
export async function claimDeliveries(
  tx: Tx,
  config: Config,
  channel: Channel,
  limit: number,
): Promise<Claim> {
  const candidates = await tx
    .selectFrom('delivery')
    .select(['id', 'body'])
    .where('status', '=', 'Queued')
    .where('channel', '=', channel)
    .where('not_before', '<=', tx.now)
    .where('created_at', '>=', after(tx.now, -EXPIRES_AFTER))
    .orderBy('priority')
    .orderBy('position')
    .limit(limit)
    .forUpdate()
    .skipLocked()
    .execute();
  if (candidates.length === 0) return { deliveries: [] };

  const pace = await tx
    .selectFrom('send_pace')
    .select('free_at')
    .where('channel', '=', channel)
    .forUpdate()
    .executeTakeFirstOrThrow();
  const now = tx.now.getTime();
  let freeAt = Math.max(pace.free_at, now - CATCH_UP_MS);
  const ids: string[] = [];
  for (const { id, body } of candidates) {
    if (freeAt > now) break;
    ids.push(id);
    freeAt += durationOf(channel, body, config);
  }
  const nextInMs = ids.length < candidates.length ? Math.max(freeAt - now, CATCH_UP_MS / 4) : undefined;
  if (ids.length === 0) return { deliveries: [], nextInMs };

  await tx.updateTable('send_pace').set({ free_at: freeAt }).where('channel', '=', channel).execute();
  const { isSandbox } = channel === 'Email' ? config.smtp : config.twilio;
  const deliveries = await tx
    .updateTable('delivery')
    .set((row) => ({
      status: 'Sending',
      claimed_at: tx.now,
      attempts: row('attempts', '+', 1),
      is_sandbox: isSandbox,
    }))
    .where('id', 'in', ids)
    .returningAll()
    .execute();
  return { deliveries: deliveries.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)), nextInMs };
}
