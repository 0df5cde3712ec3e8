import { FakeApi } from '@hearthline/platform/testing';
import * as calls from '@hearthline/shared-api/administration';
import { screen } from '@testing-library/react';
import { bodies } from '../../testing/answers';
import { button, write } from '../../testing/controls';
import { renderRoute } from '../../testing/render-route';

const account = {
  Id: 4,
  Name: 'Birch',
  OrganizationId: null,
  TimeZone: 'America/Chicago',
  IconUsersOnly: false,
  IsMember: true,
  Version: 1,
};
const installation = { Organizations: [], Accounts: [account], PhoneNumbers: [], DefaultTextsPerSecond: 1 };

test('Super assigns a number to an account that has none', async () => {
  const api = new FakeApi().on(calls.getInstallation, installation).on(calls.assignPhoneNumber, undefined);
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

test("Super sets a number's text rate, is told of one that is no number, and clears another's", async () => {
  const PhoneNumbers: calls.Installation['PhoneNumbers'] = [
    { Number: '2025550177', AccountId: 4, Purpose: 'account', TextsPerSecond: null },
    { Number: '2025550178', AccountId: 4, Purpose: 'followup', TextsPerSecond: 30 },
  ];
  const api = new FakeApi()
    .on(calls.getInstallation, { ...installation, PhoneNumbers })
    .on(calls.changePhoneNumber, undefined);
  const { user } = await renderRoute('/administration/installation', { api, roles: ['Super'] });
  await user.click(await screen.findByRole('tab', { name: 'Phone numbers' }));
  await screen.findByText('1 a second (default)');

  await user.click(await button('Edit rate (202) 555-0177'));
  await write(user, 'Texts a second', 'fast');
  await user.click(await button('Save'));
  await screen.findByText('The text rate must be a number from 0.01 to 1000');
  await write(user, 'Texts a second', '3.75');
  await user.click(await button('Save'));
  await screen.findByText('(202) 555-0177 now sends 3.75 a second.');

  await user.click(await button('Edit rate (202) 555-0178'));
  await user.clear(await screen.findByDisplayValue('30'));
  await user.click(await button('Save'));
  await screen.findByText('(202) 555-0178 now sends 1 a second (default).');
  expect(bodies(api, calls.changePhoneNumber)).toEqual([{ TextsPerSecond: 3.75 }, { TextsPerSecond: null }]);
});
