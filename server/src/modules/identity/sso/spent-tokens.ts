import { after, DAY } from '../../../core/clock';
import { hashOfSecret } from '../../../core/random-secret';
import type { Tx } from '../tables';

/** Resolves with whether this is the first use, in any process. Nothing that is spent here is good for a day. */
export async function spend(tx: Tx, name: string): Promise<boolean> {
  const row = await tx
    .insertInto('spent_token')
    .values({ hash: hashOfSecret(name), expires_at: after(tx.now, DAY) })
    .onConflict((clash) => clash.doNothing())
    .returning('hash')
    .executeTakeFirst();
  return row !== undefined;
}

export async function isSpent(tx: Tx, name: string): Promise<boolean> {
  const spent = tx.selectFrom('spent_token').select('hash').where('hash', '=', hashOfSecret(name));
  return (await spent.executeTakeFirst()) !== undefined;
}
