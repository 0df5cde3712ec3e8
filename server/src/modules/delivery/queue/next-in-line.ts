import type { Channel } from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import { after } from '../../../core/clock';
import { type Delivery, EXPIRES_AFTER, type Tx } from '../tables';
import { BY_ROUND, ROUND } from './call-rounds';
import { CLOCK_SLACK, type StoredPace } from './pace';
import { RETRY_AFTER } from './pauses';

const isWaitingOn = (channel: Channel) => sql<boolean>`channel = ${channel} and status in ('Queued', 'Held')`;

/** A condition on `delivery`. A wait that was reckoned by a fast clock is not kept, though a do-not-call window is. */
export const isDueOn = ({ now }: Tx, channel: Channel) =>
  sql<boolean>`${isWaitingOn(channel)}
    and (not_before <= ${now} or (status = 'Queued' and coalesce(claimed_at, created_at) > ${after(now, CLOCK_SLACK)}))`;

/** The messages that wait to leave from one sender of one account. */
export interface Lane extends StoredPace {
  account_id: number;
  sender: string;
  /** That of its first message. */
  priority: number;
  texts_per_second: number | null;
  is_paused: boolean;
  last_turn: number | null;
}

/** It steps through the queue's index from one lane to the next, so idle accounts and long queues cost nothing. */
export async function readLanes(tx: Tx, channel: Channel): Promise<Lane[]> {
  const waiting = sql`select account_id, sender, priority from delivery where ${isWaitingOn(channel)}`;
  const { rows } = await sql<Lane>`
    with recursive lane as (
      (${waiting} order by account_id, sender, priority limit 1)
      union all
      select next.* from lane cross join lateral (
        ${waiting} and (account_id, sender) > (lane.account_id, lane.sender) order by account_id, sender, priority limit 1
      ) next
    )
    select lane.*, free_at, claimed_at, texts_per_second, last_turn,
      paused_at is not null
        and coalesce(retry_at between ${after(tx.now, 1)} and ${after(tx.now, RETRY_AFTER + CLOCK_SLACK)}, true) as is_paused
    from lane
    left join send_pace pace on pace.channel = ${channel} and pace.sender = lane.sender
    left join published.phone_line on number = lane.sender
    left join account_channel state on state.account_id = lane.account_id and state.channel = ${channel}
  `.execute(tx);
  return rows;
}

/**
 * By priority, then one from each account in turn, and within an account in the order in which its sends began. An
 * emergency's call to somebody who has had something waits for every account's first calls. A paused lane offers only
 * its emergencies.
 */
export async function nextInLine(
  tx: Tx,
  channel: Channel,
  lanes: (Lane & { room: number })[],
  limit: number,
  onlyEmergencies: boolean,
): Promise<Delivery[]> {
  const { rows } = await sql<Delivery>`
    select waiting.* from unnest(
      ${lanes.map((lane) => lane.account_id)}::integer[],
      ${lanes.map((lane) => lane.sender)}::text[],
      ${lanes.map((lane) => lane.room)}::integer[],
      ${lanes.map((lane) => (lane.is_paused || onlyEmergencies ? 0 : 32767))}::smallint[],
      ${lanes.map((lane) => lane.last_turn ?? -1)}::bigint[]
    ) lane (account, own_sender, room, last_priority, last_turn)
    cross join lateral (
      select * from delivery
      where ${isDueOn(tx, channel)} and account_id = account and sender = own_sender and priority <= last_priority
        and created_at >= ${after(tx.now, -EXPIRES_AFTER)}
      order by priority, created_at, ${BY_ROUND}
      limit lane.room
    ) waiting
    window own as (partition by account, priority order by created_at, ${BY_ROUND})
    order by priority, bool_or(call_round > ${sql.lit(ROUND.textWaits)}) over own, row_number() over own, last_turn, account
    limit ${limit}
  `.execute(tx);
  return rows;
}
