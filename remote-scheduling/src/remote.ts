import { defineRemote } from '@hearthline/platform';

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
});
