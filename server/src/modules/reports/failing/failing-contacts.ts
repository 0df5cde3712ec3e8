import type { Rights } from '@hearthline/shared-api';
import type { FailingContact, FailingQuery } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import { type Miss, purposesOpenTo, readMisses, readSuspects } from '../../delivery';
import { ON_ROSTER } from '../../people';
import { pageOf, searchFor } from '../listing';
import type { AccountTx } from '../tables';
import {
  clearMended,
  isRepeated,
  MISSED_CALLS_IN_A_ROW,
  readOwners,
  type Suspect,
  suspectAt,
  suspectsIn,
} from './suspects';

function judge({ misses, rejection }: Suspect, isSeen: (miss: Miss) => boolean) {
  const seen = misses.filter(isSeen);
  const isRejection = ({ error }: Miss) => error === rejection?.error;
  // A rejection that was learned from a message which the reader may not see would tell of that message.
  const IsRejected = rejection !== undefined && (seen.some(isRejection) || !misses.some(isRejection));
  const at = seen[0]?.at ?? rejection?.failed_at;
  if (!at || !(IsRejected || isRepeated(seen))) return undefined;
  const Error = (IsRejected ? rejection : seen[0])?.error ?? '';
  return { Failures: Math.max(seen.length, 1), IsRejected, Error, FailedAt: at.toISOString() };
}

async function readEverySuspect(tx: AccountTx) {
  const suspects = suspectsIn(await readSuspects(tx));
  for (const { channel, destination, ...rejection } of await tx
    .selectFrom('published.failed_destination')
    .selectAll()
    .execute())
    suspectAt(suspects, channel, destination).rejection = rejection;
  return suspects;
}

async function addMisses(tx: AccountTx, suspects: Suspect[], limit?: number) {
  const misses = await readMisses(tx, suspects, limit);
  suspects.forEach((suspect, place) => (suspect.misses = misses[place] ?? []));
}

/** The latest failure first. Only those on the page have all their failures read. */
export async function readFailingContacts(tx: AccountTx, reader: Rights, query: FailingQuery) {
  const purposes = purposesOpenTo(reader);
  const isSeen = ({ purpose }: Miss) => purposes.includes(purpose);
  const owners = await readOwners(tx, await readEverySuspect(tx), sql`${ON_ROSTER} and archived_at is null`);
  const suspects = [...new Set(owners.map(({ suspect }) => suspect))];

  await addMisses(tx, suspects, MISSED_CALLS_IN_A_ROW);
  await clearMended(tx, suspects);
  const mayHaveMore = ({ misses }: Suspect) => misses.length === MISSED_CALLS_IN_A_ROW;
  const isUndecided = ({ misses, rejection }: Suspect) =>
    !misses.every(isSeen) || (rejection && !misses.some(({ error }) => error === rejection.error));
  await addMisses(
    tx,
    suspects.filter((one) => mayHaveMore(one) && isUndecided(one)),
  );

  const describe = (some: typeof owners) =>
    some.flatMap((owner) => {
      const verdict = judge(owner.suspect, isSeen);
      return verdict ? { ...owner, verdict } : [];
    });
  const matches = searchFor(query.search);
  const found = describe(
    owners.filter(({ person }) => matches([person.FirstName, person.LastName, person.Destination])),
  );
  const { shown, Pagination } = pageOf(
    found.sort((one, other) => Date.parse(other.verdict.FailedAt) - Date.parse(one.verdict.FailedAt)),
    query,
  );
  await addMisses(tx, [...new Set(shown.map(({ suspect }) => suspect))].filter(mayHaveMore));
  return {
    Contacts: describe(shown).map(({ person, verdict }): FailingContact => ({ ...person, ...verdict })),
    Pagination,
  };
}
