import { SENT_STATUSES } from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { AccountTx } from '../../core/database/database';

/** Each delivery as `own`, beside the row whose outcome it has as `sent`: itself, or the one that a Duplicate shares. */
export const WITH_OUTCOME = sql`delivery own join delivery sent on sent.id = coalesce(own.duplicate_of, own.id)`;

/** The one meaning of "reached", over `WITH_OUTCOME`: the message was taken and nothing was reported against it, or it was answered. */
export const IS_REACHED = sql<boolean>`(sent.status = any(${SENT_STATUSES}::text[]) or sent.answered_at is not null)`;

/** For each source that has rows, the people it was meant for and how many of them any channel reached. */
export async function countReached(tx: AccountTx, sources: string[]) {
  const { rows } = await sql<{ source: string; people: number; reached: number }>`
    select source, count(*) as people, count(*) filter (where is_reached) as reached
    from (
      select own.source, bool_or(${IS_REACHED}) as is_reached from ${WITH_OUTCOME}
      where own.source = any(${sources}::text[]) group by own.source, own.profile_id
    ) person group by source
  `.execute(tx);
  return new Map(rows.map(({ source, ...counts }) => [source, counts]));
}
