import type { AccountTx } from '../../core/database/database';

/** From now on, only those who may see patients see the thread with this number. */
export async function keepPrivate(tx: AccountTx, number: string): Promise<void> {
  await tx
    .insertInto('private_number')
    .values({ number })
    .onConflict((clash) => clash.doNothing())
    .execute();
}
