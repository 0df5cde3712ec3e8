import type { Tx } from '../../../core/database/database';
import { isBoundToAccount, type Member } from '../members';
import type { Session } from '../tables';

/** Entering an account accepts its invitation. Its own identity provider cannot do that for another account's user. */
export async function acceptInvitation(tx: Tx, member: Member, session: Pick<Session, 'way'>): Promise<void> {
  if (!member.is_invited) return;
  const own = await tx.selectFrom('membership').select('id').where('user_id', '=', member.id).execute();
  if (isBoundToAccount(session) && own.length > 1) return;
  await tx
    .updateTable('membership')
    .set({ invited_as: null })
    .where('user_id', '=', member.id)
    .where('account_id', '=', member.account_id)
    .execute();
}
