import {
  countUnreadConversations,
  getConversation,
  listConversations,
  markConversation,
  type SmsConversation,
} from '@hearthline/shared-api';
import { callApi, usePermission, useRefresh } from '@hearthline/shared-auth';
import { toast } from '@hearthline/shared-ui';
import { useEffect } from 'react';

/** Marks a conversation as read once its latest reply is on screen, and again for each reply that follows. */
export function useMarkRead(
  { ConversationId, IsRead, LastRecievedMessage }: SmsConversation,
  isReplyShown: boolean,
) {
  const refresh = useRefresh();
  const isDue = usePermission('Inbox:Update') && !IsRead && isReplyShown;
  const replyId = LastRecievedMessage?.MessageId;

  useEffect(() => {
    if (!isDue) return;
    callApi(markConversation, { params: { conversationId: ConversationId }, body: { isRead: true } })
      .then(() => refresh(listConversations, getConversation, countUnreadConversations))
      .catch(toast.error);
  }, [ConversationId, isDue, replyId, refresh]);
}
