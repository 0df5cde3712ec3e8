import type { AccountTx } from '../../core/database/database';

export interface Notice {
  subject: string;
  /** No health details: it goes by mail. */
  text: string;
  /** The page of the portal that it leads to. */
  path: string;
}

/** Mails the account's Admins, and one more user, if this transaction commits. */
export async function tellAdmins(tx: AccountTx, notice: Notice, andUserId?: number | null): Promise<void> {
  await tx
    .insertInto('staff_notice')
    .values({ ...notice, user_id: andUserId })
    .execute();
}

/** Mails these addresses if this transaction commits, or with none the Admins. */
export async function tellAddresses(tx: AccountTx, notice: Notice, addresses: string[]): Promise<void> {
  await tx
    .insertInto('staff_notice')
    .values({ ...notice, addresses })
    .execute();
}

/** Mails these users of the account, and nobody else, if this transaction commits. */
export async function tellUsers(tx: AccountTx, notice: Notice, user_ids: number[]): Promise<void> {
  if (user_ids.length === 0) return;
  await tx
    .insertInto('staff_notice')
    .values({ ...notice, user_ids })
    .execute();
}
