import { defineRemote } from '@hearthline/platform';

export default defineRemote({
  name: 'admin',
  routes: [
    {
      path: '/administration/releases',
      title: 'Releases',
      module: './features/releases/releases-page',
      gate: { permission: ['Releases:Update', 'Releases:Pin'] },
    },
  ],
  navigation: [
    {
      label: 'Releases',
      path: '/administration/releases',
      icon: 'rocket',
      section: 'Administration',
      order: 90,
    },
  ],
});
