import type {
  IconRedirectSettings,
  PartnerSettings,
  SamlSettings,
  SingleSignOnSettings,
} from '@hearthline/shared-api/identity';
import { sql } from 'kysely';
import type { Config } from '../../../core/config';
import { badRequest, fieldConflict } from '../../../core/http/refusal';
import { type AuditActor, recordAudit } from '../../audit';
import { readAccount } from '../accounts';
import { changesBetween } from '../administration/edits';
import { serviceProviderOf } from './saml-protocol';
import { samlPageUrl } from './saml-sign-in';
import { signingKeysOf } from './signing-keys';
import type { AccountTx } from '../tables';

const UNIQUE_VIOLATION = '23505';

/** The other account's row is hidden from this one, so only the index can tell. */
const whenTaken = (field: string, message: string) => (error: unknown) => {
  const isTaken = (error as { code?: string }).code === UNIQUE_VIOLATION;
  throw isTaken ? fieldConflict(message, field) : error;
};

async function readSaml(tx: AccountTx): Promise<SamlSettings> {
  const provider = await tx.selectFrom('saml_provider').selectAll().executeTakeFirst();
  return {
    IsEnabled: provider?.is_enabled ?? false,
    SignInName: provider?.sign_in_name ?? '',
    Issuer: provider?.issuer ?? '',
    SignInUrl: provider?.sign_in_url ?? '',
    Certificates: provider?.certificates ?? '',
    EmailAttribute: provider?.email_attribute ?? '',
    LogoutUrl: provider?.logout_url ?? '',
  };
}

export async function readSingleSignOn(config: Config, tx: AccountTx): Promise<SingleSignOnSettings> {
  const account = await readAccount(tx);
  const saml = await readSaml(tx);
  const links = await tx.selectFrom('partner_link').select('user_id').execute();
  const { issuer, callbackUrl } = serviceProviderOf(config, account.id);
  return {
    Saml: saml,
    ServiceProvider: {
      EntityId: issuer,
      ReplyUrl: callbackUrl,
      SignInLink: saml.IsEnabled ? samlPageUrl(config, { community: saml.SignInName }) : '',
    },
    Partner: { FacilityId: account.partner_facility_id, LinksUsers: account.partner_links_users },
    HasPartner: config.settings.PARTNER_URL !== undefined,
    LinkedUsers: links.length,
    IconRedirect: { IsEnabled: account.features.includes('icon-redirect'), Url: account.icon_redirect_url },
    IconRedirectTargets: config.settings.ICON_REDIRECT_URLS,
  };
}

export async function saveSaml(tx: AccountTx, actor: AuditActor, saml: SamlSettings): Promise<void> {
  if (saml.Certificates) signingKeysOf(saml.Certificates);
  const before = await readSaml(tx);
  const row = {
    is_enabled: saml.IsEnabled,
    sign_in_name: saml.SignInName,
    issuer: saml.Issuer,
    sign_in_url: saml.SignInUrl,
    certificates: saml.Certificates,
    email_attribute: saml.EmailAttribute,
    logout_url: saml.LogoutUrl,
  };
  await tx
    .insertInto('saml_provider')
    .values(row)
    .onConflict((clash) => clash.column('account_id').doUpdateSet(row))
    .execute()
    .catch(whenTaken('SignInName', 'Another community has this sign-in name.'));
  const fields = Object.keys(changesBetween(saml, before));
  const details = { fields, isEnabled: saml.IsEnabled, issuer: saml.Issuer };
  await recordAudit(tx, actor, { action: 'saml.updated', details });
}

export async function savePartner(tx: AccountTx, actor: AuditActor, partner: PartnerSettings) {
  const { FacilityId, LinksUsers } = partner;
  // A user's id at one facility may be somebody else's at another.
  if ((await readAccount(tx)).partner_facility_id !== FacilityId)
    await tx.deleteFrom('partner_link').execute();
  await tx
    .updateTable('account')
    .set({ partner_facility_id: FacilityId, partner_links_users: LinksUsers })
    .execute()
    .catch(whenTaken('FacilityId', 'Another community has this facility ID.'));
  const details = { facilityId: FacilityId, linksUsers: LinksUsers };
  await recordAudit(tx, actor, { action: 'partner.updated', details });
}

export async function saveIconRedirect(
  { settings }: Config,
  tx: AccountTx,
  actor: AuditActor,
  { IsEnabled, Url }: IconRedirectSettings,
): Promise<void> {
  if (Url && !settings.ICON_REDIRECT_URLS.includes(Url))
    throw badRequest("This site is not among the portal's ICON_REDIRECT_URLS.", 'Url');
  const added = IsEnabled ? ['icon-redirect'] : [];
  const features = sql<string[]>`array_remove(features, 'icon-redirect') || ${added}::text[]`;
  await tx.updateTable('account').set({ icon_redirect_url: Url, features }).execute();
  const details = { isEnabled: IsEnabled, target: Url };
  await recordAudit(tx, actor, { action: 'iconRedirect.updated', details });
}
