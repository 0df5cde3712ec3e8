import { IDENTITY_PROVIDER_ISSUER, type Sandbox, type StaffMember } from '@hearthline/sandbox';
import type { Context } from '../core/context';
import { SAMPLE_USERS } from './sample-accounts';

const COMMUNITIES = {
  mapleCourt: { community: 'Maple Court', signInName: 'maple-court', facilityId: 4101 },
  harborView: { community: 'Harbor View', signInName: 'harbor-view', facilityId: 4102 },
};

export const SAMPLE_SIGN_IN_NAME = COMMUNITIES.mapleCourt.signInName;

/** Those whom the sandbox's identity provider and partner know. */
export const SAMPLE_STAFF: StaffMember[] = SAMPLE_USERS.map(({ userName, name, accounts }) => ({
  email: userName,
  name: name.join(' '),
  ...COMMUNITIES[accounts.includes('harborView') ? 'harborView' : 'mapleCourt'],
}));

/** Runs at every start, since the sandbox has a new key each time and may have another port. */
export async function connectToSandbox({ database }: Context, sandbox: Sandbox): Promise<void> {
  const provider = {
    sign_in_url: sandbox.identityProviderUrl,
    logout_url: `${sandbox.identityProviderUrl}/logout`,
    certificates: (await sandbox.identityProvider.publicKey()).trim(),
  };
  await database.acrossAccounts(async (tx) => {
    const isFirstRun = !(await tx.selectFrom('saml_provider').select('account_id').executeTakeFirst());
    for (const { community, signInName, facilityId } of isFirstRun ? Object.values(COMMUNITIES) : []) {
      const account = await tx
        .updateTable('account')
        .set({
          partner_facility_id: facilityId,
          partner_links_users: true,
          icon_redirect_url: sandbox.iconSiteUrl,
        })
        .where('name', '=', community)
        .returning('id')
        .executeTakeFirst();
      if (!account) continue;
      await tx
        .insertInto('saml_provider')
        .values({
          ...provider,
          account_id: account.id,
          is_enabled: true,
          sign_in_name: signInName,
          issuer: IDENTITY_PROVIDER_ISSUER,
          email_attribute: '',
        })
        .execute();
    }
    await tx
      .updateTable('saml_provider')
      .set(provider)
      .where('issuer', '=', IDENTITY_PROVIDER_ISSUER)
      .execute();
    await tx
      .updateTable('account')
      .set({ icon_redirect_url: sandbox.iconSiteUrl })
      .where('icon_redirect_url', 'like', sandbox.iconSiteUrl.replace(/:\d+/, ':%'))
      .execute();
  });
}
