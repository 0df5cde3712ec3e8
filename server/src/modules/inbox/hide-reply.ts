import type { AccountTx } from '../../core/database/database';
import { notFound } from '../../core/http/refusal';
import { type Doer, recordAudit } from '../audit';
import { replyIdOf } from './thread';

export async function hideReply(
  tx: AccountTx,
  doer: Doer,
  { conversationId, messageId }: { conversationId: number; messageId: string },
  isHidden: boolean,
): Promise<void> {
  const reply = await tx
    .selectFrom('reply')
    .select(['id', 'is_hidden'])
    .where('conversation_id', '=', conversationId)
    .where('id', '=', replyIdOf(messageId))
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!reply) throw notFound(`Reply ${messageId}`);
  if (reply.is_hidden === isHidden) return;
  await tx.updateTable('reply').set({ is_hidden: isHidden }).where('id', '=', reply.id).execute();
  await recordAudit(tx, doer, {
    action: isHidden ? 'reply.hidden' : 'reply.shown',
    subject: messageId,
    details: { conversationId },
  });
}
