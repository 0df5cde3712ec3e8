import type { UserType } from '@hearthline/shared-api';
import type { ReachOutcome } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import { sortPaced } from '../../../core/paced';
import { outcomesOf, type Whom } from '../../delivery';
import { byName, collect } from '../listing';
import { inSlices, type Read } from '../short-reads';
import type { AccountTx } from '../tables';

/** Of one person in a send, the little that finding, ordering and counting need. */
export interface Recipient {
  id: string;
  first_name: string;
  last_name: string;
  room: string;
  user_type: UserType;
  Outcome: ReachOutcome;
  IsOnlyMailed: boolean;
  HasLeft: boolean;
  isCounted: boolean;
  isTold: boolean;
  isSandbox: boolean;
}

/** Those of a first send, or only those whom its resend `within` went to. */
export async function readRecipients(tx: AccountTx, firstId: number, whom: Whom, within?: number) {
  const { rows } = await sql<Recipient>`
    select profile_id as id, first_name, last_name, room, user_type, outcome as "Outcome", outcome = 'NotReached' and is_mailed as "IsOnlyMailed",
      has_left as "HasLeft", is_counted as "isCounted", is_told as "isTold", is_sandbox as "isSandbox"
    from ${outcomesOf([firstId], whom)} person where ${within ? sql`${within} = any(occurrence_ids)` : sql`true`}
    order by profile_id`.execute(tx);
  return rows;
}

/** All of them, by name. */
export async function listRecipients(read: Read, firstId: number, within?: number): Promise<Recipient[]> {
  return sortPaced(
    await collect(inSlices(read, firstId, (tx, whom) => readRecipients(tx, firstId, whom, within))),
    byName,
  );
}

/** The records of telling by hand that have not been taken back. */
export const selectHandNotices = (tx: AccountTx) =>
  tx.selectFrom('published.hand_notice').selectAll().where('withdrawn_by', 'is', null);

export const readHandNotices = (tx: AccountTx, firstId: number, whom: Whom) =>
  selectHandNotices(tx)
    .where(sql<boolean>`occurrence_id = ${firstId} and ${whom}`)
    .execute();
