import { sql } from 'kysely';
import { after, DAY } from '../../../core/clock';
import type { Context } from '../../../core/context';
import type { Carrier } from '../../../providers/twilio';
import { recordReport } from './record-outcome';

const BATCH = 20;

/**
 * Asks the carrier about texts and calls whose outcome it has not reported: each time after four times their
 * age, and for two days. Resolves with whether more are due.
 */
export async function askAboutUnreported({ database }: Context, carrier: Carrier): Promise<boolean> {
  const due = await database.acrossAccounts((tx) => {
    const unreported = tx
      .selectFrom('delivery')
      .select('id')
      .where('check_at', '<=', tx.now)
      .where('status', '=', 'Sent');
    return tx
      .updateTable('delivery')
      .set({
        check_at: sql`case when claimed_at > ${after(tx.now, -2 * DAY)} then clock_now() + 4 * (clock_now() - claimed_at) end`,
      })
      .where('id', 'in', unreported.orderBy('check_at').limit(BATCH).forUpdate().skipLocked())
      .returningAll()
      .execute();
  });
  await Promise.all(
    due.map(async (delivery) => {
      const { channel, provider_id } = delivery;
      const report =
        channel !== 'Email' &&
        provider_id &&
        (await carrier.fetch(channel, provider_id).catch(() => undefined));
      if (report) await database.asAccount(delivery.account_id, (tx) => recordReport(tx, delivery, report));
    }),
  );
  return due.length === BATCH;
}
