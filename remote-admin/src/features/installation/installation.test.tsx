import { FakeApi } from '@hearthline/platform/testing';
import * as calls from '@hearthline/shared-api';
import { screen } from '@testing-library/react';
import { bodies } from '../../testing/answers';
import { button, write } from '../../testing/controls';
import { renderRoute } from '../../testing/render-route';

test('Super assigns a number to an account that has none', async () => {
  const account = {
    Id: 4,
    Name: 'Birch',
    OrganizationId: null,
    TimeZone: 'America/Chicago',
    IconUsersOnly: false,
    IsMember: true,
    Version: 1,
  };
  const api = new FakeApi()
    .on(calls.getInstallation, { Organizations: [], Accounts: [account], PhoneNumbers: [] })
    .on(calls.assignPhoneNumber, undefined);
  const { user } = await renderRoute('/administration/installation', { api, roles: ['Super'] });
  await screen.findByText('No number');
  await user.click(screen.getByRole('tab', { name: 'Phone numbers' }));
  await user.click(await button('Assign a number'));
  await write(user, 'Number', '202 555 0177');
  await user.click(await button('Assign'));
  await user.selectOptions((await screen.findAllByText('Choose an account'))[0].closest('select'), 'Birch');
  await user.click(await button('Assign'));
  await screen.findByText('(202) 555-0177 is assigned.');
  expect(bodies(api, calls.assignPhoneNumber)).toEqual([
    { Number: '2025550177', AccountId: 4, Purpose: 'account' },
  ]);
});
