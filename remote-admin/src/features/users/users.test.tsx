import { refusal } from '@hearthline/platform/testing';
import * as calls from '@hearthline/shared-api/administration';
import { screen } from '@testing-library/react';
import { AT, bodies, joy, withStaff } from '../../testing/answers';
import { box, button, confirmation, write } from '../../testing/controls';
import { renderRoute, TABS } from '../../testing/render-route';

const WITH_PAUSES = { timeout: 20_000 };
const invited = (Status, cause = '') => ({
  ...joy,
  Status: 'Invited',
  Mails: [{ Kind: 'Invitation', Status, Error: cause, EndedAt: Status === 'Queued' ? null : AT }],
});

test('an invitation carries its preset, and a refusal stays on its field', async () => {
  const api = withStaff(joy).on(
    calls.inviteStaff,
    refusal(409, 'Taken', { Email: ['She is a user already.'] }),
  );
  const { user } = await renderRoute(`${TABS}/users`, { api });
  await user.click(await button('Invite user'));
  await write(user, 'First name', 'Ann');
  await write(user, 'Last name', 'Wu');
  await write(user, 'Email', 'ann@maple.example');
  await user.selectOptions(box('Access'), 'Nurse');
  await user.click(await button('Send invitation'));
  await screen.findByText('She is a user already.');

  api.on(calls.inviteStaff, joy).on(calls.getStaffUser, invited('Sent'));
  await user.click(await button('Send invitation'));
  await screen.findByText('The invitation is mailed to joy@maple.example.', {}, WITH_PAUSES);
  expect(bodies(api, calls.inviteStaff)[1]).toMatchObject({
    FirstName: 'Ann',
    Roles: ['DischargedPatients'],
    Permissions: expect.arrayContaining(['Calendar Announcement:Create']),
  });
});

test('a failed invitation shows its cause, and sending it again says what really happened', async () => {
  const api = withStaff(invited('Failed', 'The mailbox is full.'))
    .on(calls.resendInvitation, undefined)
    .on(calls.getStaffUser, invited('Failed', 'No such user.'));
  const { user } = await renderRoute(`${TABS}/users`, { api });
  expect(await screen.findByRole('row', { name: /Joy Lee/ })).toHaveTextContent(
    'Invitation failedThe mailbox is full.',
  );
  const resend = async () => {
    await user.click(await button('Manage Joy Lee'));
    await user.click(await screen.findByRole('menuitem', { name: 'Resend invitation' }));
  };
  await resend();
  await screen.findByText('The invitation to joy@maple.example failed. No such user.', {}, WITH_PAUSES);

  api.on(calls.getStaffUser, invited('Queued', 'The mail server is busy.'));
  await resend();
  await screen.findByText(/is not confirmed yet. The mail server is busy./, {}, WITH_PAUSES);
});

test("disabling asks first, and shows the server's reason for refusing", async () => {
  const api = withStaff(joy).on(calls.disableStaff, refusal(409, 'An account cannot lose its last Admin.'));
  const { user } = await renderRoute(`${TABS}/users`, { api });
  await user.click(await button('Manage Joy Lee'));
  await user.click(await screen.findByRole('menuitem', { name: 'Disable' }));
  const question = await confirmation();
  expect(api.requests(calls.disableStaff)).toEqual([]);
  await user.click(await button('Disable', question));
  await screen.findByText('An account cannot lose its last Admin.');
});

test.each([
  [
    {},
    [
      'Edit',
      'Permissions',
      'Other accounts',
      'Send password reset',
      'Require new password',
      'Reset MFA',
      'Disable',
      'Remove',
    ],
  ],
  [
    { Status: 'Invited', WhyCredentialsLocked: 'Not yet.' },
    ['Edit', 'Permissions', 'Other accounts', 'Resend invitation', 'Disable', 'Remove'],
  ],
  [{ Status: 'Disabled' }, ['Edit', 'Permissions', 'Other accounts', 'Enable', 'Remove']],
  [{ WhyLocked: 'She holds more.' }, ['Permissions']],
])('the menu offers only what can be done to %j', async (facts, labels) => {
  const { user } = await renderRoute(`${TABS}/users`, { api: withStaff({ ...joy, ...facts }) });
  await user.click(await button('Manage Joy Lee'));
  expect((await screen.findAllByRole('menuitem')).map((item) => item.textContent)).toEqual(labels);
});

test('a user is required to use MFA, and invited to another account', async () => {
  const api = withStaff(joy)
    .on(calls.updateStaff, joy)
    .on(calls.listStaffAccounts, [{ Id: 2, Name: 'Cedar House', IsMember: false }])
    .on(calls.addStaffToAccount, undefined);
  const { user } = await renderRoute(`${TABS}/users`, { api });
  await user.click(await button('Manage Joy Lee'));
  await user.click(await screen.findByRole('menuitem', { name: 'Edit' }));
  await user.click(await screen.findByLabelText('Require MFA'));
  await user.click(await button('Save'));
  await screen.findByText('Joy Lee is saved.');
  expect(bodies(api, calls.updateStaff)).toMatchObject([{ RequiresMfa: true, Version: 3 }]);

  await user.click(await button('Manage Joy Lee'));
  await user.click(await screen.findByRole('menuitem', { name: 'Other accounts' }));
  await user.click(await button('Invite to Cedar House'));
  await screen.findByText('Joy Lee is invited to Cedar House.');
  expect(api.requests(calls.addStaffToAccount)).toMatchObject([{ params: { id: '7', accountId: '2' } }]);
});

test('the list marks everyone when the account requires MFA', async () => {
  await renderRoute(`${TABS}/users`, { api: withStaff({ ...joy, AccountRequiresMfa: true }) });
  expect(await screen.findByText('Required of everyone')).toBeVisible();
});
