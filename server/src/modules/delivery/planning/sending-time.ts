import type { Channel } from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import type { Settings } from '../../../core/settings';
import { channelRate, senderRate } from '../queue/pace';
import type { Tx } from '../tables';

/** What one connection is reckoned to take over a mail. */
const SECONDS_PER_MAIL = 1;

/** Messages that leave one after the other, from one sender. */
export interface Waiting {
  channel: Channel;
  accountId: number;
  sender: string;
  priority: number;
  messages: number;
  units: number;
}

/** What a new send would meet, in all accounts. */
export interface Load {
  waiting: Waiting[];
  /** The numbers that have a rate of their own. */
  rates: Map<string, number | null>;
}

export async function readLoad(tx: Tx): Promise<Load> {
  const { rows: waiting } = await sql<Waiting>`
    select channel, account_id as "accountId", sender, priority, count(*) as messages, sum(units) as units from delivery
    where status in ('Queued', 'Held') and not_before <= ${tx.now}
      and (account_id, channel) not in (select account_id, channel from account_channel where paused_at is not null)
    group by channel, account_id, sender, priority`.execute(tx);
  const lines = tx.selectFrom('published.phone_line').select(['number', 'texts_per_second']);
  const rates = await lines.where('texts_per_second', 'is not', null).execute();
  return { waiting, rates: new Map(rates.map(({ number, texts_per_second }) => [number, texts_per_second])) };
}

interface Flow {
  lane: string;
  priority: number;
  /** The messages that are left. */
  left: number;
  unitsEach: number;
  /** In messages a second, by its sender's rate alone. */
  fastest: number;
}

/** In messages a second, for the first of each lane: by priority, then evenly among those that can use their share. */
function shareOut(flows: Flow[], unitsPerSecond: number): Map<Flow, number> {
  const firsts = new Map<string, Flow>();
  for (const flow of flows.toSorted((one, other) => one.priority - other.priority))
    if (!firsts.has(flow.lane)) firsts.set(flow.lane, flow);
  const line = [...firsts.values()].sort(
    (one, other) => one.priority - other.priority || one.fastest - other.fastest,
  );
  const speeds = new Map<Flow, number>();
  let free = unitsPerSecond;
  for (const [at, flow] of line.entries()) {
    const rivals = line.slice(at).filter(({ priority }) => priority === flow.priority);
    const speed = Math.min(flow.fastest, free / rivals.reduce((sum, { unitsEach }) => sum + unitsEach, 0));
    speeds.set(flow, speed);
    free = Math.max(0, free - speed * flow.unitsEach);
  }
  return speeds;
}

/** Plays the queue forward, as the claims would take it: how long these messages take, if they join it after a while. */
export function secondsToSend(own: Waiting, joinsInSeconds: number, load: Load, settings: Settings): number {
  const { channel } = own;
  const unpaced = channel === 'Email' ? settings.SMTP_CONNECTIONS / SECONDS_PER_MAIL : Infinity;
  const rate = Math.min(channelRate(channel, settings), unpaced);
  const flowOf = ({ accountId, sender, priority, messages, units }: Waiting): Flow => ({
    lane: channel === 'SMS' ? sender : String(accountId),
    priority,
    left: messages,
    unitsEach: units / messages,
    fastest: (senderRate(channel, load.rates.get(sender) ?? null, settings) * messages) / units,
  });
  let flows = load.waiting.filter((others) => others.channel === channel).map(flowOf);

  /** Until one more flow ends, or at most this long. Answers how long that was. */
  function play(limit = Infinity): number {
    const speeds = [...shareOut(flows, rate)];
    const seconds = Math.min(limit, ...speeds.map(([{ left }, speed]) => left / speed));
    for (const [flow, speed] of speeds) flow.left -= speed * seconds;
    flows = flows.filter(({ left }) => left > 1e-6);
    return seconds;
  }

  for (let wait = joinsInSeconds; wait > 0 && flows.length > 0;) wait -= play(wait);
  const ownFlow = flowOf(own);
  flows.push(ownFlow);
  let seconds = 0;
  while (flows.includes(ownFlow)) seconds += play();
  return seconds;
}
