import { sql } from 'kysely';
import { withoutSorting } from '../../../core/database/plans';
import type { Read } from '../short-reads';

const LINKS_AT_ONCE = 1500;

export interface Household {
  id: string;
  first_name: string;
  last_name: string;
  room: string;
  relatives: { id: string; relationship: string }[];
}

/** Each resident whom a send concerned, with their relatives among its recipients, as they were when it started. */
export async function listHouseholds(read: Read, firstId: number): Promise<Household[]> {
  const readAfter = (last = { resident_id: '', relative_id: '' }) =>
    read((tx) =>
      withoutSorting(tx, () =>
        tx
          .selectFrom('published.send_household')
          .selectAll()
          .where('occurrence_id', '=', firstId)
          .where(sql<boolean>`(resident_id, relative_id) > (${last.resident_id}, ${last.relative_id})`)
          .orderBy(sql`resident_id, relative_id`)
          .limit(LINKS_AT_ONCE)
          .execute(),
      ),
    );

  const households: Household[] = [];
  let links: Awaited<ReturnType<typeof readAfter>> = [];
  do {
    links = await readAfter(links.at(-1));
    for (const {
      resident_id: id,
      resident_first_name: first_name,
      resident_last_name: last_name,
      room,
      ...link
    } of links) {
      if (households.at(-1)?.id !== id) households.push({ id, first_name, last_name, room, relatives: [] });
      households.at(-1)?.relatives.push({ id: link.relative_id, relationship: link.relationship });
    }
  } while (links.length === LINKS_AT_ONCE);
  return households;
}
