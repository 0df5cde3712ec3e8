import { decodeJwt } from 'jose';
import { TOTP } from 'otpauth';
import { SECOND } from '../core/clock';
import { accepted } from './planner';
import { type Answer, createTestClient, type TestClient } from './test-client';
import { TEST_PASSWORD, type TestAccount, type TestPortal } from './test-portal';

export const USER = '/api/v2/user';
export const idOf = ({ token = '' }: Pick<TestClient, 'token'>) => Number(decodeJwt(token).nameid);
export const cookiesOf = ({ headers }: Answer) => ({
  cookie: headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; '),
});

/** The ways to get and use a token, by default as the account's Admin. */
export function signInCalls(portal: TestPortal, account: () => TestAccount) {
  const requestToken = (body: unknown) => portal.visitor.post('/api/auth/token', body);
  const actions = async () => (await portal.audit(account().id)).map(({ action }) => action);
  const as = (token: string) => createTestClient(() => portal.url, token);
  const signIn = (password = TEST_PASSWORD, userName = account().admin.userName) =>
    requestToken({ userName, password });
  const refresh = (Refresh_Token?: string, headers?: Record<string, string>) =>
    portal.visitor.post('/api/auth/token', { grant_type: 'refresh_token', Refresh_Token }, headers);

  const codeOf = (secret: string, steps = 0) =>
    new TOTP({ secret }).generate({ timestamp: portal.clock.now().getTime() + steps * 30 * SECOND });

  async function setUpMfa(client: TestClient = account().admin) {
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

  return { codeOf, setUpMfa, requestToken, actions, as, signIn, refresh };
}
