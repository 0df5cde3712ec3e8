import { DAY } from './core/clock';
import { portalForTests, type TestAccount } from './testing';
import { accepted } from './testing/planner';

const portal = portalForTests();
let account: TestAccount;
beforeEach(async () => (account = await portal.addAccount()));

const LIBRARY = '/api/v2/content';
const KEY = { 'Idempotency-Key': 'one' };
const text = (Content = 'Hello') => ({ Name: 'Bingo', Type: 'SMS', SMSContent: { Content } });
const entries = async () => (await account.admin.get(LIBRARY)).body.Data;

test.each([
  [LIBRARY, text()],
  ['/api/v2/groups', { Name: 'Choir' }],
  ['/api/v2/apikeys', { Name: 'Partner', Scopes: ['roster:read'] }],
  [
    '/api/v2/users',
    { FirstName: 'Una', LastName: 'Voss', Email: 'una.voss@oak.example', Roles: [], Permissions: [] },
  ],
])('a POST to %s that is repeated under its key, even at once, gets the first answer', async (path, body) => {
  const post = () => accepted(account.admin.post(path, body, KEY));
  const [first, twin] = await Promise.all([post(), post()]);
  expect([twin, await post()]).toEqual([first, first]);
});

test('other values under a spent key are refused, and a refusal spends none', async () => {
  expect((await account.admin.post(LIBRARY, text(''), KEY)).status).toBe(400);
  await accepted(account.admin.post(LIBRARY, text(), KEY));
  expect(await account.admin.post(LIBRARY, text('Hello again'), KEY)).toMatchObject({
    status: 409,
    body: { Message: expect.stringContaining('already saved') },
  });
  expect(await entries()).toHaveLength(1);
});

test("a key is one user's, and without one each request counts", async () => {
  const colleague = await portal.addUser(account.id, { roles: ['Admin'] });
  await accepted(account.admin.post(LIBRARY, text(), KEY));
  await accepted(colleague.post(LIBRARY, text(), KEY));
  await accepted(account.admin.post(LIBRARY, text()));
  expect(await entries()).toHaveLength(3);
});

test('an answer is stored unreadably, and for a week', async () => {
  const stored = () =>
    portal.context.database.asAccount(account.id, (tx) =>
      tx.selectFrom('answered_request').selectAll().execute(),
    );
  const { Key } = await accepted(
    account.admin.post('/api/v2/apikeys', { Name: 'Partner', Scopes: ['roster:read'] }, KEY),
  );
  const rows = await stored();
  expect(rows).toHaveLength(1);
  expect(JSON.stringify(rows)).not.toContain(Key);

  portal.jumpAndWake(8 * DAY);
  const admin = await portal.signIn(account.admin.userName);
  await accepted(admin.post(LIBRARY, text(), KEY));
  expect(await stored()).toHaveLength(1);
});
