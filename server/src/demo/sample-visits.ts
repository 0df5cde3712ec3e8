import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { after, DAY, HOUR, MINUTE } from '../core/clock';
import { type AccountTx, type Tx, withinAccount } from '../core/database/database';
import { sendTransaction } from '../modules/content';
import { FRONT_DESK, pastOutbox } from './sample-messages';

const VISITORS = ['Nora Whitfield', 'Dr. Amara Osei', 'Luis Peña', 'Grace Lindqvist', 'Tom Abernathy'];

/** Residents who take texts, with their numbers. */
const readResidents = (tx: AccountTx) =>
  tx
    .selectFrom('profile')
    .select(['id', 'mobile_phone', sql<string>`first_name || ' ' || last_name`.as('name')])
    .where('user_type', '=', 'Member')
    .where('archived_at', 'is', null)
    .where('is_inactive', '=', false)
    .where('sms_opt_in', '=', true)
    .where('mobile_phone', '<>', '')
    .orderBy('last_name')
    .orderBy('first_name')
    .limit(VISITORS.length)
    .execute();

async function checkIn(tx: AccountTx, ProfileId: string, visitor: string): Promise<void> {
  const { id } = await tx
    .selectFrom('template')
    .select('id')
    .where('event_type', '=', 'Transaction')
    .executeTakeFirstOrThrow();
  await sendTransaction(tx, pastOutbox, FRONT_DESK, { id, ProfileId, Blanks: { visitor }, Reference: '' });
}

/** Visitors who checked in over the last few days, and residents who rang for their On Demand messages. */
export async function addSampleVisits(tx: Tx, accountId: number): Promise<void> {
  const today = tx.now;
  const at = <Result>(time: Date, work: (own: AccountTx) => Promise<Result>) =>
    withinAccount(tx, accountId, work, time);
  const residents = await at(today, readResidents);

  for (const [index, { id, name, mobile_phone }] of residents.entries()) {
    const arrival = after(today, -index * (DAY + HOUR) - 20 * MINUTE);
    await at(arrival, (own) => checkIn(own, id, VISITORS[index] ?? ''));
    await at(after(today, -index * (DAY / 2) - 5 * MINUTE), async (own) => {
      const waiting = await own
        .selectFrom('on_demand_message')
        .select('occurrence_id')
        .where('profile_id', '=', id)
        .where('created_at', '<=', own.now)
        .orderBy('created_at', 'desc')
        .limit(1)
        .execute();
      await own
        .insertInto('on_demand_call')
        .values({
          call_sid: randomUUID(),
          number: mobile_phone,
          profile_ids: [id],
          names: [name],
          occurrence_ids: waiting.map(({ occurrence_id }) => occurrence_id),
          is_sandbox: true,
        })
        .execute();
    });
  }
}
