import type { AccountChange, AccountOpening, Installation } from '@hearthline/shared-api/administration';
import { sql } from 'kysely';
import { naturalOrder } from '../../../core/database/natural-order';
import type { Actor } from '../../../core/http/actor';
import { notFound } from '../../../core/http/refusal';
import type { Settings } from '../../../core/settings';
import { auditIn, createAccount, type IdentityPorts } from '../accounts';
import { assertCurrent, changesBetween } from './edits';
import { invite } from './invitations';
import { assertNameIsFree, organizationName } from './organizations';
import { knownTimeZone } from './settings';
import type { Tx } from '../tables';

export const LINE_COLUMNS = [
  'number as Number',
  'account_id as AccountId',
  'purpose as Purpose',
  'texts_per_second as TextsPerSecond',
] as const;

function selectAccounts(tx: Tx, { userId }: Actor) {
  return tx
    .selectFrom('account')
    .select(['id as Id', 'name as Name', 'organization_id as OrganizationId', 'time_zone as TimeZone'])
    .select(['icon_users_only as IconUsersOnly', 'version as Version'])
    .select(
      sql<boolean>`id in (select account_id from membership where user_id = ${userId} and not is_disabled)`.as(
        'IsMember',
      ),
    );
}

export async function findAccount(tx: Tx, actor: Actor, id: number) {
  const account = await selectAccounts(tx, actor).where('id', '=', id).forNoKeyUpdate().executeTakeFirst();
  if (!account) throw notFound(`Account ${id}`);
  return account;
}

export async function readInstallation(tx: Tx, actor: Actor, settings: Settings): Promise<Installation> {
  const organizations = tx.selectFrom('organization').select(['id as Id', 'name as Name']);
  return {
    Organizations: await organizations.orderBy(naturalOrder('name')).execute(),
    Accounts: await selectAccounts(tx, actor).orderBy(naturalOrder('name')).execute(),
    PhoneNumbers: await tx.selectFrom('phone_line').select(LINE_COLUMNS).orderBy('number').execute(),
    DefaultTextsPerSecond: settings.SMS_PER_SECOND,
  };
}

/** Makes an account, and invites its first Admin. */
export async function openAccount(tx: Tx, ports: IdentityPorts, actor: Actor, opening: AccountOpening) {
  await assertNameIsFree(tx, 'account', opening.Name);
  const timeZone = knownTimeZone(opening.TimeZone);
  const organization = await organizationName(tx, opening.OrganizationId);
  const accountId = await createAccount(tx, ports, {
    name: opening.Name,
    timeZone,
    // Without a sender, an emergency would reach nobody by e-mail.
    senderEmail: opening.Admin.Email,
    organizationId: opening.OrganizationId ?? undefined,
  });
  const details = { name: opening.Name, timeZone, organization };
  await auditIn(tx, accountId, actor, { action: 'account.created', subject: accountId, details });
  const firstAdmin = { Roles: ['Admin'], Permissions: [], StartPath: '/calendar', RequiresMfa: false };
  await invite(tx, { ...actor, accountId }, { ...opening.Admin, ...firstAdmin });
  return { Id: accountId };
}

export async function changeAccount(tx: Tx, actor: Actor, id: number, change: AccountChange): Promise<void> {
  const before = await findAccount(tx, actor, id);
  assertCurrent('this account', change, before);
  if (change.Name !== before.Name) await assertNameIsFree(tx, 'account', change.Name, id);
  const describe = async ({ Name, OrganizationId, IconUsersOnly }: AccountChange) => ({
    Name,
    Organization: await organizationName(tx, OrganizationId),
    IconUsersOnly,
  });
  const details = changesBetween(await describe(before), await describe(change));
  await tx
    .updateTable('account')
    .set({ name: change.Name, organization_id: change.OrganizationId, icon_users_only: change.IconUsersOnly })
    .where('id', '=', id)
    .execute();
  await auditIn(tx, id, actor, { action: 'account.updated', subject: id, details });
}

export async function joinAccount(tx: Tx, actor: Actor, id: number): Promise<void> {
  const { Name } = await findAccount(tx, actor, id);
  await tx
    .insertInto('membership')
    .values({ account_id: id, user_id: actor.userId, roles: [], permissions: [] })
    .onConflict((clash) =>
      clash.columns(['account_id', 'user_id']).doUpdateSet({ is_disabled: false, invited_as: null }),
    )
    .execute();
  const details = { name: actor.displayName, account: Name };
  await auditIn(tx, id, actor, { action: 'user.joined', subject: actor.userName, details });
}
