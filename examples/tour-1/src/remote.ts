import { defineRemote } from '@hearthline/platform';

export default defineRemote({
  name: 'tour',
  routes: [
    {
      path: '/tour',
      title: 'Demo tour',
      module: './tour-page',
      // Each of these opens a page that stands earlier in the navigation, so nobody starts here.
      gate: { permission: ['Calendar:Read', 'Profiles:Read', 'Releases:Pin', 'Releases:Update'] },
    },
  ],
  navigation: [{ label: 'Demo tour', path: '/tour', icon: 'compass', section: 'Demo', order: 1000 }],
});
