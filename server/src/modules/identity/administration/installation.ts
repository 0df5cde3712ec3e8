import { type AccountChange, type AccountOpening, type Installation } from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { Tx } from '../../../core/database/database';
import { naturalOrder } from '../../../core/database/natural-order';
import type { Actor } from '../../../core/http/actor';
import { notFound } from '../../../core/http/refusal';
import { createAccount, type IdentityPorts } from '../accounts';
import { changesBetween } from './changes-between';
import { invite } from './invitations';
import { auditAs } from './manager';
import { assertNameIsFree, organizationName } from './organizations';
import { knownTimeZone } from './settings';
import type { Staff } from './staff';
import { assertCurrent } from './stale';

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

export async function readInstallation(tx: Tx, actor: Actor): Promise<Installation> {
  const byName = naturalOrder('name');
  return {
    Organizations: await tx
      .selectFrom('organization')
      .select(['id as Id', 'name as Name'])
      .orderBy(byName)
      .execute(),
    Accounts: await selectAccounts(tx, actor).orderBy(byName).execute(),
    PhoneNumbers: await tx
      .selectFrom('phone_line')
      .select(['number as Number', 'account_id as AccountId', 'purpose as Purpose'])
      .orderBy('number')
      .execute(),
  };
}

/** Resolves with its first Admin, whose invitation is still to be mailed. */
export async function openAccount(
  tx: Tx,
  ports: IdentityPorts,
  actor: Actor,
  opening: AccountOpening,
): Promise<Staff> {
  await assertNameIsFree(tx, 'account', opening.Name);
  const details = {
    name: opening.Name,
    timeZone: knownTimeZone(opening.TimeZone),
    organization: await organizationName(tx, opening.OrganizationId),
  };
  const accountId = await createAccount(tx, ports, {
    name: details.name,
    timeZone: details.timeZone,
    // Without a sender, an emergency would reach nobody by e-mail.
    senderEmail: opening.Admin.Email,
    organizationId: opening.OrganizationId ?? undefined,
  });
  const there = { ...actor, accountId };
  await auditAs(tx, there, { action: 'account.created', subject: accountId, details });
  return invite(tx, there, {
    ...opening.Admin,
    Roles: ['Admin'],
    Permissions: [],
    StartPath: '/calendar',
    RequiresMfa: false,
  });
}

export async function alterAccount(tx: Tx, actor: Actor, id: number, change: AccountChange): Promise<void> {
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
  await auditAs(tx, { ...actor, accountId: id }, { action: 'account.updated', subject: id, details });
}

export async function join(tx: Tx, actor: Actor, id: number): Promise<void> {
  const { Name } = await findAccount(tx, actor, id);
  await tx
    .insertInto('membership')
    .values({ account_id: id, user_id: actor.userId, roles: [], permissions: [] })
    .onConflict((clash) =>
      clash.columns(['account_id', 'user_id']).doUpdateSet({ is_disabled: false, invited_as: null }),
    )
    .execute();
  const details = { name: actor.displayName, account: Name };
  await auditAs(tx, { ...actor, accountId: id }, { action: 'user.joined', subject: actor.userName, details });
}
