import { isInstallationPermission, type Rights } from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { Tx, Session } from './tables';

/** Accounts to which a user is only invited come last, so that an invitation cannot change where they land. */
const IS_INVITED = sql<boolean>`membership.invited_as is not null`;

/** Users with each account in which they are not disabled, and their rights there. */
export function selectMembers(tx: Tx) {
  return tx
    .selectFrom('staff_user')
    .innerJoin('membership', 'membership.user_id', 'staff_user.id')
    .innerJoin('account', 'account.id', 'membership.account_id')
    .selectAll('staff_user')
    .select(['membership.account_id', 'roles', 'permissions', 'start_path'])
    .select(['time_zone', 'features', 'organization_id', 'icon_users_only'])
    .select(['account.name as account_name', 'account.version as account_version'])
    .select(sql<boolean>`membership.requires_mfa or account.requires_mfa`.as('requires_mfa'))
    .select(IS_INVITED.as('is_invited'))
    .where('is_disabled', '=', false)
    .orderBy(IS_INVITED)
    .orderBy('membership.account_id');
}
export type Member = Awaited<ReturnType<ReturnType<typeof selectMembers>['executeTakeFirstOrThrow']>>;

export const selectMembershipsOf = (tx: Tx, userId: number) =>
  selectMembers(tx).where('staff_user.id', '=', userId);

export const selectMembersOf = (tx: Tx, accountId: number) =>
  selectMembers(tx).where('membership.account_id', '=', accountId);

/** In the given account, or else in the first of theirs. */
export function findMember(tx: Tx, userId: number, accountId?: number): Promise<Member | undefined> {
  const own = selectMembershipsOf(tx, userId);
  return (accountId === undefined ? own : own.where('account.id', '=', accountId)).executeTakeFirst();
}

export function findMemberByName(tx: Tx, userName: string): Promise<Member | undefined> {
  return selectMembers(tx).where('user_name', '=', userName.toLowerCase()).executeTakeFirst();
}

/** The enabled member of an account with this address. An address that two of them share names nobody. */
export async function findVouchedMember(tx: Tx, accountId: number, email: string) {
  const members = await selectMembersOf(tx, accountId)
    .where(sql`lower(staff_user.email collate "C")`, '=', sql`lower(${email}::text collate "C")`)
    .execute();
  return members.length === 1 ? members[0] : undefined;
}

export const needsMfaSetup = (member: Member) => member.requires_mfa && !member.totp_secret;

/** Rights in one account count from another only once its invitation is accepted, and its demand for MFA is met. */
export const countsFromOtherAccounts = (member: Member) => !member.is_invited && !needsMfaSetup(member);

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

/** An account's users, with their rights there, but not the disabled or those who are only invited. */
export async function listColleagues(tx: Tx, accountId: number) {
  return (await selectMembersOf(tx, accountId).execute())
    .filter((member) => !member.is_invited)
    .map((member) => ({
      id: member.id,
      name: `${member.first_name} ${member.last_name}`.trim() || member.user_name,
      email: member.email,
      rights: heldBy(member),
    }))
    .sort((one, other) => one.name.localeCompare(other.name));
}
export type Colleague = Awaited<ReturnType<typeof listColleagues>>[number];
