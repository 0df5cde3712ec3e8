import { countUnreadConversations, getConversation, listConversations } from '@hearthline/shared-api';
import { useApi, useRefresh } from '@hearthline/shared-auth';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { LIVE, useGrowingPage } from './use-growing-page';

/** The list, and the conversation that the address names, which may lie beyond the list's end. */
export function useConversations() {
  const { query, showMore } = useGrowingPage();
  const load = useApi(listConversations, { query }, LIVE);
  const conversations = load.data?.SmsConversations;

  const asked = useSearchParams()[0].get('conversation') ?? '';
  const openId = /^\d{1,9}$/.test(asked) ? Number(asked) : undefined;
  const listed = conversations?.find(({ ConversationId }) => ConversationId === openId);
  const single = useApi(
    getConversation,
    conversations && openId !== undefined && !listed ? { params: { conversationId: openId } } : null,
    { ...LIVE, keepPreviousData: false },
  );

  // The navigation's badge polls less often than the list, and should not disagree with it.
  const refresh = useRefresh();
  const unread = conversations?.filter(({ IsRead }) => !IsRead).length;
  useEffect(() => {
    if (unread !== undefined) void refresh(countUnreadConversations);
  }, [unread, refresh]);

  const hasMore = conversations && conversations.length < (load.data?.Pagination.TotalItems ?? 0);
  return {
    load,
    conversations,
    showMore: hasMore ? showMore : undefined,
    openId,
    open: listed ?? single.data,
    single,
  };
}
