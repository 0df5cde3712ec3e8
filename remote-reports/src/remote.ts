import { defineRemote } from '@hearthline/platform';

export default defineRemote({
  name: 'reports',
  routes: [
    {
      path: '/events/:id/results/:date',
      title: 'Results',
      module: './features/event-results/event-results-page',
      gate: { permission: ['Calendar:Read', 'Reports:93'] },
    },
  ],
});
