import { type ConsentSource, formatPhone } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { settleLikelyOptOut } from './likely-opt-outs';
import type { AccountTx } from './tables';

/** A condition on `profile`. */
export const HAS_STOPPED = sql<boolean>`exists (select from text_stop where number = mobile_phone)`;

async function noteStop(
  tx: AccountTx,
  number: string,
  is_allowed: boolean,
  source: ConsentSource,
  changed_by = formatPhone(number),
) {
  await tx
    .insertInto('consent_change')
    .values({ number, subject: 'Stop', is_allowed, source, changed_by })
    .execute();
}

/** The number's own STOP. It settles a likely opt-out, and takes the place of a STOP that staff confirmed. */
export async function recordStop(tx: AccountTx, number: string, source: 'Text' | 'Carrier'): Promise<void> {
  await settleLikelyOptOut(tx, number, 'Stopped');
  const isNew = await tx
    .insertInto('text_stop')
    .values({ number })
    .onConflict((clash) =>
      clash
        .columns(['account_id', 'number'])
        .doUpdateSet({ is_from_staff: false })
        .where('text_stop.is_from_staff', '=', true),
    )
    .returning('number')
    .executeTakeFirst();
  if (isNew) await noteStop(tx, number, false, source);
}

/** A likely opt-out that this user has confirmed. */
export async function recordStaffStop(tx: AccountTx, number: string, userName: string): Promise<void> {
  await tx
    .insertInto('text_stop')
    .values({ number, is_from_staff: true })
    .onConflict((clash) => clash.doNothing())
    .execute();
  await noteStop(tx, number, false, 'Confirmed', userName);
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

/** Those of these numbers whose STOP is one that staff confirmed. */
export async function readStaffStops(tx: AccountTx, numbers: string[]): Promise<Set<string>> {
  const stops = await tx
    .selectFrom('text_stop')
    .select('number')
    .where('is_from_staff', '=', true)
    .where(sql<boolean>`number = any(${numbers}::text[])`)
    .execute();
  return new Set(stops.map(({ number }) => number));
}
