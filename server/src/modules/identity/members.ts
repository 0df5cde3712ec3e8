import { isInstallationPermission, type Rights } from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { Tx } from '../../core/database/database';
import type { Session } from './tables';

/** Such accounts come last, so that an invitation cannot change where someone lands when they sign in. */
const IS_INVITED = sql<boolean>`membership.invited_as is not null`;

/** Users with each account in which they are not disabled, and their rights there. */
export function selectMembers(tx: Tx) {
  return tx
    .selectFrom('staff_user')
    .innerJoin('membership', 'membership.user_id', 'staff_user.id')
    .innerJoin('account', 'account.id', 'membership.account_id')
    .selectAll('staff_user')
    .select([
      'membership.account_id',
      'roles',
      'permissions',
      'start_path',
      'time_zone',
      'features',
      'organization_id',
    ])
    .select(['account.name as account_name', 'account.version as account_version'])
    .select(sql<boolean>`membership.requires_mfa or account.requires_mfa`.as('requires_mfa'))
    .select(IS_INVITED.as('is_invited'))
    .where('is_disabled', '=', false)
    .orderBy(IS_INVITED)
    .orderBy('membership.account_id');
}
export type Member = Awaited<ReturnType<ReturnType<typeof selectMembers>['executeTakeFirstOrThrow']>>;

/** In the given account, or else in the first of theirs. */
export function findMember(tx: Tx, userId: number, accountId?: number): Promise<Member | undefined> {
  const own = selectMembers(tx).where('staff_user.id', '=', userId);
  return (
    accountId === undefined ? own : own.where('membership.account_id', '=', accountId)
  ).executeTakeFirst();
}

export function findMemberByName(tx: Tx, userName: string): Promise<Member | undefined> {
  return selectMembers(tx).where('user_name', '=', userName.toLowerCase()).executeTakeFirst();
}

/** One account's Admin chose its identity provider and its partner, so their word opens nothing beyond that account. */
export const isBoundToAccount = ({ way }: Pick<Session, 'way'>): boolean =>
  way === 'saml' || way === 'partner';

/** What a member holds once they have finished signing in. */
export function heldBy(member: Member, { isBoundToAccount: isBound = false } = {}): Rights {
  const { roles, permissions } = member;
  if (!isBound) return { roles: member.is_super ? ['Super', ...roles] : roles, permissions };
  return {
    roles: roles.filter((role) => role !== 'Enterprise'),
    permissions: permissions.filter(
      (permission) => !isInstallationPermission(permission) && !permission.startsWith('Enterprise:'),
    ),
  };
}

export function rightsOf(member: Member, session: Pick<Session, 'way' | 'pending'>): Rights {
  if (session.pending.length > 0) return { roles: [], permissions: [] };
  return heldBy(member, { isBoundToAccount: isBoundToAccount(session) });
}
