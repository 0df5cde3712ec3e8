import type { Rights } from '@hearthline/shared-api';
import { type RawBuilder, sql } from 'kysely';
import type { AccountTx } from '../../core/database/database';
import { seesPatients } from '../people';

/** From now on, only those who may see patients see the thread with this number. */
export async function keepPrivate(tx: AccountTx, number: string): Promise<void> {
  await tx
    .insertInto('private_number')
    .values({ number })
    .onConflict((clash) => clash.doNothing())
    .execute();
}

// `offset 0` keeps it a look-up by number, where a join would read everyone who has ever been on the roster.
// Without `> ''`, a column that is empty for everyone would seem to match every row, and be scanned for each number.
const isOnRoster = (column: 'mobile_phone' | 'land_line') => sql`exists (
  select from profile holder
  where holder.${sql.id(column)} = phone and holder.${sql.id(column)} > '' and holder.is_on_roster offset 0
)`;

/**
 * A condition for any query within an account: this reader may see the texts to and from a number, such as
 * `sql.ref('delivery.destination')`. A number that follow-up has made private, or that belongs only to people
 * off the roster, is for those who may see patients.
 */
export function maySeeNumber(reader: Rights, number: RawBuilder<unknown>): RawBuilder<boolean> {
  if (seesPatients(reader)) return sql`true`;
  return sql`(${number} not in (
    select private_number.number from private_number
    union all
    select phone from profile owner, unnest(array[owner.mobile_phone, owner.land_line]) phone
    where not owner.is_on_roster and phone <> '' and not ${isOnRoster('mobile_phone')} and not ${isOnRoster('land_line')}
  ))`;
}

/** A condition on `conversation`. */
export const maySeeThread = (reader: Rights) => maySeeNumber(reader, sql.ref('conversation.profile_number'));

export async function isKeptFrom(tx: AccountTx, reader: Rights, number: string): Promise<boolean> {
  const { rows } = await sql`select 1 where ${maySeeNumber(reader, sql`${number}::text`)}`.execute(tx);
  return rows.length === 0;
}
