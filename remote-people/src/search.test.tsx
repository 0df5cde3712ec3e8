import { FakeApi, searchIn } from '@hearthline/platform/testing';
import { searchRoster } from '@hearthline/shared-api/people';
import remote from './remote';

test('the search has people and pages for those who may open them', async () => {
  const api = new FakeApi().on(searchRoster, {
    Results: [{ Id: 'a/1', Title: 'Ros Ter', Detail: 'Room 4' }],
  });
  expect(await searchIn(remote, 'roster', { api, permissions: ['Profiles:Read'] })).toEqual({
    Pages: [{ title: 'Profiles', detail: 'People', address: '/profiles' }],
    People: [{ title: 'Ros Ter', detail: 'Room 4', address: '/profiles/a%2F1/edit' }],
  });
  expect(await searchIn(remote, 'add resident', { permissions: ['Profiles:Create'] })).toEqual({
    Pages: [{ title: 'New Profile', detail: '', address: '/profiles/new' }],
  });
});
