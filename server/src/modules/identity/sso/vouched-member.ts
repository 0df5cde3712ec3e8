import { sql } from 'kysely';
import type { Tx } from '../../../core/database/database';
import { type Member, selectMembers } from '../members';

/** The enabled member of an account with this address. An address that two of them share names nobody. */
export async function findVouchedMember(
  tx: Tx,
  accountId: number,
  email: string,
): Promise<Member | undefined> {
  const members = await selectMembers(tx)
    .where('membership.account_id', '=', accountId)
    .where(sql`lower(staff_user.email collate "C")`, '=', sql`lower(${email}::text collate "C")`)
    .execute();
  return members.length === 1 ? members[0] : undefined;
}
