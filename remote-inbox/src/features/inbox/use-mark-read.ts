import type { SmsConversation } from '@hearthline/shared-api/inbox';
import { useEffect, useEffectEvent, useRef } from 'react';
import type { Mark } from './use-conversations';

/**
 * Marks a conversation as read once its latest reply is on screen, and again for each reply that follows. It
 * does so once for each, so a colleague's "Mark as unread" stays.
 */
export function useMarkRead(conversation: SmsConversation, isReplyShown: boolean, mark: Mark | undefined) {
  const replyId = conversation.LastRecievedMessage?.MessageId ?? 'none';
  const seen = useRef<string>(undefined);
  const see = useEffectEvent(() => {
    if (seen.current === replyId) return;
    seen.current = replyId;
    if (!conversation.IsRead) mark?.(conversation, true);
  });
  useEffect(() => {
    if (isReplyShown) see();
  }, [replyId, isReplyShown]);
}
