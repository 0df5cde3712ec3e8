import { doNothing } from '../../../core/database/clauses';
import type { Row } from '../../../core/database/tables';
import type { AccountTx } from '../tables';

/** The conversation between two numbers, which it starts when there is none. It stays locked until the commit. */
export function openConversation(
  tx: AccountTx,
  accountNumber: string,
  profileNumber: string,
): Promise<Row<'conversation'>> {
  return tx
    .insertInto('conversation')
    .values({ account_number: accountNumber, profile_number: profileNumber })
    .onConflict((clash) =>
      clash
        .columns(['account_id', 'profile_number', 'account_number'])
        .doUpdateSet({ profile_number: profileNumber }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function setConversationRead(tx: AccountTx, id: number, isRead: boolean): Promise<void> {
  await tx.updateTable('conversation').set({ is_read: isRead }).where('id', '=', id).execute();
}

/** Answers whether that changed it. */
export async function setReplyHidden(tx: AccountTx, id: number, is_hidden: boolean): Promise<boolean> {
  const reply = tx.updateTable('reply').where('id', '=', id).where('is_hidden', '!=', is_hidden);
  return Boolean(await reply.set({ is_hidden }).returning('id').executeTakeFirst());
}

/** From now on, only those who may see patients see the thread with this number. */
export async function keepPrivate(tx: AccountTx, number: string): Promise<void> {
  await tx.insertInto('private_number').values({ number }).onConflict(doNothing).execute();
}
