import { sql } from 'kysely';
import { after, MINUTE } from '../core/clock';
import { type Tx, withinAccount } from '../core/database/database';
import { outcomesOf } from '../modules/delivery';
import { tellByHand } from '../modules/reports';
import { readOccurrence, resend } from '../modules/scheduling';
import { ADMIN, FRONT_DESK, pastOutbox } from './sample-messages';

/** Some residents missed the call about the water. It is sent again, and the front desk knocks on a door. */
export async function addSampleReach(tx: Tx, accountId: number): Promise<void> {
  const first = await withinAccount(tx, accountId, async (own) => {
    const { id, start_date } = await own
      .selectFrom('event')
      .select(['id', 'start_date'])
      .where('name', '=', 'Water off in the East Wing')
      .executeTakeFirstOrThrow();
    return readOccurrence(own, id, start_date);
  });
  await withinAccount(
    tx,
    accountId,
    (own) => resend(own, pastOutbox, ADMIN, first, { Channels: ['SMS', 'Voice'], IgnoresQuietHours: false }),
    after(first.due_at, 20 * MINUTE),
  );
  await withinAccount(
    tx,
    accountId,
    async (own) => {
      const { rows } = await sql<{ id: string }>`
        select id from ${outcomesOf([first.id])} person join profile on id = profile_id
        where outcome in ('NotReached', 'NotTried') and not has_left order by last_name, first_name limit 1
      `.execute(own);
      for (const { id } of rows)
        await tellByHand(own, FRONT_DESK, first, id, { Way: 'InPerson', Note: 'Left a jug of water too.' });
    },
    after(first.due_at, 45 * MINUTE),
  );
}
