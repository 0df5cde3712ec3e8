import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { after, DAY, HOUR, MINUTE } from '../core/clock';
import type { AccountTx } from '../core/database/database';
import { sendTransaction } from '../modules/content';
import { at, FRONT_DESK, pastOutbox } from './play-the-past';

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
export async function addSampleVisits(tx: AccountTx): Promise<void> {
  for (const [index, { id, name, mobile_phone }] of (await readResidents(tx)).entries()) {
    const arrival = after(tx.now, -index * (DAY + HOUR) - 20 * MINUTE);
    await at(tx, arrival, () => checkIn(tx, id, VISITORS[index] ?? ''));

    const rangAt = after(tx.now, -index * (DAY / 2) - 5 * MINUTE);
    const waiting = await tx
      .selectFrom('on_demand_message')
      .select('occurrence_id')
      .where('profile_id', '=', id)
      .where('created_at', '<=', rangAt)
      .orderBy('created_at', 'desc')
      .limit(1)
      .execute();
    const call = {
      call_sid: randomUUID(),
      number: mobile_phone,
      profile_ids: [id],
      names: [name],
      occurrence_ids: waiting.map(({ occurrence_id }) => occurrence_id),
      is_sandbox: true,
    };
    await at(tx, rangAt, () => tx.insertInto('on_demand_call').values(call).execute());
  }
}
