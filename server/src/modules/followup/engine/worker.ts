import { sql } from 'kysely';
import { attemptEach, type Work } from '../../../core/attempt';
import { SECOND } from '../../../core/clock';
import type { Context } from '../../../core/context';
import { withinAccount } from '../../../core/database/database';
import { createLoop } from '../../../core/loop';
import type { Outbox } from '../../delivery';
import { advanceCall, IS_DUE } from './advance';
import { setAsideCall } from './set-aside-call';

/** Watches the injected clock and the delivery rows, and takes each call that is due one step on. */
export function createCaller(context: Context, outbox: Outbox) {
  const { database, log } = context;
  return createLoop(log, SECOND, async () => {
    const due = await database.acrossAccounts((tx) =>
      tx
        .selectFrom('survey_call')
        .select(['id', 'account_id'])
        // Each half has an index of its own.
        .where(sql<boolean>`(next_at <= ${tx.now} or delivery_id is not null)`)
        .where(IS_DUE)
        .orderBy('next_at')
        .orderBy('id')
        .limit(200)
        .execute(),
    );
    const steps = due.map(({ id, account_id }): Work => ({
      key: `follow-up-call:${id}`,
      run: () => database.asAccount(account_id, (tx) => advanceCall(tx, outbox, id)),
      setAside: (tx) => withinAccount(tx, account_id, (own) => setAsideCall(own, id)),
    }));
    return (await attemptEach(context, steps)) > 0 ? SECOND / 10 : undefined;
  });
}
