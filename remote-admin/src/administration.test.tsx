import { Slot } from '@hearthline/platform';
import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import * as calls from '@hearthline/shared-api';
import { screen, waitFor, within } from '@testing-library/react';
import { useParams } from 'react-router-dom';
import remote from './remote';

/** Stands for the host's page around the tabs. */
const LegacyPage = () => <Slot id="legacy-page@1" fillKey={useParams()['*']} props={{}} />;
const renderRoute = routeRenderer(
  { ...remote, routes: [...remote.routes, { path: '/legacy/*', title: 'Legacy', module: 'host' }] },
  async (module) => (module === 'host' ? { default: LegacyPage } : import(module)),
);

const TABS = '/legacy/accountsettings';
const AT = '2027-01-05T15:00:00Z';
const pageOf = (rows) => calls.paginate({ page: 1, perpage: 25 }, rows.length);
const stale = (Current) => Response.json({ Message: 'Someone else was first.', Current }, { status: 409 });
const bodies = (api, call) => api.requests(call).map(({ body }) => body);
const button = (name, scope = screen) => scope.findByRole('button', { name });
const confirmation = async () => within(await screen.findByRole('alertdialog'));
const box = (label) => screen.getByLabelText<HTMLInputElement>(label);
async function write(user, label, text) {
  await user.clear(await screen.findByLabelText(label));
  await user.paste(text);
}

const joy = {
  Id: 7,
  Email: 'joy@maple.example',
  FirstName: 'Joy',
  LastName: 'Lee',
  Status: 'Active',
  IsSuper: false,
  Roles: [],
  Permissions: ['Calendar:Read'],
  StartPath: '/calendar',
  RequiresMfa: false,
  HasMfa: true,
  MustChangePassword: false,
  LastSignInAt: AT,
  IsSelf: false,
  WhyLocked: null,
  WhyCredentialsLocked: null,
  Version: 3,
};
const withStaff = (...Users) => new FakeApi().on(calls.listStaff, { Users, Pagination: pageOf(Users) });

describe('users', () => {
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

    api.on(calls.inviteStaff, joy);
    await user.click(await button('Send invitation'));
    await screen.findByText('An invitation is on its way to ann@maple.example.');
    expect(bodies(api, calls.inviteStaff)[1]).toMatchObject({
      FirstName: 'Ann',
      Roles: ['DischargedPatients'],
      Permissions: expect.arrayContaining(['Calendar Announcement:Create']),
    });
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
});

describe('permissions', () => {
  const path = `${TABS}/permissions?user=7`;

  test('a manager can tick only what they hold, and is asked before a draft is lost', async () => {
    const permissions = [
      'Users:Read',
      'Users:Update',
      'Calendar:Read',
      'Inbox:Create',
      'Inbox:Read',
      'Inbox:Update',
    ];
    const { user, address } = await renderRoute(path, {
      api: withStaff(joy, { ...joy, Id: 8, FirstName: 'Al' }),
      permissions,
    });
    await user.click(await screen.findByText('Front desk'));
    expect(box('Inbox: Update')).toBeChecked();
    expect(box('Inbox: Delete')).toBeDisabled();
    expect(box(/^Admin/)).toBeDisabled();
    expect(screen.getByText('Nurse')).toBeDisabled();

    await user.selectOptions(box('User'), '8');
    await user.click(await button('Abandon changes', await confirmation()));
    await waitFor(() => expect(address()).toContain('user=8'));
    await waitFor(() => expect(box('Inbox: Update')).not.toBeChecked());
  });

  test("someone else's change is kept beside the user's own", async () => {
    const theirs = { ...joy, Permissions: ['Groups:Read'], Version: 4 };
    const api = withStaff(joy);
    api.on(calls.setStaffRights, ({ body }) => {
      api.on(calls.listStaff, { Users: [theirs], Pagination: pageOf([theirs]) });
      return body.Version === 4 ? theirs : stale(theirs);
    });
    const { user } = await renderRoute(path, { api });
    await user.click(await screen.findByLabelText('Inbox: Read'));
    await user.click(screen.getByText('Save'));
    await screen.findByText(/someone else made a change first/);
    await user.click(screen.getByText('Save'));
    await screen.findByText('The permissions of Joy Lee are saved.');
    expect(bodies(api, calls.setStaffRights)[1].Permissions).toEqual(['Inbox:Read', 'Groups:Read']);
  });
});

describe('account', () => {
  const settings = {
    CommunityName: 'Maple Court',
    TimeZone: 'America/New_York',
    UserTypeMappings: { Member: 'Senior', Family: 'Family', Staff: 'Staff' },
    SenderDisplayName: 'Maple Court',
    SenderEmailAddress: '',
    ReplyToEmailAddress: '',
    Languages: ['English'],
    InputLanguageDefaultValue: 'English',
    AllowInputLanguageSelection: false,
    EnabledFeatures: ['sms-inbox'],
    RequiresMfa: false,
    ComplianceDateLabels: Array(8).fill(''),
    LifeDateLabels: ['Birthday', 'Anniversary'],
    Version: 1,
  };

  test('a rule over several labels is shown, and a stale save loses neither change', async () => {
    const theirs = { ...settings, SenderDisplayName: 'The desk', Version: 2 };
    const api = new FakeApi().on(calls.getAccountSettings, settings);
    api.on(calls.saveAccountSettings, ({ body }) => {
      api.on(calls.getAccountSettings, theirs);
      return body.Version === 2 ? body : stale(theirs);
    });
    const { user } = await renderRoute(`${TABS}/account`, { api });
    await write(user, 'Label for residents', 'staff');
    await write(user, 'Life date 2', 'birthday');
    await user.click(screen.getByText('Save'));
    await screen.findByText('The three types must each have a label of their own');
    await screen.findByText('Life dates must each have a label of their own');

    await write(user, 'Label for residents', 'Resident');
    await write(user, 'Life date 2', 'Move-in day');
    await user.click(box('Spanish'));
    await user.click(screen.getByText('Save'));
    await waitFor(() => expect(box('Sender name')).toHaveValue('The desk'));
    await user.click(screen.getByText('Save'));
    await screen.findByText('The settings are saved.');
    expect(bodies(api, calls.saveAccountSettings)[1]).toMatchObject({
      SenderDisplayName: 'The desk',
      UserTypeMappings: { Member: 'Resident' },
      LifeDateLabels: ['Birthday', 'Move-in day'],
      Languages: ['English', 'Spanish'],
    });
  });

  test('a custom field keeps its id when moved, and a name is used once', async () => {
    const [table, parish] = [
      { Id: 1, FieldName: 'Table' },
      { Id: 2, FieldName: 'Parish' },
    ];
    const api = new FakeApi()
      .on(calls.getCustomFieldList, { Fields: [table, parish], Version: 5 })
      .on(calls.saveCustomFieldList, ({ body }) => body);
    const { user } = await renderRoute(`${TABS}/custom-fields`, { api });
    await user.click(await button('Move Parish up'));
    await screen.findByText('Parish is now number 1.');
    expect(bodies(api, calls.saveCustomFieldList)).toEqual([{ Fields: [parish, table], Version: 5 }]);

    await user.click(await button('New field'));
    await write(user, 'Field name', 'table');
    await user.click(await button('Add field'));
    await screen.findByText('There is a field of this name already');
  });
});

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

test('an API key is shown once', async () => {
  const key = {
    Id: 1,
    Name: 'Kiosk',
    Scopes: ['send'],
    CreatedAt: AT,
    CreatedBy: 'dana',
    LastUsedAt: null,
    RevokedAt: null,
  };
  const api = new FakeApi().on(calls.listApiKeys, []).on(calls.issueApiKey, { ...key, Key: 'hlk_secret' });
  const { user } = await renderRoute(`${TABS}/api-keys`, { api });
  await user.click(await button('New API key'));
  await write(user, 'Name', 'Kiosk');
  await user.click(box('Send broadcasts'));
  api.on(calls.listApiKeys, [key]);
  await user.click(await button('Issue key'));
  await screen.findByText('hlk_secret');
  await user.click(await button('Done'));
  await button('Revoke Kiosk');
  expect(screen.queryByText('hlk_secret')).toBeNull();
  expect(bodies(api, calls.issueApiKey)).toEqual([{ Name: 'Kiosk', Scopes: ['send'] }]);
});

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
    },
  ];
  const api = new FakeApi()
    .on(calls.listAuditLog, { Entries, Pagination: pageOf(Entries) })
    .on(calls.exportAuditLog, refusal(400, 'Too many entries.'));
  const { user, address } = await renderRoute('/administration/audit?page=2', { api });
  await screen.findByText('Community name: Elm → Oak');
  expect(screen.queryByLabelText('Scope')).toBeNull();
  await user.selectOptions(box('Kind'), 'Changes');
  expect(address()).toBe('/administration/audit?kind=Changes');
  await user.click(await button('Export Data'));
  await screen.findByText('Too many entries.');
  expect(api.requests(calls.exportAuditLog)).toMatchObject([{ query: { kind: 'Changes' } }]);
});
