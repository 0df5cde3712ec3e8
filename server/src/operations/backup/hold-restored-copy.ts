import { sql } from 'kysely';
import { type Tx, withinAccount } from '../../core/database/database';
import { recordAudit } from '../../modules/audit';
import { holdDeliveries } from '../../modules/delivery';
import { leaveDueCalls } from '../../modules/followup';
import { listAccountIds } from '../../modules/identity';
import { missDueOccurrences, planEveryRemainder } from '../../modules/scheduling';

type Pending = Record<'waiting' | 'events' | 'calls', number>;

/** Whatever was due by now may have gone from the original after the backup was taken, so none of it goes from the copy. */
export async function holdRestoredCopy(tx: Tx) {
  const passed = { inDoubt: 0, passedEvents: 0, passedCalls: 0 };
  for (const id of await listAccountIds(tx)) {
    await withinAccount(tx, id, async (own) => {
      await planEveryRemainder(own);
      passed.inDoubt += await holdDeliveries(own);
      passed.passedEvents += await missDueOccurrences(own);
      passed.passedCalls += await leaveDueCalls(own);
      await recordAudit(own, { userName: 'Hearthline' }, { action: 'backup.restored' });
    });
  }
  // A session or a mailed link may have been ended since, and a notice sent.
  for (const table of ['session', 'access_key', 'staff_notice'] as const)
    await tx.deleteFrom(table).execute();
  await tx.deleteFrom('staff_mail').where('status', 'in', ['Queued', 'Sending']).execute();
  const { rows } = await sql<Pending>`select
    (select count(*) from delivery where status in ('Queued', 'Held')) as waiting,
    (select count(distinct event_id) from occurrence where status = 'Scheduled') as events,
    (select count(*) from survey_call where next_at is not null) as calls`.execute(tx);
  return { ...passed, waiting: 0, events: 0, calls: 0, ...rows[0] };
}
