import { type ProofPerson, type Standing, STANDINGS } from '@hearthline/shared-api/reports';
import { eachPaced, sortPaced } from '../../../core/paced';
import { readAccount } from '../../identity';
import { progressOf, readFirstSend, readOccurrence } from '../../scheduling';
import { byName } from '../listing';
import { type Household, listHouseholds } from '../reach/households';
import { listRecipients, type Recipient } from '../reach/read-outcomes';
import type { Read } from '../short-reads';

type Judged = Pick<ProofPerson, 'Outcome'>;

const isReached = ({ Outcome }: Judged) => Outcome === 'Reached' || Outcome === 'Confirmed';

export function standingOf(relatives: Judged[], self: Judged | undefined): Standing {
  if (relatives.some(isReached)) return 'FamilyReached';
  if ([...relatives, self].some((person) => person?.Outcome === 'Waiting')) return 'Waiting';
  return self && isReached(self) ? 'ResidentOnly' : 'NobodyReached';
}

export interface Resident extends Household {
  family: Recipient[];
  standing: Standing;
}

/** The most pressing first. A household whose resident is in no total stays only if the family was reached. */
async function arrange(people: Recipient[], households: Household[]) {
  const byId = new Map<string, Recipient>();
  await eachPaced(people, (person) => byId.set(person.id, person));
  const kept: Resident[] = [];
  const placed = new Set<string>();
  await eachPaced(await sortPaced(households, byName), (household) => {
    const self = byId.get(household.id);
    const family = household.relatives.flatMap(({ id }) => byId.get(id) ?? []);
    const standing = standingOf(family, self);
    if (self?.isCounted === false && standing !== 'FamilyReached') return;
    kept.push({ ...household, family, standing });
    for (const { id } of [household, ...family]) placed.add(id);
  });
  const order = (person: Recipient) => (person.isCounted ? Number(isReached(person)) : 2);
  return {
    residents: STANDINGS.flatMap((wanted) => kept.filter(({ standing }) => standing === wanted)),
    others: people.filter(({ id }) => !placed.has(id)).sort((one, other) => order(one) - order(other)),
  };
}

/** A proof's facts, and who stands where in it, without anybody's messages. */
export async function outlineProof(read: Read, send: { id: number; date: string }) {
  const { occurrence, account, now } = await read(async (tx) => ({
    occurrence: await readFirstSend(tx, await readOccurrence(tx, send.id, send.date)),
    account: await readAccount(tx),
    now: tx.now,
  }));
  const { id, event, status } = occurrence;
  // A send may be getting its rows meanwhile. In this order, every relative in a household is among the people.
  const households = await listHouseholds(read, id);
  const people = await listRecipients(read, id);
  // The proof covers the resends too, and is not final while a call rings.
  const isWaiting = occurrence.is_waiting || people.some(({ Outcome }) => Outcome === 'Waiting');
  const facts = {
    EventId: event.id,
    Date: occurrence.local_date,
    Name: event.name,
    AccountName: account.name,
    SentBy: event.created_by,
    DueAtUtc: occurrence.due_at.toISOString(),
    PreparedAtUtc: now.toISOString(),
    Status: progressOf(status, isWaiting),
    IsEmergency: event.is_emergency,
    IsSandbox: people.some(({ isSandbox }) => isSandbox),
    HasUnlisted: occurrence.planned_through !== null,
  };
  // A message that was only put on the On Demand line went to nobody, and so missed nobody.
  const lists = await arrange(people, people.length > 0 ? households : []);
  return { occurrenceId: id, zone: account.time_zone, facts, ...lists };
}
export type Outline = Awaited<ReturnType<typeof outlineProof>>;
