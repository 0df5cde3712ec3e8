import type { Insertable } from 'kysely';
import type { Tables } from '../../../core/database/tables';
import type { AccountTx } from '../tables';

/** Staff told somebody of a send themselves, which counts as reaching them. */
export const addHandNotice = (tx: AccountTx, notice: Insertable<Tables['hand_notice']>) =>
  tx.insertInto('hand_notice').values(notice).execute();

export const withdrawHandNotice = (tx: AccountTx, id: number, withdrawn_by: string) =>
  tx.updateTable('hand_notice').set({ withdrawn_by }).where('id', '=', id).execute();
