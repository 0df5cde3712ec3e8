import { defineRemote } from '@hearthline/platform';

export default defineRemote({
  name: 'admin',
  routes: [
    {
      path: '/administration/audit',
      title: 'Audit Log',
      module: './features/audit-log/audit-log-page',
      gate: { role: 'Admin' },
    },
    {
      path: '/administration/releases',
      title: 'Releases',
      module: './features/releases/releases-page',
      gate: { permission: ['Releases:Update', 'Releases:Pin'] },
    },
  ],
  fills: [
    {
      slot: 'legacy-page@1',
      key: 'accountsettings/single-sign-on',
      label: 'Single Sign-On',
      module: './features/single-sign-on/single-sign-on-tab',
      gate: { role: 'Admin' },
      order: 50,
    },
    {
      slot: 'legacy-page@1',
      key: 'accountsettings/api-keys',
      label: 'API Keys',
      module: './features/api-keys/api-keys-tab',
      gate: { role: 'Admin' },
      order: 60,
    },
  ],
  navigation: [
    {
      label: 'Audit Log',
      path: '/administration/audit',
      icon: 'scroll-text',
      section: 'Administration',
      order: 86,
    },
    {
      label: 'Releases',
      path: '/administration/releases',
      icon: 'rocket',
      section: 'Administration',
      order: 90,
    },
  ],
});
