import type { Channel } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { after, SECOND } from '../../../core/clock';
import type { Config } from '../../../core/config';
import { withinAccount } from '../../../core/database/database';
import { isOutage } from '../../../core/database/outage';
import { hasRows } from '../../../core/database/read-rows';
import { checkAgain } from './check-again';
import { lockQueue } from './locks';
import { millisecondsFor, segmentsOf } from './pace';
import { RETRY_AFTER } from './pauses';
import { type Delivery, EXPIRES_AFTER, type Tx, UNSENT } from '../tables';

/** Unused time that a channel may make up for, so that the gaps between claims do not lower its rate. */
const CATCH_UP_MS = 100;
/** A channel that was free for this long starts anew. It first earns the time to catch up with, so it is never ahead. */
const IDLE_AFTER_MS = 1000;
/** A time that was stamped further ahead than this came from a clock that has been set back since. */
const CLOCK_SLACK = 3 * SECOND;

/** A condition on `delivery`. A wait that was reckoned by a fast clock is not kept, though a do-not-call window is. */
const isDue = ({ now }: Tx) =>
  sql<boolean>`(not_before <= ${now} or (status = 'Queued' and coalesce(claimed_at, created_at) > ${after(now, CLOCK_SLACK)}))`;

export interface Claim {
  deliveries: Delivery[];
  /** Set when more are waiting. */
  nextInMs?: number;
}

/** The last check failed for one of these rows, so none was claimed. */
export class UncheckedRows extends Error {
  constructor(
    readonly deliveries: Delivery[],
    cause: unknown,
  ) {
    super('The last check before sending failed', { cause });
  }
}

/** By priority, then one from each account in turn. A paused channel offers only its emergencies. */
async function nextInLine(
  tx: Tx,
  channel: Channel,
  limit: number,
  onlyEmergencies: boolean,
): Promise<Delivery[]> {
  const { rows } = await sql<Delivery>`
    select waiting.* from published.account
    left join account_channel state on state.account_id = account.id and state.channel = ${channel}
    cross join lateral (
      select * from delivery
      where channel = ${channel} and account_id = account.id and status in ('Queued', 'Held')
        and ${isDue(tx)} and created_at >= ${after(tx.now, -EXPIRES_AFTER)}
        and priority <= case when
          state.paused_at is null or state.retry_at not between ${after(tx.now, 1)} and ${after(tx.now, RETRY_AFTER + CLOCK_SLACK)}
        then ${sql.lit(onlyEmergencies ? 0 : 32767)} else 0 end
      order by priority, position
      limit ${limit}
    ) waiting
    order by priority, row_number() over (partition by account.id, priority order by position), state.last_turn nulls first, account.id
    limit ${limit}
  `.execute(tx);
  return rows;
}

async function noteTurns(tx: Tx, channel: Channel, taken: Delivery[], turnsBefore: number): Promise<void> {
  const turns = new Map(taken.map(({ account_id }, at) => [account_id, turnsBefore + at + 1]));
  await tx
    .insertInto('account_channel')
    .values([...turns].map(([account_id, last_turn]) => ({ account_id, channel, last_turn })))
    .onConflict((clash) =>
      clash.columns(['account_id', 'channel']).doUpdateSet({ last_turn: sql`excluded.last_turn` }),
    )
    .execute();
}

/** Marks as Sending the next rows that the channel's pace allows. Only after this commits may they be sent. */
export async function claimDeliveries(
  tx: Tx,
  config: Config,
  channel: Channel,
  limit: number,
  onlyEmergencies: boolean,
): Promise<Claim> {
  const waiting = tx
    .selectFrom('delivery')
    .where('channel', '=', channel)
    .where(sql<boolean>`status in ('Queued', 'Held')`);
  if (!(await hasRows(waiting.where(isDue(tx))))) return { deliveries: [] };

  await lockQueue(tx, 'shared');
  // This lock lets one process at a time claim for the channel.
  const pace = await tx
    .selectFrom('send_pace')
    .selectAll()
    .where('channel', '=', channel)
    .forUpdate()
    .executeTakeFirstOrThrow();
  const now = tx.now.getTime();
  const durationOf = ({ body }: Delivery) =>
    millisecondsFor(channel, channel === 'SMS' ? segmentsOf(body) : 1, config.settings);
  const isPaced = millisecondsFor(channel, 1, config.settings) > 0;
  const wasIdle = pace.free_at < now - IDLE_AFTER_MS || pace.claimed_at > now + CLOCK_SLACK;
  const start = wasIdle ? now : Math.max(pace.free_at, now - CATCH_UP_MS);
  const pauseUntil = (freeAt: number) => Math.max(freeAt - now, CATCH_UP_MS / 4);
  if (start > now && isPaced) return { deliveries: [], nextInMs: pauseUntil(start) };

  const durations = new Map<Delivery, number>();
  const endOf = (rows: Delivery[]) => rows.reduce((time, row) => time + (durations.get(row) ?? 0), start);
  for (const delivery of await nextInLine(tx, channel, limit, onlyEmergencies)) {
    if (isPaced && endOf([...durations.keys()]) > now) break;
    durations.set(delivery, durationOf(delivery));
  }
  const taken = [...durations.keys()];
  if (taken.length === 0) return { deliveries: [] };

  const cleared: Delivery[] = [];
  for (const accountId of new Set(taken.map(({ account_id }) => account_id))) {
    const own = taken.filter(({ account_id }) => account_id === accountId);
    const checked = withinAccount(tx, accountId, (inAccount) => checkAgain(inAccount, own)).catch(
      (error: unknown) => {
        throw isOutage(error) ? error : new UncheckedRows(own, error);
      },
    );
    cleared.push(...(await checked));
  }
  if (cleared.length === 0) return { deliveries: [], nextInMs: 0 };

  const { isSandbox } = channel === 'Email' ? config.smtp : config.twilio;
  const clearedIds = cleared.map(({ id }) => id);
  const claimed = await tx
    .updateTable('delivery')
    .set((row) => ({
      status: 'Sending',
      note: '',
      claimed_at: tx.now,
      attempts: row('attempts', '+', 1),
      is_sandbox: isSandbox,
      has_bounce_address: channel === 'Email' && Boolean(config.smtp.bounces),
    }))
    .where('id', 'in', clearedIds)
    // A cancel or a late callback may have got there first. As a plain test of the status, this would let the planner
    // walk the whole queue's index, which its statistics mostly show as empty.
    .where(sql<boolean>`status || '' = any(${UNSENT}::text[])`)
    .returningAll()
    .execute();
  const free_at = endOf(cleared) + (wasIdle && isPaced ? CATCH_UP_MS : 0);
  await tx
    .updateTable('send_pace')
    .set({ free_at, claimed_at: now, turns: pace.turns + taken.length })
    .where('channel', '=', channel)
    .execute();
  await noteTurns(tx, channel, taken, pace.turns);

  const placeOf = ({ id }: Delivery) => taken.findIndex((one) => one.id === id);
  return {
    deliveries: claimed.sort((one, other) => placeOf(one) - placeOf(other)),
    nextInMs: pauseUntil(free_at),
  };
}
