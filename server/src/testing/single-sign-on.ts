import { IDENTITY_PROVIDER_ISSUER } from '@hearthline/sandbox';
import { accepted } from './planner';
import { type Answer, createTestClient } from './test-client';
import type { TestAccount, TestPortal } from './test-portal';

export const SETTINGS = '/api/v2/settings/singlesignon';
export const LOGOUT_URL = 'https://id.example.org/logout';
export const cookiesOf = ({ headers }: Answer) =>
  headers.getSetCookie().map((cookie) => cookie.split(';')[0]);

/** Accounts whose users come from the sandbox's identity provider and partner. */
export function singleSignOnSetUp(portal: TestPortal) {
  const clientOf = (token: string) => createTestClient(() => portal.url, token);
  const audited = async ({ id }: Pick<TestAccount, 'id'>, action: string) =>
    (await portal.audit(id)).filter((entry) => entry.action === action);
  const inDatabase: TestPortal['context']['database']['acrossAccounts'] = (work) =>
    portal.context.database.acrossAccounts(work);
  async function addCommunity(saml = {}) {
    const account = await portal.addAccount();
    const settings = {
      IsEnabled: true,
      SignInName: `house-${account.id}`,
      Issuer: IDENTITY_PROVIDER_ISSUER,
      SignInUrl: portal.sandbox.identityProviderUrl,
      Certificates: await portal.sandbox.identityProvider.publicKey(),
      LogoutUrl: LOGOUT_URL,
      ...saml,
    };
    const facilityId = 7000 + account.id;
    await accepted(account.admin.put(`${SETTINGS}/saml`, settings));
    await account.admin.put(`${SETTINGS}/partner`, { FacilityId: facilityId, LinksUsers: true });
    return { ...account, settings, facilityId, email: account.admin.userName };
  }

  /** A Super who is also the Admin of a second account. */
  async function addSuper(accountId: number) {
    const user = await portal.addUser(accountId, { isSuper: true, permissions: ['Releases:Update'] });
    const other = await portal.addAccount();
    const { UserId } = (await user.get('/api/v2/user')).body;
    await inDatabase((tx) =>
      tx
        .insertInto('membership')
        .values({ account_id: other.id, user_id: UserId, roles: ['Admin'], permissions: [] })
        .execute(),
    );
    return { user, otherId: other.id };
  }

  const disable = ({ id }: Pick<TestAccount, 'id'>) =>
    inDatabase((tx) =>
      tx.updateTable('membership').set({ is_disabled: true }).where('account_id', '=', id).execute(),
    );

  return { clientOf, audited, inDatabase, addCommunity, addSuper, disable };
}
