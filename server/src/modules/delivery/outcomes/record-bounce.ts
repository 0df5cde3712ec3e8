import { sql } from 'kysely';
import type { Bounce } from '../../../providers/bounces';
import { noteDestination } from '../../people';
import { holdSender, pauseChannel } from '../queue/pauses';
import type { AccountTx, Delivery } from '../tables';

/**
 * Fails a mail that came back. It is never sent again by itself, since every attempt has the same Message-ID and a
 * repeat of this bounce could not be told from a new one. Send Again offers its people.
 */
export async function recordBounce(
  tx: AccountTx,
  mail: Delivery,
  { recipient, report }: Bounce,
): Promise<void> {
  const { error = '', fault } = report;
  const changed = await tx
    .updateTable('delivery')
    .set({ status: 'Failed', error, fault, sent_at: sql`claimed_at`, check_at: null })
    .where('id', '=', mail.id)
    .where('channel', '=', 'Email')
    .where('status', 'in', ['Sending', 'Sent', 'Unknown'])
    .returning('id')
    .executeTakeFirst();
  if (!changed) return;
  // The address may only forward to the one that failed.
  if (fault === 'destination' && recipient.toLowerCase() === mail.destination.toLowerCase())
    await noteDestination(tx, mail, error);
  if (fault === 'account') await pauseChannel(tx, 'Email', error, { retries: false });
  if (fault === 'sender') await holdSender(tx, mail, error);
}
