import { type RawBuilder, sql } from 'kysely';
import { type Contact, isRecipient, type Recipients, selectContacts } from './contacts';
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

function sharesWith(contacts: Contact[]): RawBuilder<boolean> {
  const numbers = contacts.flatMap(({ mobilePhone, landLine }) => [mobilePhone, landLine]).filter(Boolean);
  const addresses = contacts.map(({ email }) => email.toLowerCase()).filter(Boolean);
  return sql`(mobile_phone = any(${numbers}::text[]) or land_line = any(${numbers}::text[])
    or email_folded = any(${addresses}::text[]))`;
}

const CANNOT_BE_TEXTED = sql<boolean>`mobile_phone = any(array(select '' union all select number from text_stop))`;

/**
 * The next recipients in the order of their ids, at a cost that does not grow with their number. Whoever shares a number
 * or an address with one of them comes too, so that what goes once to a destination is settled within one batch.
 */
export async function readRecipientBatch(
  tx: AccountTx,
  recipients: Recipients,
  { after, size, wereRead, startsWithUntextable }: BatchRequest,
): Promise<Batch> {
  const everyone = selectContacts(tx).where(isRecipient(await readGroups(tx), recipients, { looksUp: true }));
  // A planner without statistics would read and sort everyone for each batch.
  await sql`set local enable_sort = off`.execute(tx);
  const found = await everyone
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

  // Without `||`, the planner might walk the ids in place of looking up the numbers.
  const later = everyone.where(sql<boolean>`id || '' > ${through}`);
  if (through && !after && startsWithUntextable)
    next.push(...(await later.where(CANNOT_BE_TEXTED).limit(size).execute()));
  let newest = await take(next);
  while (through && newest.length > 0) newest = await take(await later.where(sharesWith(newest)).execute());
  return { contacts: contacts.sort(byName), through };
}
