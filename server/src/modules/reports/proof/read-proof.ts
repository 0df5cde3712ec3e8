import {
  type Proof,
  type ProofPerson,
  type ProofResident,
  type Standing,
  STANDINGS,
} from '@hearthline/shared-api';
import { sql } from 'kysely';
import { readAccount } from '../../identity';
import { type Occurrence, progressOf, readFirstSend, readOccurrence } from '../../scheduling';
import { readPeople } from './read-people';
import type { AccountTx } from '../tables';

const isReached = ({ Outcome }: ProofPerson) => Outcome === 'Reached' || Outcome === 'Confirmed';

function standingOf({ Relatives, Self }: ProofResident): Standing {
  if (Relatives.some(isReached)) return 'FamilyReached';
  if ([...Relatives, Self].some((person) => person?.Outcome === 'Waiting')) return 'Waiting';
  return Self && isReached(Self) ? 'ResidentOnly' : 'NobodyReached';
}

/** The households as they were when the send started. One whose resident is in no total stays only if the family was reached. */
async function readResidents(
  tx: AccountTx,
  { id }: Occurrence,
  { people, isCounted }: Awaited<ReturnType<typeof readPeople>>,
) {
  const links = await tx
    .selectFrom('published.send_household')
    .selectAll()
    .where('occurrence_id', '=', id)
    .orderBy(
      sql`resident_last_name collate "und-x-icu", resident_first_name collate "und-x-icu", resident_id, relative_id`,
    )
    .execute();
  const residents = new Map<string, ProofResident>();
  for (const link of links) {
    const resident = residents.get(link.resident_id) ?? {
      ProfileId: link.resident_id,
      Name: `${link.resident_first_name} ${link.resident_last_name}`,
      Room: link.room,
      Standing: 'NobodyReached',
      Relatives: [],
      Self: people.get(link.resident_id) ?? null,
    };
    const relative = people.get(link.relative_id);
    if (relative) resident.Relatives.push({ ...relative, Relationship: link.relationship });
    resident.Standing = standingOf(resident);
    residents.set(link.resident_id, resident);
  }
  const kept = [...residents.values()].filter(
    ({ ProfileId, Standing }) => isCounted(ProfileId) || Standing === 'FamilyReached',
  );
  const placed = new Set(
    kept.flatMap((resident) => [resident, ...resident.Relatives].map(({ ProfileId }) => ProfileId)),
  );
  const order = (person: ProofPerson) => (isCounted(person.ProfileId) ? Number(isReached(person)) : 2);
  const rank = ({ Standing }: ProofResident) => STANDINGS.indexOf(Standing);
  return {
    Residents: kept.sort((one, other) => rank(one) - rank(other)),
    Others: [...people.values()]
      .filter(({ ProfileId }) => !placed.has(ProfileId))
      .sort((one, other) => order(one) - order(other)),
  };
}

export async function readProof(tx: AccountTx, eventId: number, date: string): Promise<Proof> {
  const occurrence = await readFirstSend(tx, await readOccurrence(tx, eventId, date));
  const { event, status } = occurrence;
  const recipients = await readPeople(tx, occurrence.id);
  const { people, wordings, isSandbox } = recipients;
  // The proof covers the resends too, and is not final while a call rings.
  const isWaiting = [...people.values()].some(({ Outcome }) => Outcome === 'Waiting');
  return {
    EventId: event.id,
    Date: occurrence.local_date,
    Name: event.name,
    AccountName: (await readAccount(tx)).name,
    SentBy: event.created_by,
    DueAtUtc: occurrence.due_at.toISOString(),
    PreparedAtUtc: tx.now.toISOString(),
    Status: progressOf(status, isWaiting),
    IsEmergency: event.is_emergency,
    IsSandbox: isSandbox,
    Wordings: wordings,
    // A message that was only put on the On Demand line went to nobody, and so missed nobody.
    ...(people.size > 0 ? await readResidents(tx, occurrence, recipients) : { Residents: [], Others: [] }),
  };
}
