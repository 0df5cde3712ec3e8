import {
  countUnreadConversations,
  getConversation,
  listConversations,
  markConversation,
  type SmsConversation,
  streamInboxEvents,
} from '@hearthline/shared-api/inbox';
import { useApi, useRefresh, useServerEvents } from '@hearthline/shared-auth';
import { useWrite } from '@hearthline/shared-ui';
import { useRef, useState } from 'react';
import type { Filters } from './use-filters';
import { useOnChange } from './use-on-change';
import { LIVE, useGrowingPage } from '../../messages/use-growing-page';

export type Mark = (conversation: SmsConversation, isRead: boolean) => void;

/** The list, and the conversation that the address names, which may lie outside the list. */
export function useConversations({ query: wanted, isActive, openId }: Filters) {
  const { query, showMore } = useGrowingPage(JSON.stringify(wanted));
  const load = useApi(
    listConversations,
    { query: { ...query, ...wanted } },
    isActive ? { ...LIVE, refreshInterval: 0 } : LIVE,
  );
  const single = useApi(
    getConversation,
    openId === undefined ? null : { params: { conversationId: openId } },
    {
      ...LIVE,
      keepPreviousData: false,
    },
  );
  const refresh = useRefresh();
  useServerEvents(streamInboxEvents.path, () => void refresh(listConversations, getConversation));

  // Marks show at once, and go to the server in the order in which they were made.
  const [marks, setMarks] = useState<{ id: number; isRead: boolean }[]>([]);
  const write = useWrite({
    refresh: [listConversations, getConversation, countUnreadConversations],
    isPerItem: true,
  });
  const sending = useRef(Promise.resolve());
  const mark: Mark = ({ ConversationId: id, LastRecievedMessage: last }, isRead) => {
    const made = { id, isRead };
    setMarks((all) => [...all, made]);
    sending.current = sending.current.then(async () => {
      const body = { isRead, lastMessageId: last?.MessageId };
      await write.run((send) => send(markConversation, { params: { conversationId: id }, body }));
      setMarks((all) => all.filter((one) => one !== made));
    });
  };
  const marked = (conversation: SmsConversation): SmsConversation => {
    const made = marks.findLast(({ id }) => id === conversation.ConversationId);
    return made ? { ...conversation, IsRead: made.isRead } : conversation;
  };

  // When only polling works, the badge should still not disagree with the list.
  const badge = useApi(countUnreadConversations, {});
  const unread = load.data?.SmsConversations.filter(({ IsRead }) => !IsRead).length;
  useOnChange(unread, () => void badge.mutate());

  const conversations = load.data?.SmsConversations.map(marked);
  const open =
    conversations?.find(({ ConversationId }) => ConversationId === openId) ??
    (single.data && marked(single.data));
  return { load, conversations, total: load.data?.Pagination.TotalItems, showMore, open, single, mark };
}
