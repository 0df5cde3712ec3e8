import type { TestClient } from './test-client';
import { TEST_PASSWORD, type TestAccount, type TestPortal, type TestUser } from './test-portal';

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

/** Reads the users of an account, by default as its Admin. */
export function staffCalls(portal: TestPortal, here: () => TestAccount) {
  const rowOf = async ({ userName }: Pick<TestUser, 'userName'>, reader = here().admin) =>
    (await reader.get(`${USERS}?search=${userName}`)).body.Users[0];
  const pathOf = async (user: Pick<TestUser, 'userName'>, reader = here().admin) =>
    `${USERS}/${(await rowOf(user, reader)).Id}`;
  const logIn = (userName: string) =>
    portal.visitor.post('/api/auth/token', { userName, password: TEST_PASSWORD });
  const lastAudit = async (account = here()) => (await portal.audit(account.id)).at(-1);

  return { rowOf, pathOf, logIn, lastAudit };
}
