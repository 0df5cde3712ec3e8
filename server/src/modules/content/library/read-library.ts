import { paginate } from '@hearthline/shared-api';
import type { LibraryContent, LibraryQuery } from '@hearthline/shared-api/content';
import { sql } from 'kysely';
import { notFound } from '../../../core/http/refusal';
import type { AccountTx } from '../tables';

const ENTRY = [
  'id as ID',
  'name as Name',
  'description as Description',
  'channel as Type',
  'language as SourceLanguage',
  'excerpt as Excerpt',
  'modified_by as ModifiedBy',
  'version as Version',
  'modified_at',
] as const;

const FIELDS = {
  Name: sql`lower(name)`,
  Description: sql`lower(description)`,
  Type: sql`lower(channel)`,
  ID: sql`id`,
  ModifiedDateTimeUTC: sql`modified_at`,
};

const dated = <Row extends { modified_at: Date }>({ modified_at, ...row }: Row) => ({
  ...row,
  ModifiedDateTimeUTC: modified_at.toISOString(),
});

function matches({ searchField, searchValue }: LibraryQuery) {
  if (!searchValue) return sql<boolean>`true`;
  if (searchField === 'ID') return sql<boolean>`id::text = ${searchValue}`;
  const text = searchField ? FIELDS[searchField] : sql`lower(name || ' ' || description)`;
  return sql<boolean>`strpos(${text}, lower(${searchValue}::text)) > 0`;
}

export async function listLibrary(tx: AccountTx, query: LibraryQuery) {
  const { type, sortField, sortDirection, page, perpage } = query;
  let found = tx.selectFrom('library_content').where(matches(query));
  if (type) found = found.where('channel', '=', type);
  const { total } = await found.select(sql<number>`count(*)::int`.as('total')).executeTakeFirstOrThrow();
  const rows = await found
    .select(ENTRY)
    .orderBy(FIELDS[sortField], sortDirection)
    .orderBy('id')
    .limit(perpage)
    .offset((page - 1) * perpage)
    .execute();
  return { Data: rows.map(dated), Pagination: paginate(query, total) };
}

export async function readLibraryContent(
  tx: AccountTx,
  id: number,
  { lock = false } = {},
): Promise<LibraryContent> {
  const { content, ...entry } = await tx
    .selectFrom('library_content')
    .select([...ENTRY, 'content'])
    .where('id', '=', id)
    .$if(lock, (query) => query.forUpdate())
    .executeTakeFirstOrThrow(() => notFound('The library content'));
  return { ...dated(entry), ...content };
}
