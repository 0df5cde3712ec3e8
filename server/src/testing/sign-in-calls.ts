import { decodeJwt } from 'jose';
import { TOTP } from 'otpauth';
import { HOUR, SECOND } from '../core/clock';
import { accepted } from './planner';
import { type Answer, createTestClient, type TestClient } from './test-client';
import { portalForTests, TEST_PASSWORD, type TestAccount } from './test-portal';

declare const beforeEach: (hook: () => Promise<void>) => void;

export const USER = '/api/v2/user';
export const idOf = ({ token = '' }: Pick<TestClient, 'token'>) => Number(decodeJwt(token).nameid);
export const cookiesOf = ({ headers }: Answer) => ({
  cookie: headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; '),
});

/** Gives each test of a file a new `account`, and the ways to get and use a token, by default as its Admin. */
export function signInForTests() {
  const portal = portalForTests();
  const account = {} as TestAccount;
  beforeEach(async () => {
    // Every test calls from one address, so each starts after the last one's throttles have lapsed.
    portal.clock.jump(HOUR);
    Object.assign(account, await portal.addAccount({ name: 'Oak & Elm' }));
  });

  /** Changes stored rows behind the server's back. */
  const change = (table: string, fields: object, where: object) =>
    portal.context.database.acrossAccounts((tx) =>
      tx
        .updateTable(table as 'membership')
        .set(fields)
        .where((row) => row.and(where))
        .execute(),
    );
  const requestToken = (body: unknown) => portal.visitor.post('/api/auth/token', body);
  const actions = async () => (await portal.audit(account.id)).map(({ action }) => action);
  const as = (token: string) => createTestClient(() => portal.url, token);
  const signIn = (password = TEST_PASSWORD, userName = account.admin.userName) =>
    requestToken({ userName, password });
  const refresh = (Refresh_Token?: string, headers?: Record<string, string>) =>
    portal.visitor.post('/api/auth/token', { grant_type: 'refresh_token', Refresh_Token }, headers);

  const codeOf = (secret: string, steps = 0) =>
    new TOTP({ secret }).generate({ timestamp: portal.clock.now().getTime() + steps * 30 * SECOND });

  async function setUpMfa(client: TestClient = account.admin) {
    // The middle of a step, so that the codes do not change while the test runs.
    portal.clock.jumpTo(new Date(Math.ceil(portal.clock.now().getTime() / 30_000) * 30_000 + 1000));
    const { Key } = (await client.get(`${USER}/mfa`)).body;
    const created = await accepted(
      client.post(`${USER}/mfa/create`, {
        key: Key,
        code1: codeOf(Key, -1),
        code2: codeOf(Key),
      }),
    );
    return { secret: Key, token: created.Token };
  }

  return { portal, account, change, codeOf, setUpMfa, requestToken, actions, as, signIn, refresh };
}
