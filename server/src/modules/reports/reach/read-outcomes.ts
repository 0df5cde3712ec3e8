import type { ReachOutcome } from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { AccountTx } from '../../../core/database/database';
import { outcomesOf } from '../../delivery';

/** By profile id. */
export async function readOutcomes(tx: AccountTx, source: string) {
  const { rows } = await sql<{ profile_id: string; outcome: ReachOutcome }>`
    select profile_id, outcome from ${outcomesOf([source])} person
  `.execute(tx);
  return new Map(rows.map(({ profile_id, outcome }) => [profile_id, outcome]));
}

/** The records of telling by hand that have not been taken back. */
export const selectHandNotices = (tx: AccountTx) =>
  tx.selectFrom('hand_notice').selectAll().where('withdrawn_by', 'is', null);
