import { FakeApi, refusal } from '@hearthline/platform/testing';
import * as calls from '@hearthline/shared-api/audit';
import { screen } from '@testing-library/react';
import { AT, pageOf } from '../../testing/answers';
import { box, button } from '../../testing/controls';
import { renderRoute } from '../../testing/render-route';

test('the audit log words a change, keeps its filters in the address, and says when an export fails', async () => {
  const Entries = [
    {
      Id: 1,
      At: AT,
      UserName: 'dana',
      Address: '',
      Action: 'account.updated',
      Description: 'Account settings changed',
      Subject: '1',
      Details: { CommunityName: { to: 'Oak', from: 'Elm' } },
      About: 'This account',
      Summary: 'Community name: Elm → Oak',
    },
  ];
  const api = new FakeApi()
    .on(calls.listAuditLog, { Entries, Pagination: pageOf(Entries) })
    .on(calls.exportAuditLog, refusal(400, 'Too many entries.'));
  const { user, address } = await renderRoute('/administration/audit?page=2', { api });
  await screen.findByText('Community name: Elm → Oak');
  expect(screen.getByText('This account')).toBeVisible();
  expect(screen.queryByLabelText('Scope')).toBeNull();
  await user.selectOptions(box('Kind'), 'Changes');
  expect(address()).toBe('/administration/audit?kind=Changes');
  await user.click(await button('Export Data'));
  await screen.findByText('Too many entries.');
  expect(api.requests(calls.exportAuditLog)).toMatchObject([{ query: { kind: 'Changes' } }]);
});
