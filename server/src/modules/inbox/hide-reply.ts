import { type RawBuilder, sql } from 'kysely';
import { notFound } from '../../core/http/refusal';
import { type AuditActor, recordAudit } from '../audit';
import { setReplyHidden } from '../conversations';
import { replyIdOf } from './thread';
import type { AccountTx } from './tables';

export async function hideReply(
  tx: AccountTx,
  actor: AuditActor,
  { conversationId, messageId }: { conversationId: number; messageId: string },
  isHidden: boolean,
): Promise<void> {
  const reply = await tx
    .selectFrom('published.reply as reply')
    .select('id')
    .where('conversation_id', '=', conversationId)
    .where('id', '=', replyIdOf(messageId))
    .executeTakeFirstOrThrow(() => notFound(`Reply ${messageId}`));
  if (!(await setReplyHidden(tx, reply.id, isHidden))) return;
  await recordAudit(tx, actor, {
    action: isHidden ? 'reply.hidden' : 'reply.shown',
    subject: messageId,
    details: { conversationId },
  });
}

/** A condition for whatever kept a copy of a text as it came in: that reply has been hidden since. */
export const isHiddenReply = ({ from, at, body }: Record<'from' | 'at' | 'body', RawBuilder<unknown>>) =>
  sql<boolean>`exists (
    select from published.reply join published.conversation on conversation.id = reply.conversation_id
    where profile_number = ${from} and received_at = ${at} and reply.body = ${body} and is_hidden
  )`;
