import type { AccountTx } from './tables';

export interface Notice {
  subject: string;
  /** No health details: it goes by mail. */
  text: string;
  /** The page of the portal that it leads to. */
  path: string;
}

type Readers = { user_id?: number | null; user_ids?: number[]; addresses?: string[] };

/** The notice is mailed only if this transaction commits. */
async function queueNotice(tx: AccountTx, notice: Notice, readers: Readers): Promise<void> {
  const row = { ...notice, ...readers };
  await tx.insertInto('staff_notice').values(row).execute();
}

/** Mails the account's Admins, and one more user. */
export const tellAdmins = (tx: AccountTx, notice: Notice, andUserId?: number | null) =>
  queueNotice(tx, notice, { user_id: andUserId });

/** Mails these addresses, or the Admins when there are none. */
export const tellAddresses = (tx: AccountTx, notice: Notice, addresses: string[]) =>
  queueNotice(tx, notice, { addresses });

/** Mails these users of the account, and nobody else. */
export async function tellUsers(tx: AccountTx, notice: Notice, user_ids: number[]): Promise<void> {
  if (user_ids.length > 0) await queueNotice(tx, notice, { user_ids });
}
