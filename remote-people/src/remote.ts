import { defineRemote } from '@hearthline/platform';
import { searchRoster } from '@hearthline/shared-api/people';

export default defineRemote({
  name: 'people',
  routes: [
    {
      path: '/profiles',
      title: 'Profiles',
      keywords: ['residents', 'seniors', 'family', 'families', 'staff', 'roster', 'contacts'],
      module: './features/profiles/profiles-page',
      gate: { permission: 'Profiles:Read' },
    },
    {
      path: '/profiles/new',
      title: 'New Profile',
      keywords: ['add', 'resident', 'person', 'move in'],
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
      path: '/groups',
      title: 'Groups',
      keywords: ['lists', 'floors', 'wings'],
      module: './features/groups/groups-page',
      gate: { permission: 'Groups:Read' },
    },
    {
      path: '/administration/import',
      title: 'Import',
      keywords: ['upload', 'roster', 'spreadsheet', 'Excel', 'CSV'],
      module: './features/import/import-page',
      gate: { permission: 'Profiles:Create' },
    },
  ],
  fills: [
    {
      slot: 'recipient-picker@1',
      module: './features/recipient-picker/recipient-picker',
      label: 'Recipient picker',
      gate: { permission: ['Groups:Read', 'Profiles:Read', 'Calendar Announcement:Create'] },
    },
  ],
  search: [{ label: 'People', path: searchRoster.path, opens: '/profiles/:id/edit', order: 10 }],
  navigation: [
    {
      label: 'Profiles',
      path: '/profiles',
      icon: 'users',
      section: 'People',
      order: 30,
      bottomBar: 'Profiles',
    },
    { label: 'Groups', path: '/groups', icon: 'network', section: 'People', order: 32 },
    { label: 'Import', path: '/administration/import', icon: 'file-up', section: 'People', order: 35 },
  ],
});
