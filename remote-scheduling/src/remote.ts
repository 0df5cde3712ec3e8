import { defineRemote } from '@hearthline/platform';
import { BROADCAST_GATE } from './features/broadcast/broadcast-gate';

export default defineRemote({
  name: 'scheduling',
  routes: [
    {
      path: '/calendar',
      title: 'Calendar',
      module: './features/calendar/calendar-page',
      gate: { permission: 'Calendar:Read' },
    },
  ],
  navigation: [
    {
      label: 'Calendar',
      path: '/calendar',
      icon: 'calendar-days',
      section: 'Messages',
      order: 10,
      bottomBar: 'Home',
    },
  ],
  fills: [
    {
      slot: 'header-action@1',
      module: './features/paused-channels/paused-channels-action',
      label: 'Paused channels',
      gate: { permission: ['Calendar:Read', 'Calendar Announcement:Create', 'Inbox:Create'] },
      order: -10,
    },
    {
      slot: 'header-action@1',
      module: './features/broadcast/broadcast-action',
      label: 'New Broadcast',
      gate: BROADCAST_GATE,
    },
  ],
});
