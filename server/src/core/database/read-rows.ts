import { type PageRequest, paginate } from '@hearthline/shared-api';
import { type SelectQueryBuilder as Query, sql } from 'kysely';

export async function hasRows<Db, Table extends keyof Db>(query: Query<Db, Table, object>) {
  const first = query.select(sql`1`.as('found')).limit(1);
  return (await first.execute()).length > 0;
}

export async function countRows<Db, Table extends keyof Db, Row>(query: Query<Db, Table, Row>) {
  const counting = query
    .clearSelect()
    .clearOrderBy()
    .select(sql`count(*)`.as('count'));
  return (await counting.$castTo<{ count: number }>().executeTakeFirstOrThrow()).count;
}

/** One page of an ordered query, and how many rows it has in all. */
export async function readPage<Db, Table extends keyof Db, Row>(
  query: Query<Db, Table, Row>,
  page: PageRequest,
) {
  const offset = (page.page - 1) * page.perpage;
  const rows = await query.limit(page.perpage).offset(offset).execute();
  return { rows, Pagination: paginate(page, await countRows(query)) };
}

/** The same in one pass, for a search whose condition costs more than sorting all that it finds. */
export async function readFoundPage<Db, Table extends keyof Db, Row>(
  query: Query<Db, Table, Row>,
  page: PageRequest,
) {
  const rows = await query
    .select(sql<number>`count(*) over ()`.as('total'))
    .limit(page.perpage)
    .offset((page.page - 1) * page.perpage)
    .$castTo<Row & { total: number }>()
    .execute();
  const total = rows[0]?.total ?? (page.page > 1 ? await countRows(query) : 0);
  return { rows, Pagination: paginate(page, total) };
}
