import { hasPermission, hasRole, type Rights } from '@hearthline/shared-api';
import { rightsBeyond } from '@hearthline/shared-api/administration';
import { sql } from 'kysely';
import type { Actor } from '../../../core/http/actor';
import { forbidden } from '../../../core/http/refusal';
import type { AuditEntry } from '../../audit';
import { auditIn } from '../accounts';
import { countsFromOtherAccounts, findMember, heldBy, selectMembershipsOf } from '../members';
import { sessionExpired } from '../session/sessions';
import type { Tx } from '../tables';

/** Whoever manages users, with the account in which they do it and their rights there. */
export type Manager = Rights &
  Pick<Actor, 'userId' | 'userName' | 'address' | 'accountId' | 'isBoundToAccount'>;

/** Changes to users and accounts are rare, and their rules span rows and accounts, so they run one at a time. */
export async function lockAdministration(tx: Tx): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('administration'))`.execute(tx);
}

/** The actor in their own account, read afresh: a request that waited for the lock may have lost its rights. */
export async function managerOf(tx: Tx, actor: Actor, permission: string): Promise<Manager> {
  const member = await findMember(tx, actor.userId, actor.accountId);
  if (!member) throw sessionExpired();
  const manager = { ...actor, ...heldBy(member, actor) };
  assertHolds(manager, permission);
  if (member.icon_users_only)
    throw forbidden(
      "This account's users are managed at its identity provider or partner. Super can change that under Installation.",
    );
  return manager;
}

/** The same person in each other account whose users they may see. */
export async function managerElsewhere(tx: Tx, manager: Manager) {
  if (manager.isBoundToAccount) return [];
  const accounts = await tx
    .selectFrom('account')
    .select(['id as accountId', 'name as accountName'])
    .where('id', '!=', manager.accountId)
    .where('icon_users_only', '=', false)
    .orderBy('name')
    .execute();
  if (hasRole(manager, 'Super')) return accounts.map((account) => ({ ...manager, ...account }));

  const memberships = await selectMembershipsOf(tx, manager.userId).execute();
  return accounts.flatMap((account) => {
    const member = memberships.find(({ account_id }) => account_id === account.accountId);
    if (!member || !countsFromOtherAccounts(member) || !hasPermission(member, 'Users:Read')) return [];
    return { ...manager, ...account, roles: member.roles, permissions: member.permissions };
  });
}

export function assertHolds(manager: Rights, permission: string): void {
  if (!hasPermission(manager, permission))
    throw forbidden(`You do not have permission to do this. It needs the permission ${permission}.`);
}

export function assertMayGrant(manager: Rights, rights: Rights): void {
  const beyond = rightsBeyond(manager, rights);
  if (beyond.length > 0) throw forbidden(`You cannot grant what you do not hold: ${beyond.join(', ')}.`);
}

export const auditAs = (tx: Tx, manager: Manager, entry: AuditEntry) =>
  auditIn(tx, manager.accountId, manager, entry);
