import { attempt } from '../../../core/attempt';
import { after, MINUTE } from '../../../core/clock';
import type { Context } from '../../../core/context';
import type { Carrier, ListedTraffic } from '../../../providers/twilio';
import { awaitCarrier, markUnknown, queueAgain } from '../sending/attempts';
import { lockDestination } from '../queue/locks';
import { recordReport } from './record-outcome';
import { workOn } from '../queue/set-aside';
import { type AccountTx, type Delivery, EXPIRES_AFTER, UNSENT } from '../tables';

/** Twice the carrier's timeout, so that no process is still waiting for an answer. One that waits longer says so. */
const ABANDONED_AFTER = MINUTE;
/** How long a row stays in Sending while the carrier cannot be asked. */
const UNKNOWN_AFTER = 1.5 * MINUTE;
const ASK_AGAIN_AFTER = MINUTE / 2;
/** Allows for a difference between our clock and the carrier's. */
const CLOCK_SLACK = 5 * MINUTE;

async function settleFromList(tx: AccountTx, delivery: Delivery, listed: ListedTraffic[]): Promise<void> {
  await lockDestination(tx, delivery.destination);
  const since = after(delivery.claimed_at ?? delivery.created_at, -CLOCK_SLACK);
  const others = await tx
    .selectFrom('delivery')
    .select(['provider_id', 'refused_ids', 'status', 'body', 'claimed_at'])
    .where('destination', '=', delivery.destination)
    .where('channel', '=', delivery.channel)
    .where('id', '!=', delivery.id)
    .where('claimed_at', '>', after(since, -CLOCK_SLACK))
    .execute();
  // A message that is still in hand may be on the list already, and would be taken for this one.
  const inHandSince = after(tx.now, -ABANDONED_AFTER);
  const sending = others.filter(({ status }) => status === 'Sending');
  if (sending.some(({ claimed_at }) => claimed_at && claimed_at >= inHandSince)) return;

  const rivals = others.filter(({ status }) => status === 'Sending' || status === 'Unknown');
  const isRivalsText = (text?: string) => text !== delivery.body && rivals.some(({ body }) => body === text);
  const accountedFor = new Set([
    ...delivery.refused_ids,
    ...others.flatMap(({ provider_id, refused_ids }) => [provider_id, ...refused_ids]),
  ]);
  const strays = listed.filter(
    ({ createdAt, report, body }) =>
      !(createdAt < since) && !accountedFor.has(report.providerId ?? '') && !isRivalsText(body),
  );
  if (strays.length === 0) return queueAgain(tx, delivery, '');

  // The list does not say what a call said, so a call is ours only if no other call to that number is in doubt.
  const ours = strays.find(({ body }) =>
    delivery.channel === 'SMS' ? body === delivery.body : rivals.length === 0,
  );
  if (ours) return recordReport(tx, delivery, ours.report);
  const cause = "The carrier's records do not show for certain whether it has this message.";
  return markUnknown(tx, delivery, cause);
}

async function settle({ database, clock }: Context, carrier: Carrier, delivery: Delivery): Promise<void> {
  const { channel, account_id: accountId } = delivery;
  if (channel === 'Email') {
    return database.asAccount(accountId, (tx) =>
      markUnknown(tx, delivery, 'The server stopped while sending it.'),
    );
  }
  const listed = await carrier
    .list(channel, { to: delivery.destination, from: delivery.sender })
    .catch(() => undefined);
  if (listed) return database.asAccount(accountId, (tx) => settleFromList(tx, delivery, listed));
  if (after(delivery.claimed_at ?? delivery.created_at, UNKNOWN_AFTER) >= clock.now()) return;
  await database.asAccount(accountId, (tx) =>
    after(delivery.created_at, EXPIRES_AFTER) > tx.now
      ? awaitCarrier(tx, delivery, after(tx.now, ASK_AGAIN_AFTER))
      : markUnknown(tx, delivery, 'The carrier could not be asked about it.'),
  );
}

/** Settles rows that a crash or a lost answer left in Sending, and gives up on those that could not leave for a day. */
export async function reconcile(context: Context, carrier: Carrier): Promise<undefined> {
  const abandoned = await context.database.acrossAccounts(async (tx) => {
    await tx
      .updateTable('delivery')
      .set({ status: 'Skipped', note: 'Expired: it could not be sent within 24 hours' })
      .where('status', 'in', UNSENT)
      .where('created_at', '<', after(tx.now, -EXPIRES_AFTER))
      .execute();
    return tx
      .selectFrom('delivery')
      .selectAll()
      .where(({ eb }) =>
        eb.or([
          eb('status', '=', 'Sending')
            .and('claimed_at', '<', after(tx.now, -ABANDONED_AFTER))
            .and(eb('check_at', 'is', null).or('check_at', '<=', tx.now)),
          eb('status', '=', 'Unknown').and('check_at', '<=', tx.now),
        ]),
      )
      .orderBy('claimed_at')
      .limit(200)
      .execute();
  });
  const work = abandoned.map((one) => workOn(one, 'Unknown', () => settle(context, carrier, one)));
  await Promise.all(work.map((one) => attempt(context, one)));
}
