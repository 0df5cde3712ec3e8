// A large send is read in many short transactions, so that nothing waits long behind it.
import { type Channel, CHANNELS } from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import type { Database, Viewer } from '../../core/database/database';
import { givingWay, inBackground } from '../../core/database/give-way';
import { avoidBitmaps, withoutSorting } from '../../core/database/plans';
import type { Whom } from '../delivery';
import type { AccountTx } from './tables';

/** About 20 ms of the embedded database's time. */
const ROWS_AT_ONCE = 600;

/** Runs one short transaction. */
export type Read = <Result>(work: (tx: AccountTx) => Promise<Result>) => Promise<Result>;

const readerWith =
  (urgency: typeof inBackground) =>
  (database: Database, viewer: Viewer): Read =>
  (work) =>
    urgency(() => database.asUser(viewer, (tx) => avoidBitmaps(tx).then(() => work(tx))));

/** For a proof, an export or a whole list, which stand back for everything else. */
export const bulkReader = readerWith(inBackground);

/** For what a screen waits for. Staff follow an emergency on its results, so this takes turns with the sending. */
export const pageReader = readerWith(givingWay);

export const readerFor = (database: Database, viewer: Viewer, { page }: { page?: number }): Read =>
  (page ? pageReader : bulkReader)(database, viewer);

export const oneOf = (profileIds: string[]): Whom => sql`profile_id = any(${profileIds}::text[])`;

/** The last person of the next slice, unless that holds all the rest. */
async function endOfSlice(tx: AccountTx, occurrenceId: number, channels: readonly Channel[], after: string) {
  const { rows } = await sql<{ last: string | null }>`
    select min((
      select profile_id from published.delivery where occurrence_id = ${occurrenceId} and channel = way and profile_id > ${after}
      order by profile_id offset ${sql.lit(Math.floor(ROWS_AT_ONCE / channels.length))} limit 1
    )) as last from unnest(${channels}::text[]) way`.execute(tx);
  return rows[0]?.last ?? null;
}

/** What `work` finds for everybody in a send, a slice of its people at a time, by their profiles' ids. */
export async function* inSlices<Row>(
  read: Read,
  occurrenceId: number,
  work: (tx: AccountTx, whom: Whom) => Promise<Row[]>,
  channels: readonly Channel[] = CHANNELS,
): AsyncGenerator<Row> {
  const readAfter = (after: string) =>
    read(async (tx) => {
      const last = await withoutSorting(tx, () => endOfSlice(tx, occurrenceId, channels, after));
      const isWithin = last === null ? sql`true` : sql`profile_id <= ${last}`;
      return { last, rows: await work(tx, sql`(profile_id > ${after} and ${isWithin})`) };
    });
  for (let after: string | null = ''; after !== null;) {
    const { last, rows } = await readAfter(after);
    yield* rows;
    after = last;
  }
}
