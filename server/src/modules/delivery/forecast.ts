import {
  type Channel,
  CHANNELS,
  type Forecast,
  type Language,
  UNREACHABLE_NAMED,
} from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { AccountTx } from '../../core/database/database';
import type { Settings } from '../../core/settings';
import { type Kind, KINDS } from './may-reach';
import { millisecondsFor, segmentsOf } from './pace';
import { listPauses } from './pauses';
import type { PlannedDelivery } from './plan-deliveries';

/** A mail server sets its own pace. This is a modest one. */
const MAILS_PER_SECOND = 10;

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

const countSegments = (texts: PlannedDelivery[]) =>
  groupBy(texts, ({ body }) => body).reduce((sum, same) => sum + segmentsOf(same[0].body) * same.length, 0);

/** The account's own messages that would leave first. A waiting text is reckoned by its length. */
async function unitsAhead(tx: AccountTx, kind: Kind): Promise<Map<Channel, number>> {
  const { rows } = await sql<{ channel: Channel; units: number }>`
    select channel, sum(case when channel = 'SMS' then ceil(length(body) / 153.0) else 1 end)::integer as units
    from delivery where status = 'Queued' and priority <= ${KINDS.indexOf(kind)} group by channel
  `.execute(tx);
  return new Map(rows.map(({ channel, units }) => [channel, units]));
}

/** Counts a plan. `isNow` says that it would join today's queue. */
export async function forecastOf(
  tx: AccountTx,
  planned: PlannedDelivery[],
  { kind, language, isNow, settings }: { kind: Kind; language: Language; isNow: boolean; settings: Settings },
): Promise<Omit<Forecast, 'Derived' | 'Translates' | 'OnDemand'>> {
  const having = (...statuses: PlannedDelivery['status'][]) =>
    planned.filter(({ status }) => statuses.includes(status));
  const on = (channel: Channel, rows = having('Queued', 'Held')) =>
    rows.filter((row) => row.channel === channel);
  const people = groupBy(planned, ({ contact }) => contact.profileId);
  const isLeftOut = (rows: PlannedDelivery[]) => rows.every(({ status }) => status === 'Skipped');
  const reached = people.filter((rows) => !isLeftOut(rows));
  const unreachable = people.filter(isLeftOut);

  const ahead = isNow ? await unitsAhead(tx, kind) : new Map<Channel, number>();
  const secondsOn = (channel: Channel) => {
    const rows = on(channel, having('Queued'));
    const units =
      rows.length && (channel === 'SMS' ? countSegments(rows) : rows.length) + (ahead.get(channel) ?? 0);
    return channel === 'Email' ? units / MAILS_PER_SECOND : millisecondsFor(channel, units, settings) / 1000;
  };

  return {
    People: reached.length,
    Texts: on('SMS').length,
    Segments: countSegments(on('SMS')),
    Calls: on('Voice').length,
    Emails: on('Email').length,
    Held: having('Held').length,
    Duplicates: having('Duplicate').length,
    Seconds: Math.ceil(Math.max(...CHANNELS.map(secondsOn))),
    OtherLanguages: reached.filter(([{ contact }]) => contact.language !== language).length,
    Skipped: groupBy(having('Skipped'), ({ channel, note }) => channel + note)
      .map((same) => ({ Channel: same[0].channel, Reason: same[0].note, Count: same.length }))
      .sort((one, other) => other.Count - one.Count),
    UnreachableCount: unreachable.length,
    Unreachable: unreachable.slice(0, UNREACHABLE_NAMED).map((rows) => ({
      ProfileId: rows[0].contact.profileId,
      FirstName: rows[0].contact.firstName,
      LastName: rows[0].contact.lastName,
      Reasons: [...new Set(rows.map(({ note }) => note))],
    })),
    PausedChannels: (await listPauses(tx))
      .map(({ Channel }) => Channel)
      .filter((channel) => on(channel).length > 0),
  };
}
