import type { AccountTx, Tx } from './tables';

/** The account that owns a number, given as ten digits. */
export async function findLineOwner(tx: Tx, number: string): Promise<number | undefined> {
  const line = tx.selectFrom('phone_line').select('account_id').where('number', '=', number);
  return (await line.executeTakeFirst())?.account_id;
}

/** Every number of the transaction's own account, whatever it is for. */
export async function readOwnLines(tx: AccountTx): Promise<string[]> {
  return (await tx.selectFrom('phone_line').select('number').execute()).map(({ number }) => number);
}

export async function listLines(tx: Tx): Promise<{ name: string; number: string }[]> {
  const lines = await tx
    .selectFrom('phone_line')
    .innerJoin('account', 'account.id', 'account_id')
    .select(['account.name', 'number', 'purpose'])
    .orderBy('number')
    .execute();
  return lines.map(({ name, number, purpose }) => ({
    name: purpose === 'account' ? name : `${name} ${purpose}`,
    number,
  }));
}
