import { FakeApi, routeRenderer } from '@hearthline/platform/testing';
import { paginate } from '@hearthline/shared-api';
import {
  createLibraryContent,
  deleteLibraryContent,
  getLibraryContent,
  listLibraryContent,
  updateLibraryContent,
} from '@hearthline/shared-api/content';
import { fireEvent, screen } from '@testing-library/react';
import remote from '../../remote';

const renderRoute = routeRenderer(remote, (module) => import(`../../${module}`));

const drill = {
  ID: 7,
  Name: 'Drill',
  Description: '',
  Type: 'SMS',
  SourceLanguage: 'English',
  Excerpt: 'At two',
  ModifiedBy: 'ann@oak.example',
  ModifiedDateTimeUTC: '2027-01-04T15:00:00Z',
  Version: 1,
  SMSContent: { Content: 'At two' },
  VoiceContent: null,
  EmailContent: null,
};
const server = () =>
  new FakeApi().on(listLibraryContent, { Data: [drill], Pagination: paginate({ page: 1, perpage: 10 }, 1) });
const press = async (name) => fireEvent.click(await screen.findByRole('button', { name }));
const type = (field, value) => fireEvent.change(field, { target: { value } });

test('content is deleted after a confirmation', async () => {
  const api = server().on(deleteLibraryContent, () => undefined);
  await renderRoute('/librarycontent', { api, roles: ['Admin'] });
  await press('Delete Drill');
  await press('Delete');
  await screen.findByText('Content successfully deleted');
  expect(api.requests(deleteLibraryContent)).toMatchObject([{ params: { id: '7' } }]);
});

test('an empty form names all that it lacks, and sends nothing', async () => {
  const api = server();
  await renderRoute('/librarycontent/newsms', { api, roles: ['Admin'] });
  await press('Save');
  await screen.findByText('Name is required and its max length is 50 characters');
  await screen.findByText('Content Required');
  expect(api.requests(createLibraryContent)).toEqual([]);
});

test("a colleague's save keeps what was typed, which can then replace theirs", async () => {
  const api = server()
    .on(getLibraryContent, drill)
    .on(updateLibraryContent, ({ body }) =>
      body.Version === 2
        ? drill
        : Response.json({ Message: 'Stale', Current: { ...drill, Version: 2 } }, { status: 409 }),
    );
  await renderRoute('/librarycontent/7/edit', { api, roles: ['Admin'] });
  type(await screen.findByDisplayValue('At two'), 'At three');
  await press('Save');
  await press('Save mine over theirs');
  await screen.findByText('Content successfully updated');
  expect(api.requests(updateLibraryContent)[1].body).toMatchObject({ SMSContent: { Content: 'At three' } });
});
