import { defineRemote } from '@hearthline/platform';
import { countUnreadConversations, streamInboxEvents } from '@hearthline/shared-api/inbox';

const gate = { permission: 'Inbox:Read', feature: 'sms-inbox' } as const;

export default defineRemote({
  name: 'inbox',
  routes: [
    {
      path: '/smsinbox',
      title: 'SMS Inbox',
      module: './features/inbox/inbox-page',
      gate,
      featureOffMessage: 'SMS Inbox is not enabled for this account',
      toStartWhenDenied: true,
    },
    {
      path: '/likely-opt-outs',
      title: 'Likely Opt-Outs',
      module: './features/inbox/likely-opt-outs-page',
      gate: { permission: 'Inbox:Read' },
    },
  ],
  navigation: [
    {
      label: 'SMS Inbox',
      path: '/smsinbox',
      icon: 'messages-square',
      section: 'Messages',
      order: 20,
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
