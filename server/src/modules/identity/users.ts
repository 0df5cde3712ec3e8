import type { Role } from '@hearthline/shared-api';
import type { Tx } from './tables';

export interface NewUser {
  email: string;
  firstName: string;
  lastName: string;
  /** Absent until an invitation is accepted. */
  passwordHash?: string;
  isSuper?: boolean;
  mustChangePassword?: boolean;
  memberships: { accountId: number; roles?: Role[]; permissions?: string[] }[];
}

export async function createUser(tx: Tx, user: NewUser): Promise<number> {
  const { id } = await tx
    .insertInto('staff_user')
    .values({
      user_name: user.email.toLowerCase(),
      email: user.email,
      first_name: user.firstName,
      last_name: user.lastName,
      password_hash: user.passwordHash,
      is_super: user.isSuper,
      must_change_password: user.mustChangePassword,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const memberships = user.memberships.map(({ accountId, roles = [], permissions = [] }) => ({
    account_id: accountId,
    user_id: id,
    roles,
    permissions,
  }));
  await tx.insertInto('membership').values(memberships).execute();
  return id;
}
