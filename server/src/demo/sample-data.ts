import type { Context } from '../core/context';
import { hashPassword } from '../modules/identity';
import { addSampleAccounts, DEMO_PASSWORD } from './sample-accounts';

/** Fills a database that has no account yet, in one transaction. */
export async function addSampleData({ database }: Context): Promise<void> {
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  await database.acrossAccounts(async (tx) => {
    if (await tx.selectFrom('account').select('id').limit(1).executeTakeFirst()) return;
    await addSampleAccounts(tx, passwordHash);
  });
}
