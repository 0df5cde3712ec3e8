import {
  ARCHIVE_REASON_LABELS,
  PROFILE_FIELDS,
  PROFILE_LABELS,
  type ProfileFilter,
} from '@hearthline/shared-api/people';
import { sql } from 'kysely';
import type { Context } from '../../../core/context';
import type { Actor } from '../../../core/http/actor';
import { batchesOf } from '../../../core/paced';
import { recordAudit } from '../../audit';
import { joinList } from '../../tabular';
import { readCustomFieldNames } from '../custom-values';
import { readGroups } from '../groups';
import { readProfileRows } from '../read-profiles';
import { endsOf, readLinks } from '../relationships';
import { searchProfileIds } from '../search-profiles';
import { toStoredProfile } from '../stored-profile';
import { writeCell } from './write-cell';
import type { AccountTx } from '../tables';

const BATCH = 50;
const LAST_HEADINGS = ['Groups', 'Related To', 'Relationship', 'Archived', 'Profile ID'];
const HEADINGS = [...PROFILE_FIELDS.map((field) => PROFILE_LABELS[field]), ...LAST_HEADINGS];

/** The matching profiles as a table that imports unchanged. Each batch is a short transaction of its own. */
export async function exportRoster({ database }: Context, actor: Actor, filter: ProfileFilter) {
  const { ids, fields } = await database.asUser(actor, async (tx) => {
    const ids = await searchProfileIds(tx, filter);
    await recordAudit(tx, actor, { action: 'profile.exported', details: { profiles: ids.length } });
    return { ids, fields: (await readCustomFieldNames(tx)).fields };
  });
  const customIds = fields.map(({ Id }) => Id);
  async function* rows() {
    for (const batch of batchesOf(ids, BATCH))
      yield* await database.asUser(actor, (tx) => writeRows(tx, batch, customIds));
  }
  return { headings: [...HEADINGS, ...fields.map(({ FieldName }) => FieldName)], rows: rows() };
}

async function writeRows(tx: AccountTx, ids: string[], customIds: number[]): Promise<string[][]> {
  const rows = new Map((await readProfileRows(tx, ids)).map((row) => [row.id, row]));
  const lists = new Map(
    ids.map((id) => [id, { groups: [] as string[], relatives: [] as string[], words: [] as string[] }]),
  );

  const groupNames = new Map((await readGroups(tx)).map(({ id, name }) => [id, name]));
  const members = await tx
    .selectFrom('group_member')
    .selectAll()
    .where(sql<boolean>`profile_id = any(${ids})`)
    .orderBy('group_id')
    .execute();
  for (const { profile_id, group_id } of members)
    lists.get(profile_id)?.groups.push(groupNames.get(group_id) ?? '');

  const links = await readLinks(tx, ids);
  const relatives = await tx
    .selectFrom('profile')
    .select(['id', 'external_id'])
    .where(sql<boolean>`id = any(${links.flatMap(endsOf)})`)
    .execute();
  const externalIds = new Map(relatives.map(({ id, external_id }) => [id, external_id]));
  // Never by name, which a namesake may share.
  const relate = (id: string, relativeId: string, word: string) => {
    lists.get(id)?.relatives.push(externalIds.get(relativeId) || relativeId);
    lists.get(id)?.words.push(word);
  };
  for (const { first_id, second_id, name } of links) {
    relate(first_id, second_id, name);
    relate(second_id, first_id, name);
  }

  return [...lists].flatMap(([id, { groups, relatives, words }]) => {
    const row = rows.get(id);
    if (!row) return [];
    const { values } = toStoredProfile(row);
    return [
      [
        ...PROFILE_FIELDS.map((field) => writeCell(field, values)),
        joinList(groups),
        joinList(relatives),
        words.some(Boolean) ? joinList(words) : '',
        row.archive_reason ? ARCHIVE_REASON_LABELS[row.archive_reason] : '',
        id,
        ...customIds.map((customId) => row.custom_fields[customId] ?? ''),
      ],
    ];
  });
}
