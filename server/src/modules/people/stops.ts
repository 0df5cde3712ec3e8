import { formatPhone } from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { AccountTx } from '../../core/database/database';

/** A condition on `profile`. */
export const HAS_STOPPED = sql<boolean>`mobile_phone in (select number from text_stop)`;

async function noteStop(tx: AccountTx, number: string, is_allowed: boolean, source: 'Text' | 'Carrier') {
  await tx
    .insertInto('consent_change')
    .values({ number, subject: 'Stop', is_allowed, source, changed_by: formatPhone(number) })
    .execute();
}

export async function recordStop(tx: AccountTx, number: string, source: 'Text' | 'Carrier'): Promise<void> {
  const isNew = await tx
    .insertInto('text_stop')
    .values({ number })
    .onConflict((clash) => clash.doNothing())
    .returning('number')
    .executeTakeFirst();
  if (isNew) await noteStop(tx, number, false, source);
}

/** Only for the number's own opt-in word. Resolves to whether it had stopped. */
export async function liftStop(tx: AccountTx, number: string): Promise<boolean> {
  const lifted = await tx
    .deleteFrom('text_stop')
    .where('number', '=', number)
    .returning('number')
    .executeTakeFirst();
  if (lifted) await noteStop(tx, number, true, 'Text');
  return lifted !== undefined;
}

/** When each of the account's stopped numbers stopped, or each of those that are asked for. */
export async function readStops(tx: AccountTx, among?: string[]): Promise<Map<string, Date>> {
  const stops = await tx
    .selectFrom('text_stop')
    .select(['number', 'stopped_at'])
    .$if(among !== undefined, (query) => query.where(sql<boolean>`number = any(${among}::text[])`))
    .execute();
  return new Map(stops.map(({ number, stopped_at }) => [number, stopped_at]));
}
