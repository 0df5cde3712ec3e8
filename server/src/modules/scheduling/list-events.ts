import { EVENT_TYPES, EventKind, type EventQuery, isAutomatic } from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import * as v from 'valibot';
import { naturalOrder } from '../../core/database/natural-order';
import { readPage } from '../../core/database/read-rows';
import { badRequest } from '../../core/http/refusal';
import { plain } from '../people';
import { NEXT_DUE, statusAt, summarizeEvents } from './describe-events';
import { DETAILS } from './details';
import type { AccountTx } from './tables';

/** Every column but the content, which can be large. */
export const EVENT_COLUMNS = [
  ...DETAILS,
  'id',
  'account_id',
  'event_type',
  'start_date',
  'send_time',
  'rrule',
  'last_date',
  'stop_date',
  'next_date',
  'is_all_day',
  'author_id',
  'created_by',
  'created_at',
  'deleted_at',
  'resend_of',
  'version',
] as const;

function filterOf({ filterType, filterValue, search }: EventQuery): { kind?: EventKind; words: string } {
  if (!filterType || /^name$/i.test(filterType)) return { words: `${filterValue} ${search}` };
  const isNamed = /^(event)?type$/i.test(filterType);
  const kind = v.safeParse(EventKind, isNamed ? filterValue : filterType);
  if (!kind.success)
    throw badRequest(`filterType must be Name, or EventType with one of ${EVENT_TYPES.join(', ')}.`);
  return { kind: kind.output, words: isNamed ? search : `${filterValue} ${search}` };
}

export async function pageOfEvents(tx: AccountTx, query: EventQuery, only?: EventKind) {
  const { kind = only, words } = filterOf(query);
  const types = EVENT_TYPES.filter((type) =>
    [kind, only].every(
      (wanted) => !wanted || type === wanted || (wanted === 'automatic' && isAutomatic(type)),
    ),
  );
  const status = statusAt(tx.now);
  const statuses = query.statusType === 'Complete' ? ['Complete', 'Stopped'] : [query.statusType];
  const text = sql`concat_ws(' ', name, description, (select string_agg(label.name, ' ') from published.label where label.id = any(label_ids)))`;
  let found = tx
    .selectFrom('event')
    .where('deleted_at', 'is', null)
    .where(sql<boolean>`event_type = any(${types}::text[])`)
    .$if(query.statusType !== 'All', (all) => all.where(sql<boolean>`${status} = any(${statuses}::text[])`));
  for (const word of words.split(/\s+/).filter(Boolean))
    found = found.where(sql<boolean>`strpos(${plain(text)}, ${plain(sql`${word}::text`)}) > 0`);

  const start = sql`start_date + send_time::time`;
  const sorts = {
    Name: naturalOrder('name'),
    StartDate: start,
    NextSendDate: NEXT_DUE,
    Status: status,
    ID: sql`id`,
  };
  const order = query.sortField
    ? sql`${sorts[query.sortField]} ${sql.raw(query.sortDirection)} nulls last`
    : sql`${NEXT_DUE} nulls last, ${start} desc`;
  const events = found.select(EVENT_COLUMNS).orderBy(sql`${order}, id desc`);
  const { rows, Pagination } = await readPage(events, query);
  return { Events: await summarizeEvents(tx, rows), Pagination };
}
