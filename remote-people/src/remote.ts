import { defineRemote } from '@hearthline/platform';

export default defineRemote({
  name: 'people',
  routes: [
    {
      path: '/profiles',
      title: 'Profiles',
      module: './features/profiles/profiles-page',
      gate: { permission: 'Profiles:Read' },
    },
    {
      path: '/profiles/new',
      title: 'New Profile',
      module: './features/profile-form/new-profile-page',
      gate: { permission: 'Profiles:Create' },
    },
    {
      path: '/profiles/add',
      title: 'Add Existing Profile',
      module: './features/add-existing/add-existing-page',
      gate: { permission: 'Profiles:Create' },
    },
    {
      path: '/profiles/:id/edit',
      title: 'Edit Profile',
      module: './features/profile-form/edit-profile-page',
      gate: { permission: 'Profiles:Read' },
    },
    {
      path: '/administration/import',
      title: 'Import',
      module: './features/import/import-page',
      gate: { permission: 'Profiles:Create' },
    },
  ],
  navigation: [
    {
      label: 'Profiles',
      path: '/profiles',
      icon: 'users',
      section: 'People',
      order: 30,
      bottomBar: 'Profiles',
    },
    { label: 'Import', path: '/administration/import', icon: 'file-up', section: 'People', order: 35 },
  ],
});
