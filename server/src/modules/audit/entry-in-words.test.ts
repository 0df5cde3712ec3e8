import { accepted } from '../../testing/planner';
import { changeSettings, invite, setRights, twoAccountsForTests } from '../../testing/staff-calls';
import { recordAudit } from './record-audit';

const { portal, here, elsewhere, pathOf } = twoAccountsForTests();

const found = async (search: string, reader = here.admin, scope = 'account') =>
  (await accepted(reader.get(`/api/v2/auditlog?${new URLSearchParams({ search, scope })}`))).Entries.map(
    ({ Description, About, Summary }) => [Description, About, Summary],
  );

test('rights and invitations name their user, in the words of Permission Management', async () => {
  const user = await portal.addUser(here.id, { permissions: ['Activity Attendence:Read'] });
  await accepted(setRights(here.admin, await pathOf(user), ['DischargedPatients'], ['Reports:93']));
  await accepted(invite(here.admin, 'zoe@example.org', { Permissions: ['Reports:115'] }));

  const changed = [
    'Permissions changed',
    `Test User (${user.userName})`,
    'Granted: Discharged patients, Usage and ad-hoc reports; Revoked: Activity Attendance: Read',
  ];
  for (const search of ['usage and ad-hoc reports', 'Attendance', `changed ${user.userName}`])
    expect(await found(search)).toEqual([changed]);
  expect(await found('visitor messaging')).toEqual([
    ['User invited', 'Zoë Núñez (zoe@example.org)', 'Roles: none; Permissions: Visitor messaging report'],
  ]);
});

test('a refused change names its user and the right', async () => {
  const manager = await portal.addUser(here.id, { permissions: ['Users:Read', 'Users:Update'] });
  const user = await portal.addUser(here.id);
  await setRights(manager, await pathOf(user), [], ['Reports:93']);
  expect(await found('refused')).toEqual([
    [
      'Change to a user refused',
      user.userName,
      'Reason: You cannot grant what you do not hold: Usage and ad-hoc reports.',
    ],
  ]);
});

test('a setting has the label of its field', async () => {
  await changeSettings(here.admin, { EnabledFeatures: ['email-open-tracking'] });
  expect(await found('features switched on note opened')).toEqual([
    [
      'Account settings changed',
      'This account',
      expect.stringMatching(/Features switched on: Quick broadcast, SMS inbox → Note opened e-mails/),
    ],
  ]);
});

test('a number, a rollout, a release and a refused sign-in name their subject', async () => {
  const root = await portal.addUser(here.id, { isSuper: true });
  await accepted(
    root.post('/api/v2/installation/phonenumbers', {
      Number: '3125550177',
      AccountId: here.id,
      Purpose: 'studio',
    }),
  );
  expect(await found('(312) 555-0177')).toEqual([
    ['Phone number assigned', '(312) 555-0177', 'Purpose: Recording studio'],
  ]);

  for (const userName of [here.admin.userName, 'nobody@example.org'])
    await portal.visitor.post('/api/auth/token', { userName, password: 'wrong' });
  expect(await found('refused')).toEqual([['Sign-in refused', here.admin.userName, '']]);
  expect(await found('unknown', root, 'installation')).toEqual([
    ['Sign-in refused', 'An unknown username', ''],
  ]);

  await portal.context.database.acrossAccounts(async (tx) => {
    const audience = { account_ids: [here.id, elsewhere.id], percent: 10 };
    await recordAudit(tx, root, { action: 'rollout.started', subject: 'people@1.2.0', details: audience });
    const changes = [{ Name: 'people', From: '1.1.0', To: '1.2.0' }];
    await recordAudit(tx, root, { action: 'release.promoted', subject: 'a1b2', details: { changes } });
  });
  expect(await found('people elsewhere', root, 'installation')).toEqual([
    ['Rollout started', 'people 1.2.0', 'Accounts: Elsewhere, Here; Percentage of all accounts: 10'],
  ]);
  expect((await found('promoted people', root, 'installation'))[0][1]).toBe('people 1.2.0');
});

test('somebody who is turned away is recorded with what they lack', async () => {
  const user = await portal.addUser(here.id);
  await user.get('/api/v2/auditlog');
  await user.post('/api/v2/users', {});
  expect(await found('turned away')).toEqual([
    ['Turned away for want of a permission', 'Users: Create', 'Request: POST /api/v2/users'],
    ['Turned away for want of a permission', 'Admin role', 'Request: GET /api/v2/auditlog'],
  ]);
  expect(await found('admin role')).toHaveLength(1);
});
