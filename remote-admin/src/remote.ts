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
      path: '/administration/installation',
      title: 'Installation',
      module: './features/installation/installation-page',
      gate: { role: 'Super' },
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
      key: 'accountsettings/users',
      label: 'User Management',
      module: './features/users/users-tab',
      gate: { permission: 'Users:Read' },
      order: 10,
    },
    {
      slot: 'legacy-page@1',
      key: 'accountsettings/permissions',
      label: 'Permission Management',
      module: './features/permissions/permissions-tab',
      gate: { permission: 'Users:Read' },
      order: 20,
    },
    {
      slot: 'legacy-page@1',
      key: 'accountsettings/account',
      label: 'Account Management',
      module: './features/account/account-tab',
      gate: { role: 'Admin' },
      order: 30,
    },
    {
      slot: 'legacy-page@1',
      key: 'accountsettings/custom-fields',
      label: 'Custom Fields Management',
      module: './features/custom-fields/custom-fields-tab',
      gate: { role: 'Admin' },
      order: 40,
    },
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
      label: 'Installation',
      path: '/administration/installation',
      icon: 'building-2',
      section: 'Administration',
      order: 88,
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
