import { formatPhone } from '@hearthline/shared-api';
import type { ConsentSource } from '@hearthline/shared-api/people';
import { sql } from 'kysely';
import { doNothing } from '../../core/database/clauses';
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
  await tx.insertInto('text_stop').values({ number, is_from_staff: true }).onConflict(doNothing).execute();
  await noteStop(tx, number, false, 'Confirmed', userName);
}

/** Only for the number's own opt-in word. Resolves to whether it had stopped. */
export async function liftStop(tx: AccountTx, number: string): Promise<boolean> {
  const lifted = await tx.deleteFrom('text_stop').where('number', '=', number).returning('number').execute();
  if (lifted.length > 0) await noteStop(tx, number, true, 'Text');
  return lifted.length > 0;
}

/** By number, the STOPs of these numbers, or all of the account's. */
export async function readStops(tx: AccountTx, among?: string[]) {
  const stops = await tx
    .selectFrom('text_stop')
    .select(['number', 'stopped_at', 'is_from_staff'])
    .$if(among !== undefined, (query) => query.where(sql<boolean>`number = any(${among}::text[])`))
    .execute();
  return new Map(stops.map((stop) => [stop.number, stop]));
}
