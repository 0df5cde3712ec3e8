import { dayOf, momentAt } from '../../../core/wall-clock';
import type { AccountTx } from '../tables';

/** A mail's period follows from the day on which it is due, so that day must not change with the zone. */
export async function keepSchedulesOnWallClock(tx: AccountTx, from: string, to: string): Promise<void> {
  const schedules = await tx.selectFrom('scheduled_report').selectAll().orderBy('id').forUpdate().execute();
  for (const { id, next_at, send_time } of schedules) {
    await tx
      .updateTable('scheduled_report')
      .set({ next_at: momentAt(dayOf(next_at, from), send_time, to) })
      .where('id', '=', id)
      .execute();
  }
}
