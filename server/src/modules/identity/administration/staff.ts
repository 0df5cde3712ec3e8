import { hasRole, type PageRequest, paginate, type Rights } from '@hearthline/shared-api';
import { rightsBeyond, type StaffUser } from '@hearthline/shared-api/administration';
import { type RawBuilder, sql } from 'kysely';
import { forbidden, notFound } from '../../../core/http/refusal';
import { LATEST_MAILS } from '../mail/staff-mail';
import type { Manager } from './manager';
import type { Tx } from '../tables';

const hasOtherMembership = (condition: RawBuilder<unknown>) => sql<boolean>`exists (
  select from membership other where other.user_id = membership.user_id and other.id <> membership.id and ${condition}
)`;

/**
 * The users of one account, disabled ones too. It needs a transaction across accounts. Another account's invitation makes
 * a user `is_known_elsewhere`, and only accepting it makes them `is_shared`.
 */
export function selectStaff(tx: Tx, accountId: number) {
  return tx
    .selectFrom('membership')
    .innerJoin('staff_user', 'staff_user.id', 'membership.user_id')
    .selectAll('membership')
    .select(['user_name', 'first_name', 'last_name', 'is_super', 'must_change_password', 'last_sign_in_at'])
    .select(sql<boolean>`totp_secret is not null`.as('has_mfa'))
    .select(hasOtherMembership(sql`other.invited_as is null`).as('is_shared'))
    .select(hasOtherMembership(sql`true`).as('is_known_elsewhere'))
    .select(
      sql<boolean>`(select requires_mfa from account where id = membership.account_id)`.as(
        'account_requires_mfa',
      ),
    )
    .select(LATEST_MAILS.as('mails'))
    .where('membership.account_id', '=', accountId);
}
export type Staff = Awaited<ReturnType<ReturnType<typeof selectStaff>['executeTakeFirstOrThrow']>>;

export const findStaff = (tx: Tx, { accountId }: Manager, id: number): Promise<Staff> =>
  selectStaff(tx, accountId)
    .where('membership.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(`User ${id}`));

export const nameOf = (staff: Staff) =>
  staff.invited_as ?? { FirstName: staff.first_name, LastName: staff.last_name };

/** An invitation must not tell that its address is a Super's. */
const isKnownSuper = (manager: Rights, staff: Staff) =>
  staff.is_super && (!staff.invited_as || hasRole(manager, 'Super'));

function whyLocked(manager: Manager, staff: Staff): string | null {
  const roles = isKnownSuper(manager, staff) ? ['Super', ...staff.roles] : staff.roles;
  const beyond = rightsBeyond(manager, { roles, permissions: staff.permissions });
  if (beyond.length === 0) return null;
  const some = beyond.slice(0, 3).join(', ') + (beyond.length > 3 ? ` and ${beyond.length - 3} more` : '');
  return `You cannot change this user, who holds more than you do: ${some}.`;
}

export async function findStaffToChange(tx: Tx, manager: Manager, id: number): Promise<Staff> {
  const staff = await findStaff(tx, manager, id);
  const reason = whyLocked(manager, staff);
  if (reason) throw forbidden(reason);
  return staff;
}

export function whyCredentialsLocked(manager: Manager, staff: Staff): string | null {
  const locked = whyLocked(manager, staff);
  if (locked) return locked;
  if (staff.invited_as) return 'This user has not accepted their invitation yet.';
  if (staff.is_shared && !hasRole(manager, 'Super'))
    return 'This user also belongs to another account, so only Super can change their name, password or MFA.';
  if (manager.isBoundToAccount && staff.user_id === manager.userId)
    return 'To change your own name, password or MFA, log in with your Hearthline password.';
  return null;
}

export function toStaffUser(manager: Manager, staff: Staff): StaffUser {
  const hasEntered = !staff.invited_as;
  return {
    Id: staff.id,
    Email: staff.user_name,
    ...nameOf(staff),
    Status: staff.is_disabled ? 'Disabled' : hasEntered ? 'Active' : 'Invited',
    IsSuper: isKnownSuper(manager, staff),
    Roles: staff.roles,
    Permissions: staff.permissions,
    StartPath: staff.start_path,
    RequiresMfa: staff.requires_mfa,
    AccountRequiresMfa: staff.account_requires_mfa,
    HasMfa: hasEntered && staff.has_mfa,
    MustChangePassword: hasEntered && staff.must_change_password,
    LastSignInAt: (hasEntered && staff.last_sign_in_at?.toISOString()) || null,
    Mails: staff.mails.filter(({ Kind }) => hasEntered !== (Kind === 'Invitation')),
    IsSelf: staff.user_id === manager.userId,
    WhyLocked: whyLocked(manager, staff),
    WhyCredentialsLocked: whyCredentialsLocked(manager, staff),
    Version: staff.version,
  };
}

export const readStaffUser = async (tx: Tx, manager: Manager, id: number) =>
  toStaffUser(manager, await findStaff(tx, manager, id));

const collator = new Intl.Collator('en');
const fold = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();

/** Searches what the account is shown, so that no search can find a name which an invitation hides. */
export async function searchStaff(
  tx: Tx,
  manager: Manager,
  query: PageRequest & { search: string; status?: string },
) {
  const words = fold(query.search).split(/\s+/);
  const found = (await selectStaff(tx, manager.accountId).orderBy('membership.id').execute())
    .map((staff) => toStaffUser(manager, staff))
    .filter(({ Status }) => !query.status || Status === query.status)
    .filter((user) =>
      words.every((word) => fold(`${user.FirstName} ${user.LastName} ${user.Email}`).includes(word)),
    )
    .sort((a, b) => collator.compare(a.LastName, b.LastName) || collator.compare(a.FirstName, b.FirstName));
  return {
    Users: found.slice((query.page - 1) * query.perpage, query.page * query.perpage),
    Pagination: paginate(query, found.length),
  };
}
