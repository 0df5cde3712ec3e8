import type { Channel } from '@hearthline/shared-api/events';
import { DELIVERY_STATUSES, type ResultQuery } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import { filterPaced, sortPaced } from '../../../core/paced';
import { type Delivery, fillLetter } from '../../delivery';
import type { Occurrence } from '../../scheduling';
import { byName, collect, pageOf, searchFor, tally } from '../listing';
import { inSlices, type Read } from '../short-reads';
import { createResultsReader } from './read-results';

const LISTED = [
  'id',
  'position',
  'profile_id',
  'first_name',
  'last_name',
  'room',
  'destination',
  'status',
  'keypress',
  'is_sandbox',
] as const;
type Listed = Pick<Delivery, (typeof LISTED)[number]> & { is_opened: boolean };

/** Of each message on a channel, by name, the little that finding and counting need. */
export async function listMessages(read: Read, { id }: Occurrence, channel: Channel): Promise<Listed[]> {
  const slices = inSlices(
    read,
    id,
    (tx, whom) =>
      tx
        .selectFrom('published.delivery')
        .select([...LISTED, sql<boolean>`opened_at is not null`.as('is_opened')])
        .where(sql<boolean>`occurrence_id = ${id} and channel = ${channel} and ${whom}`)
        .execute(),
    [channel],
  );
  return sortPaced(
    await collect(slices),
    (one, other) => byName(one, other) || one.position - other.position,
  );
}

async function find(all: Listed[], { search, status, ...page }: ResultQuery) {
  const matches = searchFor(search);
  const isWanted = (row: Listed) =>
    (!status || row.status === status) && matches([row.first_name, row.last_name, row.room, row.destination]);
  return pageOf(await filterPaced(all, isWanted), page);
}

export async function listResults(read: Read, occurrence: Occurrence, channel: Channel, query: ResultQuery) {
  const { shown } = await find(await listMessages(read, occurrence, channel), query);
  return createResultsReader(read, occurrence, channel, (html) => (values) => fillLetter(html, values)).of(
    shown,
  );
}

export async function searchResults(
  read: Read,
  occurrence: Occurrence,
  channel: Channel,
  query: ResultQuery,
) {
  const all = await listMessages(read, occurrence, channel);
  const { shown, Pagination } = await find(all, query);
  const [rows, people] = [new Set(shown), new Set(shown.map(({ profile_id }) => profile_id))];
  // People who share a message opened it, or pressed its key, once between them.
  const sent = all.filter(({ status }) => status !== 'Duplicate');
  const keys = sent.flatMap(({ keypress }) => keypress ?? []);
  const results = createResultsReader(read, occurrence, channel, () => () => '');
  return {
    Pagination,
    Statuses: tally(
      DELIVERY_STATUSES,
      all.map(({ status }) => status),
    ),
    Keypresses: tally([...new Set(keys)], keys),
    Opened: sent.filter(({ is_opened }) => is_opened).length,
    IsSandbox: all.some(({ is_sandbox }) => is_sandbox),
    Results: results.of(shown),
    OtherCalls: results.of(all.filter((row) => people.has(row.profile_id) && !rows.has(row))),
  };
}
