import { sql } from 'kysely';
import { after, MINUTE } from './clock';
import type { Tx } from './database/database';
import { Refusal } from './http/refusal';

export interface Limit {
  key: string;
  allowed: number;
  windowMs: number;
}

/**
 * Counts an attempt before it is made, so that many at once cannot pass the limit. Resolves with the time at which
 * to try again when it is one too many. Give it a transaction of its own, which commits although the attempt fails.
 */
export async function countAttempt(tx: Tx, { key, allowed, windowMs }: Limit): Promise<Date | undefined> {
  const fresh = after(tx.now, windowMs);
  const isOver = sql`throttle.resets_at <= clock_now()`;
  const { count, resets_at } = await tx
    .insertInto('throttle')
    .values({ key, count: 1, resets_at: fresh })
    .onConflict((clash) =>
      clash.column('key').doUpdateSet({
        count: sql`case when ${isOver} then 1 else throttle.count + 1 end`,
        resets_at: sql`case when ${isOver} then excluded.resets_at else throttle.resets_at end`,
      }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
  return count > allowed ? resets_at : undefined;
}

/** Takes back the count of an attempt that succeeded. */
export async function forgiveAttempt(tx: Tx, { key }: Limit): Promise<void> {
  await tx
    .updateTable('throttle')
    .set({ count: sql`greatest(count - 1, 0)` })
    .where('key', '=', key)
    .execute();
}

export function tooManyAttempts(until: Date, now: Date): Refusal {
  const minutes = Math.max(1, Math.ceil((until.getTime() - now.getTime()) / MINUTE));
  const message = `Too many attempts. Please try again in ${minutes} minute${minutes === 1 ? '' : 's'}.`;
  return new Refusal(429, message, { error_description: message, RetryAfterSeconds: minutes * 60 });
}

/** Forgets the attempts under one key, or with none those whose time is over. */
export async function forgetAttempts(tx: Tx, key?: string): Promise<void> {
  await tx
    .deleteFrom('throttle')
    .where((eb) => (key ? eb('key', '=', key) : eb('resets_at', '<', tx.now)))
    .execute();
}
