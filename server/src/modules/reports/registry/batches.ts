import { type RawBuilder, sql } from 'kysely';
import type { AccountTx } from '../../../core/database/database';
import { withoutSorting } from '../../../core/database/plans';
import type { Asked } from './report';

/** The driver reads a batch in one go, during which the process does nothing else. */
const BATCH_SIZE = 250;

interface Query {
  select: RawBuilder<unknown>;
  from: RawBuilder<unknown>;
  where?: RawBuilder<boolean>;
  /** The time that must lie in the range, and a column that tells rows of one time apart. */
  order: [time: string, key: string];
}

/** The next rows of a range, oldest first. It starts from the last row's key, so a late batch costs what an early one does. */
export async function readBatch<Row>(
  tx: AccountTx,
  asked: Asked,
  after: string | undefined,
  { select, from, where = sql`true`, order }: Query,
): Promise<{
  rows: Row[];
  next?: string;
  /** For a batch that ends sooner. */ nextAfter(count: number): string | undefined;
}> {
  const [time, key] = [sql.ref(order[0]), sql.ref(order[1])];
  const [lastTime, lastKey] = after?.split('|') ?? [];
  // One lower bound only: given two, the index may be entered at the earlier.
  const isLater = after
    ? sql`(${time}, ${key}) > (${lastTime}::text::timestamptz, ${lastKey})`
    : sql`${time} >= ${asked.from}`;
  const batch = sql<Row & { place?: string }>`
    select ${select}, ${time}::text || '|' || ${key} as place from ${from}
    where ${isLater} and ${time} < ${asked.until} and ${where}
    order by ${time}, ${key} limit ${sql.lit(BATCH_SIZE)}`;
  const { rows } = await withoutSorting(tx, () => batch.execute(tx));
  const nextAfter = (count: number) => rows[count - 1]?.place;
  return {
    rows: rows.map(({ place: _place, ...row }) => row as Row),
    next: nextAfter(BATCH_SIZE),
    nextAfter,
  };
}
