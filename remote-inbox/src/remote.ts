import { defineRemote } from '@hearthline/platform';
import {
  countUnreadConversations,
  INBOX_PAGE_SIZE,
  listConversations,
  searchConversations,
  streamInboxEvents,
} from '@hearthline/shared-api/inbox';

const gate = { permission: 'Inbox:Read', feature: 'sms-inbox' } as const;

export default defineRemote({
  name: 'inbox',
  routes: [
    {
      path: '/smsinbox',
      title: 'SMS Inbox',
      keywords: ['texts', 'replies', 'messages', 'conversations'],
      module: './features/inbox/inbox-page',
      gate,
      featureOffMessage: 'SMS Inbox is not enabled for this account',
      toStartWhenDenied: true,
      reads: [
        {
          call: listConversations,
          query: {
            page: 1,
            perpage: INBOX_PAGE_SIZE,
            ordering: 'newest',
            readStatus: 'all',
            senior: true,
            staff: true,
            family: true,
          },
        },
      ],
    },
    {
      path: '/likely-opt-outs',
      title: 'Likely Opt-Outs',
      keywords: ['stop', 'unsubscribe', 'wrong number'],
      under: '/smsinbox',
      module: './features/inbox/likely-opt-outs-page',
      gate: { permission: 'Inbox:Read' },
    },
  ],
  search: [
    {
      label: 'Conversations',
      path: searchConversations.path,
      opens: '/smsinbox?conversation=:id',
      order: 30,
    },
  ],
  navigation: [
    {
      label: 'SMS Inbox',
      path: '/smsinbox',
      icon: 'messages-square',
      section: 'SMS Inbox',
      order: 20,
      bottomBar: 'Inbox',
      badge: {
        path: countUnreadConversations.path,
        label: 'unread',
        refreshSeconds: 60,
        stream: streamInboxEvents.path,
      },
    },
  ],
  fills: [
    {
      slot: 'profile-tab@1',
      module: './features/profile-messages/profile-messages-tab',
      label: 'Messages',
      gate,
    },
  ],
});
