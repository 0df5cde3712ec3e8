import type { ReachOutcome } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { outcomesOf } from '../../delivery';
import type { AccountTx } from '../tables';

interface Outcome {
  Outcome: ReachOutcome;
  IsOnlyMailed: boolean;
  HasLeft: boolean;
  isCounted: boolean;
}

/** For somebody whose row was stored after the outcomes were read. */
const WAITING: Outcome = { Outcome: 'Waiting', IsOnlyMailed: false, HasLeft: false, isCounted: true };

/** Resolves with a function that gives the outcome of each person, by their profile's id. */
export async function readOutcomes(tx: AccountTx, occurrenceId: number) {
  const { rows } = await sql<Outcome & { profile_id: string }>`
    select profile_id, outcome as "Outcome", outcome = 'NotReached' and is_mailed as "IsOnlyMailed",
      has_left as "HasLeft", is_counted as "isCounted"
    from ${outcomesOf([occurrenceId])} person
  `.execute(tx);
  const outcomes = new Map(rows.map(({ profile_id, ...outcome }) => [profile_id, outcome]));
  return (profileId: string) => outcomes.get(profileId) ?? WAITING;
}

/** The records of telling by hand that have not been taken back. */
export const selectHandNotices = (tx: AccountTx) =>
  tx.selectFrom('published.hand_notice').selectAll().where('withdrawn_by', 'is', null);
