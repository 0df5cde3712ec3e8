import type { Tx } from '../../core/database/database';

/** The account that owns a number, given as ten digits. */
export async function findLineOwner(tx: Tx, number: string): Promise<number | undefined> {
  const line = await tx
    .selectFrom('phone_line')
    .select('account_id')
    .where('number', '=', number)
    .executeTakeFirst();
  return line?.account_id;
}

export function listLines(tx: Tx): Promise<{ name: string; number: string }[]> {
  return tx
    .selectFrom('phone_line')
    .innerJoin('account', 'account.id', 'account_id')
    .select(['account.name', 'number'])
    .orderBy('number')
    .execute();
}
