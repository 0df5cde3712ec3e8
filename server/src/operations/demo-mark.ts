import type { Tx } from '../core/database/database';
import { StartupError } from '../core/startup-error';

export const isDemo = async (tx: Tx) =>
  Boolean(await tx.selectFrom('demo_mark').selectAll().executeTakeFirst());

export async function markDemo(tx: Tx): Promise<void> {
  await tx.insertInto('demo_mark').defaultValues().execute();
}

export async function assertNotDemo(tx: Tx): Promise<void> {
  if (await isDemo(tx))
    throw new StartupError(
      "This is a demo's database, whose passwords are public. Set DATA_DIR or DATABASE_URL to a new one.",
    );
}
