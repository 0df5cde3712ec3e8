import {
  type Channel,
  CHANNELS,
  type Forecast,
  hasPermission,
  type Language,
  type Rights,
  UNREACHABLE_NAMED,
} from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { AccountTx } from '../../../core/database/database';
import type { Settings } from '../../../core/settings';
import type { Policy } from '../purposes';
import { millisecondsFor, segmentsOf } from '../queue/pace';
import { listPauses } from '../queue/pauses';
import { isFormerRecipient, type PlannedDelivery } from './plan-deliveries';

/** What one connection is reckoned to take over a mail. */
const SECONDS_PER_MAIL = 1;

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
async function unitsAhead(tx: AccountTx, policy: Policy): Promise<Map<Channel, number>> {
  const { rows } = await sql<{ channel: Channel; units: number }>`
    select channel, sum(case when channel = 'SMS' then ceil(length(body) / 153.0) else 1 end)::integer as units
    from delivery where status = 'Queued' and priority <= ${policy.priority} group by channel
  `.execute(tx);
  return new Map(rows.map(({ channel, units }) => [channel, units]));
}

interface Asked {
  policy: Policy;
  language: Language;
  /** It would join today's queue. */
  isNow: boolean;
  settings: Settings;
  /** People are named only to somebody who may read profiles. */
  reader: Rights;
}

/** Counts a plan. */
export async function forecastOf(
  tx: AccountTx,
  plan: PlannedDelivery[],
  { policy, language, isNow, settings, reader }: Asked,
): Promise<Omit<Forecast, 'Derived' | 'Translates' | 'OnDemand'>> {
  const planned = plan.filter((row) => !isFormerRecipient(row));
  const having = (...statuses: PlannedDelivery['status'][]) =>
    planned.filter(({ status }) => statuses.includes(status));
  const on = (channel: Channel, rows = having('Queued', 'Held')) =>
    rows.filter((row) => row.channel === channel);
  const people = groupBy(planned, ({ contact }) => contact.profileId);
  const isLeftOut = (rows: PlannedDelivery[]) => rows.every(({ status }) => status === 'Skipped');
  const reached = people.filter((rows) => !isLeftOut(rows));
  const unreachable = people.filter(isLeftOut);
  const named = hasPermission(reader, 'Profiles:Read') ? UNREACHABLE_NAMED : 0;

  const ahead = isNow ? await unitsAhead(tx, policy) : new Map<Channel, number>();
  const secondsOn = (channel: Channel) => {
    const rows = on(channel, having('Queued'));
    const units =
      rows.length && (channel === 'SMS' ? countSegments(rows) : rows.length) + (ahead.get(channel) ?? 0);
    const unpaced = channel === 'Email' ? (units * SECONDS_PER_MAIL) / settings.SMTP_CONNECTIONS : 0;
    return Math.max(unpaced, millisecondsFor(channel, units, settings) / 1000);
  };
  const heldIds = new Set(having('Held').map(({ id }) => id));
  const held = groupBy(
    planned.filter(({ id, duplicateOf }) => heldIds.has(duplicateOf ?? id)),
    ({ contact }) => contact.profileId,
  ).map(([row]) => row);
  const paused = (await listPauses(tx)).filter(({ Channel, Sender }) =>
    on(Channel).some(({ sender }) => Sender === null || sender.toLowerCase() === Sender.toLowerCase()),
  );

  return {
    People: reached.length,
    Texts: on('SMS').length,
    Segments: countSegments(on('SMS')),
    Calls: on('Voice').length,
    Emails: on('Email').length,
    Held: having('Held').length,
    HeldPeopleCount: held.length,
    HeldByQuietHours: held.filter(({ contact }) => !contact.hasOwnWindow).length,
    HeldPeople: held.slice(0, named).map(({ contact }) => ({
      ProfileId: contact.profileId,
      FirstName: contact.firstName,
      LastName: contact.lastName,
      Until: contact.blockEnd,
      IsOwnWindow: contact.hasOwnWindow,
    })),
    Duplicates: having('Duplicate').length,
    Seconds: Math.ceil(Math.max(...CHANNELS.map(secondsOn))),
    OtherLanguages: reached.filter(([{ contact }]) => contact.language !== language).length,
    Skipped: groupBy(having('Skipped'), ({ channel, note }) => channel + note)
      .map((same) => ({ Channel: same[0].channel, Reason: same[0].note, Count: same.length }))
      .sort((one, other) => other.Count - one.Count),
    UnreachableCount: unreachable.length,
    Unreachable: unreachable.slice(0, named).map((rows) => ({
      ProfileId: rows[0].contact.profileId,
      FirstName: rows[0].contact.firstName,
      LastName: rows[0].contact.lastName,
      Reasons: [...new Set(rows.map(({ note }) => note))],
    })),
    Added: (['SMS', 'Voice'] as const).map((Channel) => ({
      Channel,
      Opening: on(Channel).find(({ opening }) => opening)?.opening ?? '',
      Closing: on(Channel).find(({ closing }) => closing)?.closing ?? '',
    })),
    PausedChannels: [...new Set(paused.map(({ Channel }) => Channel))],
  };
}
