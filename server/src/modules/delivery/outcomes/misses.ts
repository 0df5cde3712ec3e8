import type { Channel } from '@hearthline/shared-api/events';
import { FAILED_STATUSES } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import type { Database } from '../../../core/database/database';
import { lockSuspects } from '../queue/locks';
import type { Purpose } from '../purposes';
import type { AccountTx } from '../tables';
import { IS_REACHED, IS_UNCONFIRMED } from './reached';
import { OUR_FAULTS } from './record-outcome';

/** A STOP, or a fault of ours, is nothing that a profile can mend. */
const NOT_THEIRS = ['stopped', ...OUR_FAULTS];

/** A number or an address on one channel, in each way that it has been written. */
export interface Destination {
  channel: Channel;
  spellings: string[];
}

export interface Miss {
  status: string;
  error: string;
  at: Date;
  purpose: Purpose;
}

const selectSuspects = (tx: AccountTx) =>
  tx.selectFrom('suspect_destination').select(['id', 'channel', 'destination', 'privacy']);

/** Where a message has failed since it was last cleared. A trigger notes each failure. */
export async function readSuspects(tx: AccountTx) {
  await lockSuspects(tx);
  return selectSuspects(tx).execute();
}

/** The next few of those notes. One is a repeat if a later one says the same. */
export async function readSuspectsAfter(tx: AccountTx, id: number, limit: number) {
  await lockSuspects(tx);
  const isRepeat = sql<boolean>`exists (select from suspect_destination later
    where later.destination = suspect_destination.destination and later.id > suspect_destination.id
      and later.channel = suspect_destination.channel and later.privacy = suspect_destination.privacy offset 0)`;
  return selectSuspects(tx)
    .select(isRepeat.as('is_repeat'))
    .where('id', '>', id)
    .orderBy('id')
    .limit(limit)
    .execute();
}

export const listAccountsWithSuspects = (database: Database) =>
  database.acrossAccounts((tx) =>
    tx.selectFrom('suspect_destination').select('account_id').distinct().execute(),
  );

export async function clearSuspects(tx: AccountTx, ids: number[]): Promise<void> {
  if (ids.length > 0) await sql`delete from suspect_destination where id = any(${ids}::bigint[])`.execute(tx);
}

/** For each destination, its failures since a message last got through, the latest first, and at most `limit`. */
export async function readMisses(tx: AccountTx, destinations: Destination[], limit: number | null = null) {
  const misses = destinations.map((): Miss[] => []);
  if (destinations.length === 0) return misses;
  const asked = destinations.flatMap(({ channel, spellings }, place) =>
    spellings.map((spelling) => ({ channel, spelling, place })),
  );
  const hasFailed = sql`status = any(${FAILED_STATUSES}::text[])`;
  const worked = sql`(${IS_REACHED} or ${IS_UNCONFIRMED})`;
  const { rows } = await sql<Miss & { place: number }>`
    select place, status, error, at, purpose from (
      select place, tried.*, bool_or(worked) over (partition by place order by created_at desc, position desc) as is_mended
      from unnest(${asked.map(({ place }) => place)}::integer[], ${asked.map(({ channel }) => channel)}::text[],
        ${asked.map(({ spelling }) => spelling)}::text[]) asked (place, channel, spelling)
      cross join lateral (
        select status, error, purpose, created_at, position, coalesce(sent_at, created_at) as at, ${worked} as worked
        from delivery sent
        where destination = spelling and sent.channel = asked.channel and attempts > 0
          and coalesce(fault, '') <> all(${NOT_THEIRS}::text[]) and (${hasFailed} or ${worked})
        order by created_at desc limit ${limit}
      ) tried
    ) run where not is_mended order by place, created_at desc, position desc`.execute(tx);
  for (const { place, ...miss } of rows) misses[place]?.push(miss);
  return misses.map((own) => own.slice(0, limit ?? undefined));
}
