import { type RawBuilder, sql } from 'kysely';
import { type Contact, isRecipient, profileWith, type Recipients, selectContacts } from './contacts';
import { readGroups } from './groups';
import type { AccountTx } from './tables';

export interface BatchRequest {
  /** The `through` of the batch before, or empty for the first. */
  after: string;
  size: number;
  /** Which of these people an earlier batch has held. */
  wereRead(profileIds: string[]): Promise<string[]>;
  /** The first batch also takes up to `size` of those who cannot be texted. */
  startsWithUntextable?: boolean;
}

export interface Batch {
  /** By name. */
  contacts: Contact[];
  /** Null for the last. */
  through: string | null;
}

const { compare } = new Intl.Collator('en-US');
const byName = (one: Contact, other: Contact) =>
  compare(one.lastName, other.lastName) ||
  compare(one.firstName, other.firstName) ||
  (one.profileId < other.profileId ? -1 : 1);

// Without `> ''`, a column that is empty for everyone would seem to match every row, and be scanned for each value.
const holdersOf = (column: string, values: string[]) =>
  sql`select id from unnest(${[...new Set(values)]}::text[]) wanted cross join lateral (select id from profile where ${sql.ref(column)} = wanted and ${sql.ref(column)} > '' offset 0) holder`;

/** The ids of everyone in the account who has a number or an address of one of these people. */
function sharersOf(contacts: Contact[]) {
  const numbers = contacts.flatMap(({ mobilePhone, landLine }) => [mobilePhone, landLine]).filter(Boolean);
  const addresses = contacts.map(({ email }) => email.toLowerCase()).filter(Boolean);
  return sql`${holdersOf('mobile_phone', numbers)} union ${holdersOf('land_line', numbers)}
    union ${holdersOf('email_folded', addresses)}`;
}

const UNTEXTABLE = sql`select id from (select '' as number union all select number from text_stop) lacking
  cross join lateral (select id from profile where mobile_phone = number offset 0) holder`;

/**
 * The next recipients in the order of their ids, at a cost that does not grow with their number. Whoever shares a number
 * or an address with one of them comes too, so that what goes once to a destination is settled within one batch.
 */
export async function readRecipientBatch(
  tx: AccountTx,
  recipients: Recipients,
  { after, size, wereRead, startsWithUntextable }: BatchRequest,
): Promise<Batch> {
  const condition = isRecipient(await readGroups(tx), recipients, { looksUp: true });
  // A planner without statistics would read and sort everyone for each batch.
  await sql`set local enable_sort = off`.execute(tx);
  const found = await selectContacts(tx)
    .where(condition)
    .where('id', '>', after)
    .orderBy('id')
    .limit(size + 1)
    .execute();
  await sql`set local enable_sort = on`.execute(tx);
  const next = found.slice(0, size);
  const through = found.length > size ? (next.at(-1)?.profileId ?? null) : null;

  const seen = new Set<string>();
  const contacts: Contact[] = [];
  async function take(candidates: Contact[]): Promise<Contact[]> {
    const unseen = candidates.filter(({ profileId }) => !seen.has(profileId) && seen.add(profileId));
    const read = new Set(
      after && unseen.length > 0 ? await wereRead(unseen.map(({ profileId }) => profileId)) : [],
    );
    const taken = unseen.filter(({ profileId }) => !read.has(profileId));
    contacts.push(...taken);
    return taken;
  }

  /** Those of some people who are recipients of a later batch. */
  async function readLater(ids: RawBuilder<unknown>, limit?: number): Promise<Contact[]> {
    const { rows } = await sql<Contact>`
      select contact.* from (${ids}) candidate
      cross join lateral ${selectContacts(tx)
        .where('id', '=', sql<string>`candidate.id`)
        .offset(sql.lit(0))} contact
      where candidate.id > ${through} and exists (select from ${profileWith(sql`candidate.id`)} where ${condition} offset 0)
      limit ${limit ?? null}`.execute(tx);
    return rows;
  }

  if (through && !after && startsWithUntextable) next.push(...(await readLater(UNTEXTABLE, size)));
  let newest = await take(next);
  while (through && newest.length > 0) newest = await take(await readLater(sharersOf(newest)));
  return { contacts: contacts.sort(byName), through };
}
