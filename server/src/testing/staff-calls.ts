import { accepted } from './planner';
import type { TestClient } from './test-client';
import { portalForTests, TEST_PASSWORD, type TestAccount, type TestUser } from './test-portal';

declare const beforeEach: (hook: () => Promise<void>) => void;

export const USERS = '/api/v2/users';
export const CREDENTIALS = ['passwordreset', 'requirepasswordchange', 'mfareset'];
export const invite = (by: TestUser, Email: string, more = {}) =>
  by.post(USERS, { FirstName: 'Zoë', LastName: 'Núñez', Email, ...more });
export const setRights = (
  by: TestUser,
  path: string,
  Roles: string[] = [],
  Permissions: string[] = [],
  more = {},
) => by.put(`${path}/permissions`, { Roles, Permissions, ...more });
export const enter = (user: TestClient, AccountId: number) =>
  user.post('/api/v2/user/accountSelection', { AccountId });
export const statusesOf = (by: TestUser, path: string, actions: string[]) =>
  Promise.all(actions.map(async (action) => (await by.post(`${path}/${action}`)).status));

export async function changeSettings(admin: TestClient, changes: object): Promise<void> {
  const path = '/api/v2/settings/account';
  await accepted(admin.put(path, { ...(await accepted(admin.get(path))), ...changes }));
}

/** Gives each test of a file two new accounts, and reads their users, by default as the Admin of `here`. */
export function twoAccountsForTests() {
  const portal = portalForTests();
  const [here, elsewhere] = [{} as TestAccount, {} as TestAccount];
  beforeEach(async () => {
    Object.assign(here, await portal.addAccount({ name: 'Here' }));
    Object.assign(elsewhere, await portal.addAccount({ name: 'Elsewhere' }));
  });

  let count = 0;
  const newAddress = () => `new${count++}@example.org`;
  const rowOf = async ({ userName }: Pick<TestUser, 'userName'>, reader = here.admin) =>
    (await reader.get(`${USERS}?search=${userName}`)).body.Users[0];
  const pathOf = async (user: Pick<TestUser, 'userName'>, reader = here.admin) =>
    `${USERS}/${(await rowOf(user, reader)).Id}`;
  const logIn = (userName: string) =>
    portal.visitor.post('/api/auth/token', { userName, password: TEST_PASSWORD });
  const lastAudit = async (account = here) => (await portal.audit(account.id)).at(-1);

  return { portal, here, elsewhere, newAddress, rowOf, pathOf, logIn, lastAudit };
}
