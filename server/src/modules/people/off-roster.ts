import { type Rights, whatIsMissing } from '@hearthline/shared-api';
import { CHANGE_PATIENTS } from '@hearthline/shared-api/followup';
import { sql } from 'kysely';
import { notFound } from '../../core/http/refusal';
import type { AccountTx } from './tables';

/**
 * A condition on `profile`. Lists, groups, pickers and sends are of the roster alone, even for those who may see the
 * discharged patients and their contacts, who are off it.
 */
export const ON_ROSTER = sql<boolean>`profile.is_on_roster`;

export const selectRoster = (tx: AccountTx) => tx.selectFrom('profile').where(ON_ROSTER);

/** Somebody who is off the roster is changed only by those who may change patients. */
export async function assertMayChange(tx: AccountTx, actor: Rights, id: string): Promise<void> {
  if (!whatIsMissing(CHANGE_PATIENTS, actor, [])) return;
  if (!(await selectRoster(tx).select('id').where('id', '=', id).executeTakeFirst()))
    throw notFound('The profile');
}
