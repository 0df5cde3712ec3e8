import type { OccurrenceStatus } from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import { hasRows } from '../../../core/database/read-rows';
import { isRecipient, lineOf, readGroups } from '../../people';
import { type Matcher, readMatcher } from '../automatic/matches';
import { recipientsOf } from '../details';
import type { AccountTx, StoredEvent, StoredOccurrence } from '../tables';

export interface CalendarFilter {
  GroupIds: number[];
  ProfileIds: string[];
}

export interface Drawn extends Pick<
  StoredOccurrence,
  'id' | 'local_date' | 'due_at' | 'recipients_type' | 'is_edited' | 'off_line_at'
> {
  status: OccurrenceStatus;
  is_waiting: boolean;
  event: Omit<StoredEvent, 'content'> & { is_active: boolean };
  /** For an automatic one to come: how many have their date on it. */
  people?: number;
}

async function once<Value>(
  known: Map<string, Value>,
  about: unknown,
  read: () => Promise<Value>,
): Promise<Value> {
  const key = JSON.stringify(about);
  const value = known.get(key) ?? (await read());
  known.set(key, value);
  return value;
}

/** Of the occurrences that have started, those that were meant for any of these people. */
async function sentTo(tx: AccountTx, started: Drawn[], profileIds: string[]): Promise<Set<number>> {
  if (profileIds.length === 0) return new Set();
  const isTheirs = sql`profile_id = any(${profileIds}::text[])`;
  const { rows } = await sql<{ id: number }>`
    select id from unnest(${started.map(({ id }) => id)}::integer[]) as started (id)
    where exists (select from published.delivery where occurrence_id = started.id and ${isTheirs})
      or exists (select from on_demand_message where occurrence_id = started.id and ${isTheirs})
  `.execute(tx);
  return new Set(rows.map(({ id }) => id));
}

/** Leaves out the days of an automatic event that are nobody's, and whatever misses the filter's groups and people. */
export async function whoGets(
  tx: AccountTx,
  occurrences: Drawn[],
  { GroupIds, ProfileIds }: CalendarFilter,
): Promise<Drawn[]> {
  const groups = await readGroups(tx);
  // A send to a group reaches its sub-groups too.
  const wantedGroups = GroupIds.flatMap((id) => lineOf(groups, id));
  const started = occurrences.filter(({ status }) => status === 'Started');
  const received = await sentTo(tx, started, ProfileIds);
  const [matchers, verdicts] = [new Map<string, Matcher>(), new Map<string, boolean>()];

  const shown: Drawn[] = [];
  for (const occurrence of occurrences) {
    const { event, status, local_date } = occurrence;
    const { automatic } = event;
    const recipients = recipientsOf(event);
    const matcher =
      automatic && status === 'Scheduled'
        ? await once(matchers, [automatic, recipients], () => readMatcher(tx, automatic, recipients, groups))
        : undefined;
    const matches = matcher?.on(local_date);
    if (matches?.length === 0) continue;

    const hasWantedPerson = async () => {
      if (status === 'Started') return received.has(occurrence.id);
      if (matches) return matches.some(({ id }) => ProfileIds.includes(id));
      const wanted = tx.selectFrom('published.profile').where(sql<boolean>`id = any(${ProfileIds}::text[])`);
      return once(verdicts, recipients, () => hasRows(wanted.where(isRecipient(groups, recipients))));
    };
    const isWanted =
      GroupIds.length + ProfileIds.length === 0 ||
      event.group_ids.some((id) => wantedGroups.includes(id)) ||
      (ProfileIds.length > 0 && (await hasWantedPerson()));
    if (isWanted) shown.push({ ...occurrence, people: matches?.length });
  }
  return shown;
}
