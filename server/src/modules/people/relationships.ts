import { sql } from 'kysely';
import type { Row } from '../../core/database/tables';
import type { AccountTx } from './tables';

/** A relationship between two profiles, the same from either side. */
export type Link = Pick<Row<'relationship'>, 'first_id' | 'second_id' | 'name'>;

export function linkBetween(one: string, other: string, name: string): Link {
  return one < other ? { first_id: one, second_id: other, name } : { first_id: other, second_id: one, name };
}

export const pairKey = (link: Link) => `${link.first_id} ${link.second_id}`;

export const endsOf = (link: Link) => [link.first_id, link.second_id];

const otherSide = (link: Link, id: string) => (link.first_id === id ? link.second_id : link.first_id);

export function readLinks(tx: AccountTx, profileIds: string[]): Promise<Link[]> {
  return tx
    .selectFrom('relationship')
    .select(['first_id', 'second_id', 'name'])
    .where(sql<boolean>`first_id = any(${profileIds}) or second_id = any(${profileIds})`)
    .execute();
}

/** Creates or renames each link. A pair may be given once. */
export async function writeLinks(tx: AccountTx, links: Link[]): Promise<void> {
  if (links.length === 0) return;
  await sql`
    insert into relationship (first_id, second_id, name)
    select first_id, second_id, name from json_populate_recordset(null::relationship, ${JSON.stringify(links)}::text::json)
    on conflict (first_id, second_id, account_id) do update set name = excluded.name
  `.execute(tx);
}

/** Makes `wanted` all of a profile's links. Answers the relatives for whom something changed. */
export async function replaceLinks(tx: AccountTx, profileId: string, wanted: Link[]): Promise<string[]> {
  const byRelative = (links: Link[]) => new Map(links.map((link) => [otherSide(link, profileId), link]));
  const before = byRelative(await readLinks(tx, [profileId]));
  const after = byRelative(wanted);
  const removed = [...before.keys()].filter((id) => !after.has(id));
  const changed = [...after].flatMap(([id, link]) => (before.get(id)?.name === link.name ? [] : link));
  if (removed.length > 0) {
    await sql`
      delete from relationship
      where (first_id = ${profileId} and second_id = any(${removed})) or (second_id = ${profileId} and first_id = any(${removed}))
    `.execute(tx);
  }
  await writeLinks(tx, changed);
  return [...removed, ...changed.map((link) => otherSide(link, profileId))];
}
