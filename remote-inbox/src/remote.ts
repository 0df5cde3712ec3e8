import { defineRemote } from '@hearthline/platform';
import { countUnreadConversations } from '@hearthline/shared-api';

export default defineRemote({
  name: 'inbox',
  routes: [
    {
      path: '/smsinbox',
      title: 'SMS Inbox',
      module: './features/inbox/inbox-page',
      gate: { permission: 'Inbox:Read', feature: 'sms-inbox' },
      featureOffMessage: 'SMS Inbox is not enabled for this account',
      toStartWhenDenied: true,
    },
  ],
  navigation: [
    {
      label: 'SMS Inbox',
      path: '/smsinbox',
      icon: 'messages-square',
      section: 'Messages',
      order: 20,
      badge: { path: countUnreadConversations.path, label: 'unread', refreshSeconds: 60 },
    },
  ],
});
