import { sql } from 'kysely';
import { after, MINUTE } from '../core/clock';
import type { AccountTx } from '../core/database/database';
import { outcomesOf } from '../modules/delivery';
import { tellByHand } from '../modules/reports';
import { readOccurrence, resend } from '../modules/scheduling';
import { ADMIN, at, FRONT_DESK, pastOutbox } from './play-the-past';

/** Some residents missed the call about the water. It is sent again, and the front desk knocks on a door. */
export async function addSampleReach(tx: AccountTx): Promise<void> {
  const event = await tx
    .selectFrom('event')
    .select(['id', 'start_date'])
    .where('name', '=', 'Water off in the East Wing')
    .executeTakeFirstOrThrow();
  const first = await readOccurrence(tx, event.id, event.start_date);
  await at(tx, after(first.due_at, 20 * MINUTE), () =>
    resend(tx, pastOutbox, ADMIN, first, { Channels: ['SMS', 'Voice'], IgnoresQuietHours: false }),
  );
  await at(tx, after(first.due_at, 45 * MINUTE), async () => {
    const { rows } = await sql<{ id: string }>`
      select id from ${outcomesOf([first.id])} person join profile on id = profile_id
      where outcome in ('NotReached', 'NotTried') and not has_left order by profile.last_name, profile.first_name limit 1
    `.execute(tx);
    for (const { id } of rows)
      await tellByHand(tx, FRONT_DESK, first, id, { Way: 'InPerson', Note: 'Left a jug of water too.' });
  });
}
