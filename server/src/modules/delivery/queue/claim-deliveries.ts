import type { Channel } from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import type { Config } from '../../../core/config';
import { withinAccount } from '../../../core/database/database';
import { isOutage } from '../../../core/database/outage';
import { hasRows } from '../../../core/database/read-rows';
import { callLater } from './call-rounds';
import { checkAgain } from './check-again';
import { lockQueue } from './locks';
import { isDueOn, type Lane, nextInLine, readLanes } from './next-in-line';
import { CATCH_UP_MS, channelRate, type Pace, paceAt, senderRate, SHORTEST_PAUSE_MS } from './pace';
import { type Delivery, type Tx, UNSENT } from '../tables';

export interface ClaimRequest {
  channel: Channel;
  limit: number;
  onlyEmergencies: boolean;
  /** Otherwise it looks whether any message is due before it takes the locks. */
  expectsSome: boolean;
}

export interface Claim {
  deliveries: Delivery[];
  /** Set when more may be waiting. */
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

/** Among the paces, the one that all of a channel's senders share. */
const WHOLE_CHANNEL = '';

const unitsFrom = (sender: string, rows: Delivery[]) =>
  rows.reduce((sum, row) => sum + (sender === WHOLE_CHANNEL || sender === row.sender ? row.units : 0), 0);

/** How many messages a pace allows now, if each is one unit. */
function roomIn(pace: Pace, limit: number): number {
  let room = 0;
  while (room < limit && pace.allows(room)) room++;
  return room;
}

/** Those of the rows that the paces allow now. Where a pace is shared, none may delay the next of a more urgent lane. */
function takeWhatFits(
  offered: Delivery[],
  paces: Map<string, Pace>,
  lanes: (Lane & { pace: Pace })[],
): Delivery[] {
  const taken: Delivery[] = [];
  for (const row of offered) {
    if (![WHOLE_CHANNEL, row.sender].every((sender) => paces.get(sender)?.allows(unitsFrom(sender, taken))))
      continue;
    const endsAt = paces.get(WHOLE_CHANNEL)?.freeAfter(unitsFrom(WHOLE_CHANNEL, [...taken, row])) ?? 0;
    const isInTheWay = ({ priority, sender, pace }: (typeof lanes)[number]) => {
      const units = unitsFrom(sender, taken);
      return priority < row.priority && !pace.allows(units) && endsAt > pace.freeAfter(units) + CATCH_UP_MS;
    };
    if (lanes.some(isInTheWay)) break;
    taken.push(row);
  }
  return taken;
}

async function checkEach(tx: Tx, taken: Delivery[]): Promise<Delivery[]> {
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
  return cleared;
}

/** Marks the rows, and stores when each pace is free again and whose turn it was, all in one round trip. */
async function markSending(
  tx: Tx,
  config: Config,
  channel: Channel,
  rows: Delivery[],
  freeAt: Map<string, number>,
  turnsBefore: number,
): Promise<Delivery[]> {
  const { isSandbox } = channel === 'Email' ? config.smtp : config.twilio;
  const turns = new Map(rows.map(({ account_id }, at) => [account_id, turnsBefore + at + 1]));
  const claimed = await sql<Pick<Delivery, 'id' | 'attempts' | 'has_bounce_address'>>`
    with paced as (
      insert into send_pace (channel, sender, free_at, claimed_at, turns)
      select ${channel}, sender, free_at, ${tx.now.getTime()}, ${turnsBefore + rows.length}
      from unnest(${[...freeAt.keys()]}::text[], ${[...freeAt.values()]}::float8[]) pace (sender, free_at)
      on conflict (channel, sender) do update set free_at = excluded.free_at, claimed_at = excluded.claimed_at, turns = excluded.turns
    ), turned as (
      insert into account_channel (account_id, channel, last_turn)
      select account_id, ${channel}, turn from unnest(${[...turns.keys()]}::integer[], ${[...turns.values()]}::bigint[]) turn (account_id, turn)
      on conflict (account_id, channel) do update set last_turn = excluded.last_turn
    )
    update delivery set status = 'Sending', note = '', claimed_at = ${tx.now}, attempts = attempts + 1,
      is_sandbox = ${isSandbox}, has_bounce_address = ${channel === 'Email' && Boolean(config.smtp.bounces)}
    -- A cancel or a late callback may have got there first. As a plain test of the status, this would let the planner
    -- walk the whole queue's index, which its statistics mostly show as empty.
    where id = any(${rows.map(({ id }) => id)}::uuid[]) and status || '' = any(${UNSENT}::text[])
    returning id, attempts, has_bounce_address
  `.execute(tx);
  return rows.flatMap((row) => {
    const changes = claimed.rows.find(({ id }) => id === row.id);
    return changes
      ? { ...row, ...changes, status: 'Sending', note: '', claimed_at: tx.now, is_sandbox: isSandbox }
      : [];
  });
}

/** Marks as Sending the next rows that the paces allow. Only after this commits may they be sent. */
export async function claimDeliveries(
  tx: Tx,
  config: Config,
  { channel, limit, onlyEmergencies, expectsSome }: ClaimRequest,
): Promise<Claim> {
  if (!expectsSome && !(await hasRows(tx.selectFrom('delivery').where(isDueOn(tx, channel)))))
    return { deliveries: [] };

  await lockQueue(tx, 'shared');
  // This lock lets one process at a time claim for the channel.
  const stored = await tx
    .selectFrom('send_pace')
    .selectAll()
    .where('channel', '=', channel)
    .where('sender', '=', WHOLE_CHANNEL)
    .forUpdate()
    .executeTakeFirstOrThrow();
  const now = tx.now.getTime();
  const pauseUntil = (freeAt: number) => Math.max(freeAt - now, SHORTEST_PAUSE_MS);
  const whole = paceAt(now, channelRate(channel, config.settings), stored);
  if (!whole.allows(0)) return { deliveries: [], nextInMs: pauseUntil(whole.freeAfter(0)) };

  const lanes = (await readLanes(tx, channel)).map((lane) => {
    const pace = paceAt(now, senderRate(channel, lane.texts_per_second, config.settings), lane);
    return { ...lane, pace, room: roomIn(pace, limit) };
  });
  const free = lanes.filter(({ room }) => room > 0);
  const offered =
    free.length > 0 ? await nextInLine(tx, channel, free, roomIn(whole, limit), onlyEmergencies) : [];
  const paces = new Map(lanes.map(({ sender, pace }) => [sender, pace])).set(WHOLE_CHANNEL, whole);
  const taken = takeWhatFits(offered, paces, lanes);

  const cleared = await checkEach(tx, taken);
  if (taken.length > 0 && cleared.length === 0) return { deliveries: [], nextInMs: 0 };

  const freeAt = new Map<string, number>();
  for (const [sender, pace] of paces) {
    const units = unitsFrom(sender, cleared);
    if (units > 0 && (pace.isPaced || pace === whole)) freeAt.set(sender, pace.freeAfter(units));
  }
  const inLine = taken.filter((row) => cleared.includes(row));
  const deliveries =
    inLine.length > 0 ? await markSending(tx, config, channel, inLine, freeAt, stored.turns) : [];
  await callLater(tx, deliveries);

  // A lane that was free and offered nothing has nothing that is due, unless the others filled the claim.
  const wasFull = offered.length >= roomIn(whole, limit);
  const waits = lanes
    .filter(({ room, sender }) => room === 0 || wasFull || unitsFrom(sender, offered) > 0)
    .map(({ sender, pace }) => pace.freeAfter(unitsFrom(sender, cleared)));
  if (waits.length === 0) return { deliveries };
  return {
    deliveries,
    nextInMs: pauseUntil(Math.max(Math.min(...waits), whole.freeAfter(unitsFrom(WHOLE_CHANNEL, cleared)))),
  };
}
