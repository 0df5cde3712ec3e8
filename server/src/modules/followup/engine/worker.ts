import { sql } from 'kysely';
import { SECOND } from '../../../core/clock';
import type { Context } from '../../../core/context';
import { createLoop } from '../../../core/loop';
import type { Outbox } from '../../delivery';
import { advanceCall, IS_DUE } from './advance';

/** Watches the injected clock and the delivery rows, and takes each call that is due one step on. */
export function createCaller({ database, log }: Context, outbox: Outbox) {
  return createLoop(log, SECOND, async () => {
    const due = await database.acrossAccounts((tx) =>
      tx
        .selectFrom('survey_call')
        .select(['id', 'account_id'])
        // Each half has an index of its own.
        .where(sql<boolean>`(next_at <= ${tx.now} or source is not null)`)
        .where(IS_DUE)
        .orderBy('next_at')
        .orderBy('id')
        .limit(200)
        .execute(),
    );
    let advanced = 0;
    for (const { id, account_id } of due) {
      // A database error can quote the row, with its health details.
      await database
        .asAccount(account_id, (tx) => advanceCall(tx, outbox, id))
        .then(() => advanced++)
        .catch(({ name, code }: Error & { code?: string }) =>
          log.error({ call: id, name, code }, 'A follow-up call failed'),
        );
    }
    return advanced > 0 ? SECOND / 10 : undefined;
  });
}
