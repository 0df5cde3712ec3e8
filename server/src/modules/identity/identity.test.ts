import { decodeJwt, SignJWT } from 'jose';
import { MINUTE } from '../../core/clock';
import { portalForTests, TEST_PASSWORD, type TestAccount } from '../../testing';

const portal = portalForTests();
let account: TestAccount;
beforeEach(async () => (account = await portal.addAccount({ name: 'Oak & Elm' })));

const requestToken = (body: unknown) => portal.visitor.post('/api/auth/token', body);
const actions = async () => (await portal.audit(account.id)).map(({ action }) => action);

test('a token carries the user, the account and the rights', async () => {
  const user = await portal.addUser(account.id, { permissions: ['Inbox:Read'] });
  expect(decodeJwt(user.token!)).toMatchObject({
    unique_name: user.userName,
    role: [],
    permissions: ['Inbox:Read'],
    ActiveAccountName: 'Oak & Elm',
    AccountTimezone: 'America/New_York',
  });
  expect((await user.get('/api/v2/user/info')).body.AccountDetail).toMatchObject({
    AccountID: account.id,
    PhoneNumber: account.line,
    EnabledFeatures: ['quick-broadcast', 'sms-inbox'],
  });
});

test('sign-in takes a form, and a name in any case with stray spaces', async () => {
  const username = ` ${account.admin.userName.toUpperCase()} `;
  const { status } = await requestToken(
    new URLSearchParams({ username, password: TEST_PASSWORD, grant_type: 'password' }),
  );
  expect(status).toBe(200);
});

test('passwords are stored as argon2id', async () => {
  const { password_hash } = await portal.context.database.asAccount(account.id, (tx) =>
    tx.selectFrom('staff_user').select('password_hash').executeTakeFirstOrThrow(),
  );
  expect(password_hash).toMatch(/^\$argon2id\$/);
});

test('a wrong password and an unknown user get the same answer, and the refusal is audited', async () => {
  const wrong = await requestToken({ userName: account.admin.userName, password: 'not it' });
  const unknown = await requestToken({ userName: 'nobody@example.org', password: 'not it' });
  expect(wrong).toMatchObject({
    status: 401,
    body: { error_description: 'The username or password is incorrect.' },
  });
  expect([unknown.status, unknown.body]).toEqual([wrong.status, wrong.body]);
  expect(await actions()).toEqual(['session.started', 'session.refused']);
});

test('logout ends that session at once, and no other', async () => {
  const other = await portal.signIn(account.admin.userName);
  expect((await account.admin.post('/api/auth/logout')).status).toBe(204);
  expect((await account.admin.get('/api/v2/user/info')).status).toBe(401);
  expect((await other.get('/api/v2/user/info')).status).toBe(200);
  expect(await actions()).toContain('session.ended');
});

test('a token signed with another key is refused', async () => {
  const forged = await new SignJWT(decodeJwt(account.admin.token!))
    .setProtectedHeader({ alg: 'HS256' })
    .sign(new Uint8Array(32));
  expect((await portal.visitor.get('/api/v2/user/info', { authorization: `Bearer ${forged}` })).status).toBe(
    401,
  );
});

test('a token expires after 30 minutes', async () => {
  portal.clock.jump(31 * MINUTE);
  expect(await account.admin.get('/api/v2/user/info')).toMatchObject({
    status: 401,
    body: { Message: 'Your session has expired. Please log in again.' },
  });
});
