// Until a table has statistics, the planner takes one account's rows to be very few, and plans as if reading them all were free.
import { type QueryExecutorProvider, sql } from 'kysely';

/** For a query that takes the next rows of an index, where the planner would sort all the rest. */
export async function withoutSorting<Result>(
  tx: QueryExecutorProvider,
  query: () => Promise<Result>,
): Promise<Result> {
  await sql`set local enable_sort = off`.execute(tx);
  const result = await query();
  await sql`set local enable_sort = on`.execute(tx);
  return result;
}

/** For the rest of a transaction of look-ups, to each of which the planner would add a scan of the account's whole index. */
export const avoidBitmaps = (tx: QueryExecutorProvider) => sql`set local enable_bitmapscan = off`.execute(tx);
