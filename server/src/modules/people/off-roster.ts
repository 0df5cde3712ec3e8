import { CHANGE_PATIENTS, type Rights, whatIsMissing } from '@hearthline/shared-api';
import type { AccountTx } from '../../core/database/database';
import { readProfileRow } from './read-profiles';

/** Somebody who is off the roster is changed only by those who may change patients. */
export async function assertMayChange(tx: AccountTx, actor: Rights, id: string): Promise<void> {
  if (whatIsMissing(CHANGE_PATIENTS, actor, [])) await readProfileRow(tx, id);
}
