import { hasPermission, type Language, type Rights } from '@hearthline/shared-api';
import { type Channel, CHANNELS, type Forecast, UNREACHABLE_NAMED } from '@hearthline/shared-api/events';
import type { AccountTx } from '../../../core/database/database';
import type { Settings } from '../../../core/settings';
import type { Policy } from '../purposes';
import { unitsOf } from '../queue/pace';
import { listPauses } from '../queue/pauses';
import { isFormerRecipient, type PlannedDelivery } from './plan-deliveries';
import { type Load, secondsToSend } from './sending-time';

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

const { compare } = new Intl.Collator('en-US');

/** The first by name, of those so far and some more. */
const firstByName = <Person extends { FirstName: string; LastName: string }>(...people: Person[]) =>
  people
    .sort((one, other) => compare(one.LastName, other.LastName) || compare(one.FirstName, other.FirstName))
    .slice(0, UNREACHABLE_NAMED);

const nameOf = ({ contact }: PlannedDelivery) => ({
  ProfileId: contact.profileId,
  FirstName: contact.firstName,
  LastName: contact.lastName,
});

interface Asked {
  policy: Policy;
  load: Load;
  /** Until it would join the queue. */
  startsInSeconds: number;
  settings: Settings;
  /** People are named only to somebody who may read profiles. */
  reader: Rights;
}

type Counted = Omit<Forecast, 'Derived' | 'Translates' | 'OnDemand'>;

/** Counts a plan batch by batch, so that it is never held whole. */
export function startForecast(language: Language) {
  const totals = {
    People: 0,
    Held: 0,
    HeldPeopleCount: 0,
    HeldByQuietHours: 0,
    Duplicates: 0,
    OtherLanguages: 0,
    UnreachableCount: 0,
  };
  const tally = () => ({ messages: 0, units: 0 });
  const ofChannel = () => ({ going: tally(), queued: tally(), sender: '', Opening: '', Closing: '' });
  const channels = { SMS: ofChannel(), Voice: ofChannel(), Email: ofChannel() };
  const skipped = new Map<string, Counted['Skipped'][number]>();
  let heldPeople: Counted['HeldPeople'] = [];
  let unreachablePeople: Counted['Unreachable'] = [];

  function addRow(row: PlannedDelivery): void {
    const { channel: Channel, status, note: Reason } = row;
    if (status === 'Duplicate') return void totals.Duplicates++;
    if (status === 'Skipped') {
      const Count = (skipped.get(Channel + Reason)?.Count ?? 0) + 1;
      return void skipped.set(Channel + Reason, { Channel, Reason, Count });
    }
    const own = channels[Channel];
    const units = unitsOf(row);
    for (const counts of status === 'Held' ? [own.going] : [own.going, own.queued]) {
      counts.messages += 1;
      counts.units += units;
    }
    if (status === 'Held') totals.Held += 1;
    own.sender = row.sender;
    own.Opening ||= row.opening ?? '';
    own.Closing ||= row.closing ?? '';
  }

  /** A batch has all the rows of its people, and of those who share a message with them. */
  function add(batch: PlannedDelivery[]): void {
    const planned = batch.filter((row) => !isFormerRecipient(row));
    planned.forEach(addRow);
    const people = groupBy(planned, ({ contact }) => contact.profileId);
    const isLeftOut = (rows: PlannedDelivery[]) => rows.every(({ status }) => status === 'Skipped');
    const reached = people.filter((rows) => !isLeftOut(rows));
    const unreachable = people.filter(isLeftOut);
    const heldIds = new Set(planned.filter(({ status }) => status === 'Held').map(({ id }) => id));
    const held = people.flatMap(
      (rows) => rows.find(({ id, duplicateOf }) => heldIds.has(duplicateOf ?? id)) ?? [],
    );

    totals.People += reached.length;
    totals.OtherLanguages += reached.filter(([{ contact }]) => contact.language !== language).length;
    totals.UnreachableCount += unreachable.length;
    totals.HeldPeopleCount += held.length;
    totals.HeldByQuietHours += held.filter(({ contact }) => !contact.hasOwnWindow).length;
    heldPeople = firstByName(
      ...heldPeople,
      ...held.map((row) => ({
        ...nameOf(row),
        Until: row.contact.blockEnd,
        IsOwnWindow: row.contact.hasOwnWindow,
      })),
    );
    unreachablePeople = firstByName(
      ...unreachablePeople,
      ...unreachable.map((rows) => ({
        ...nameOf(rows[0]),
        Reasons: [...new Set(rows.map(({ note }) => note))],
      })),
    );
  }

  async function finish(
    tx: AccountTx,
    { policy, load, startsInSeconds, settings, reader }: Asked,
  ): Promise<Counted> {
    const secondsOn = (channel: Channel) => {
      const { queued, sender } = channels[channel];
      const own = { channel, accountId: tx.accountId, sender, priority: policy.priority, ...queued };
      return queued.messages && secondsToSend(own, startsInSeconds, load, settings);
    };
    const paused = (await listPauses(tx)).filter(({ Channel, Sender }) => {
      const { going, sender } = channels[Channel];
      return going.messages > 0 && (Sender === null || sender.toLowerCase() === Sender.toLowerCase());
    });
    const mayName = hasPermission(reader, 'Profiles:Read');
    return {
      ...totals,
      Texts: channels.SMS.going.messages,
      Segments: channels.SMS.going.units,
      Calls: channels.Voice.going.messages,
      Emails: channels.Email.going.messages,
      HeldPeople: mayName ? heldPeople : [],
      Unreachable: mayName ? unreachablePeople : [],
      // Less what floating point has added.
      Seconds: Math.ceil(Math.max(...CHANNELS.map(secondsOn)) * (1 - 1e-9)),
      Skipped: [...skipped.values()].sort((one, other) => other.Count - one.Count),
      Added: (['SMS', 'Voice'] as const).map((Channel) => {
        const { Opening, Closing } = channels[Channel];
        return { Channel, Opening, Closing };
      }),
      PausedChannels: [...new Set(paused.map(({ Channel }) => Channel))],
    };
  }

  return { add, finish };
}
