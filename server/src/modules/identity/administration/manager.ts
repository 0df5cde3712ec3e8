import { hasPermission, hasRole, type Rights, rightsBeyond } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { type Tx, withinAccount } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { forbidden } from '../../../core/http/refusal';
import { type AuditEntry, recordAudit } from '../../audit';
import { findMember, heldBy } from '../members';
import { sessionExpired } from '../session/sessions';

/** Whoever manages users, with the account in which they do it and their rights there. */
export type Manager = Rights &
  Pick<Actor, 'userId' | 'userName' | 'address' | 'accountId' | 'isBoundToAccount'>;

/** Changes to users and accounts are rare, and their rules span rows and accounts, so they all take turns. */
export async function takeTurn(tx: Tx): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('administration'))`.execute(tx);
}

/** The actor in their own account, read afresh: a request that waited for its turn may have lost its rights. */
export async function managerOf(tx: Tx, actor: Actor, permission: string): Promise<Manager> {
  const member = await findMember(tx, actor.userId, actor.accountId);
  if (!member) throw sessionExpired();
  const manager = { ...actor, ...heldBy(member, actor) };
  assertHolds(manager, permission);
  const { icon_users_only } = await tx
    .selectFrom('account')
    .select('icon_users_only')
    .where('id', '=', actor.accountId)
    .executeTakeFirstOrThrow();
  if (icon_users_only)
    throw forbidden(
      "This account's users are managed at its identity provider or partner. Super can change that under Installation.",
    );
  return manager;
}

/** The same person in each other account whose users they may see. */
export async function managerElsewhere(
  tx: Tx,
  manager: Manager,
): Promise<(Manager & { accountName: string })[]> {
  if (manager.isBoundToAccount) return [];
  const accounts = await tx
    .selectFrom('account')
    .select(['id as accountId', 'name as accountName'])
    .where('id', '!=', manager.accountId)
    .where('icon_users_only', '=', false)
    .$if(!hasRole(manager, 'Super'), (query) =>
      query.where(
        'id',
        'in',
        tx.selectFrom('membership').select('account_id').where('user_id', '=', manager.userId),
      ),
    )
    .orderBy('name')
    .execute();
  if (hasRole(manager, 'Super')) return accounts.map((account) => ({ ...manager, ...account }));

  const found = [];
  for (const account of accounts) {
    const member = await findMember(tx, manager.userId, account.accountId);
    // An account that requires MFA is not to be managed from the side without it.
    if (!member || member.is_invited || (member.requires_mfa && !member.totp_secret)) continue;
    found.push({ ...manager, ...account, roles: member.roles, permissions: member.permissions });
  }
  return found.filter((other) => hasPermission(other, 'Users:Read'));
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
  withinAccount(tx, manager.accountId, (own) => recordAudit(own, manager, entry));
