import { type Channel, type FailingContact, type FailingQuery, type Rights } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { withPatientsVisible } from '../../../core/database/database';
import {
  clearSuspects,
  type Destination,
  type Miss,
  purposesOpenTo,
  readMisses,
  readSuspects,
} from '../../delivery';
import { ON_ROSTER } from '../../people';
import { pageOf, searchFor } from '../listing';
import type { AccountTx } from '../tables';

const FAILURES_IN_A_ROW = 2;
/** Anyone may miss a call or two. */
const MISSED_CALLS_IN_A_ROW = 3;

type Person = Pick<
  FailingContact,
  'ProfileId' | 'FirstName' | 'LastName' | 'UserType' | 'Channel' | 'Destination'
>;

interface Suspect extends Destination {
  /** Of the notes that name it. */
  ids: number[];
  /** Those of the notes that say nothing new. */
  repeats: number[];
  rejection?: { error: string; failed_at: Date };
  /** The latest few, which are enough to say whether it keeps failing, until all are read. */
  misses: Miss[];
}

const keyOf = (channel: Channel, destination: string) => `${channel} ${destination.toLowerCase()}`;

const isRepeated = (misses: Miss[]) =>
  misses.length >= MISSED_CALLS_IN_A_ROW ||
  misses.filter(({ status }) => status === 'Failed').length >= FAILURES_IN_A_ROW;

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

async function readEverySuspect(tx: AccountTx): Promise<Map<string, Suspect>> {
  const suspects = new Map<string, Suspect>();
  function suspectAt(channel: Channel, destination: string) {
    const suspect = suspects.get(keyOf(channel, destination)) ?? {
      channel,
      spellings: [],
      ids: [],
      repeats: [],
      misses: [],
    };
    if (!suspect.spellings.includes(destination)) suspect.spellings.push(destination);
    suspects.set(keyOf(channel, destination), suspect);
    return suspect;
  }
  const noted = new Set<string>();
  for (const { id, channel, destination, privacy } of await readSuspects(tx)) {
    const [suspect, note] = [suspectAt(channel, destination), [channel, destination, privacy].join()];
    suspect.ids.push(id);
    if (noted.has(note)) suspect.repeats.push(id);
    noted.add(note);
  }
  for (const { channel, destination, ...rejection } of await tx
    .selectFrom('published.failed_destination')
    .selectAll()
    .execute())
    suspectAt(channel, destination).rejection = rejection;
  return suspects;
}

/** Everybody on the roster who has one of these numbers or addresses, once for each, by name. */
async function readOwners(tx: AccountTx, suspects: Map<string, Suspect>) {
  const on = (isMail: boolean) =>
    [...suspects.values()].flatMap(({ channel, spellings }) =>
      (channel === 'Email') === isMail ? spellings : [],
    );
  const addresses = on(true).map((address) => address.toLowerCase());
  const { rows } = await sql<
    Omit<Person, 'Channel' | 'Destination'> & Record<'mobile' | 'land' | 'email', string>
  >`
    select id as "ProfileId", first_name as "FirstName", last_name as "LastName", user_type as "UserType",
      mobile_phone as mobile, land_line as land, email
    from published.profile where ${ON_ROSTER} and archived_at is null and (
      mobile_phone = any(${on(false)}::text[]) or land_line = any(${on(false)}::text[])
      or email_folded = any(${addresses}::text[]))
    order by last_name_folded, first_name_folded, id`.execute(tx);
  return rows.flatMap(({ mobile, land, email, ...person }) => {
    const ways = [
      ['Email', email],
      ['SMS', mobile],
      ['Voice', mobile],
      ['Voice', land === mobile ? '' : land],
    ] as const;
    return ways.flatMap(([Channel, Destination]) => {
      const suspect = Destination && suspects.get(keyOf(Channel, Destination));
      return suspect ? { person: { ...person, Channel, Destination }, suspect } : [];
    });
  });
}

async function addMisses(tx: AccountTx, suspects: Suspect[], limit?: number) {
  const misses = await readMisses(tx, suspects, limit);
  suspects.forEach((suspect, place) => (suspect.misses = misses[place] ?? []));
}

/** Leaves one note for each destination that keeps failing for any reader, so that the next has few to look at. */
async function clearMended(tx: AccountTx, suspects: Suspect[]) {
  const doubtful = suspects.filter(({ ids, misses }) => ids.length > 0 && !isRepeated(misses));
  const misses =
    doubtful.length > 0
      ? await withPatientsVisible(tx, () => readMisses(tx, doubtful, MISSED_CALLS_IN_A_ROW))
      : [];
  const mended = new Set(doubtful.filter((_, place) => !isRepeated(misses[place] ?? [])));
  await clearSuspects(
    tx,
    suspects.flatMap((one) => (mended.has(one) ? one.ids : one.repeats)),
  );
}

/** The latest failure first. Only those on the page have all their failures read. */
export async function readFailingContacts(tx: AccountTx, reader: Rights, query: FailingQuery) {
  const purposes = purposesOpenTo(reader);
  const isSeen = ({ purpose }: Miss) => purposes.includes(purpose);
  const byKey = await readEverySuspect(tx);
  const suspects = [...byKey.values()];
  const owners = await readOwners(tx, byKey);
  for (const { person, suspect } of owners)
    if (!suspect.spellings.includes(person.Destination)) suspect.spellings.push(person.Destination);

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
