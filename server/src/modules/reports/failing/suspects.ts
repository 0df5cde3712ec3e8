// The numbers and addresses at which a message has failed, and who has them.
import type { Channel } from '@hearthline/shared-api/events';
import type { FailingContact } from '@hearthline/shared-api/reports';
import { type RawBuilder, sql } from 'kysely';
import { withPatientsVisible } from '../../../core/database/database';
import { clearSuspects, type Destination, type Miss, readMisses, type readSuspects } from '../../delivery';
import type { AccountTx } from '../tables';

const FAILURES_IN_A_ROW = 2;
/** Anyone may miss a call or two. */
export const MISSED_CALLS_IN_A_ROW = 3;

type Person = Pick<
  FailingContact,
  'ProfileId' | 'FirstName' | 'LastName' | 'UserType' | 'Channel' | 'Destination'
>;

export interface Suspect extends Destination {
  /** Of the notes that name it. */
  ids: number[];
  /** Those of the notes that say nothing new. */
  repeats: number[];
  rejection?: { error: string; failed_at: Date };
  /** The latest few, which are enough to say whether it keeps failing, until all are read. */
  misses: Miss[];
}

const keyOf = (channel: Channel, destination: string) => `${channel} ${destination.toLowerCase()}`;

export const isRepeated = (misses: Miss[]) =>
  misses.length >= MISSED_CALLS_IN_A_ROW ||
  misses.filter(({ status }) => status === 'Failed').length >= FAILURES_IN_A_ROW;

export type Suspects = Map<string, Suspect>;

/** The suspect of this destination, which is added if it is new. */
export function suspectAt(suspects: Suspects, channel: Channel, destination: string): Suspect {
  const key = keyOf(channel, destination);
  const suspect = suspects.get(key) ?? { channel, spellings: [], ids: [], repeats: [], misses: [] };
  if (!suspect.spellings.includes(destination)) suspect.spellings.push(destination);
  suspects.set(key, suspect);
  return suspect;
}

export function suspectsIn(notes: Awaited<ReturnType<typeof readSuspects>>): Suspects {
  const suspects: Suspects = new Map();
  const noted = new Set<string>();
  for (const { id, channel, destination, privacy } of notes) {
    const [suspect, note] = [
      suspectAt(suspects, channel, destination),
      [channel, destination, privacy].join(),
    ];
    suspect.ids.push(id);
    if (noted.has(note)) suspect.repeats.push(id);
    noted.add(note);
  }
  return suspects;
}

/** Everybody `among` the profiles who has one of these destinations, once for each, by name. It learns their spellings. */
export async function readOwners(tx: AccountTx, suspects: Suspects, among: RawBuilder<unknown>) {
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
    from published.profile where ${among} and (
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
      if (!suspect) return [];
      return {
        person: { ...person, Channel, Destination },
        suspect: suspectAt(suspects, Channel, Destination),
      };
    });
  });
}

/** Leaves one note for each destination that keeps failing for any reader, so that the next has few to look at. */
export async function clearMended(tx: AccountTx, suspects: Suspect[]) {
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
