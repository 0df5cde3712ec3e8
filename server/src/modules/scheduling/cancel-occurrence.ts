import type { AccountTx } from '../../core/database/database';
import { conflict } from '../../core/http/refusal';
import { type Doer, recordAudit } from '../audit';
import { cancelDeliveries } from '../delivery';
import { readOccurrence, sourceOf } from './read-events';

export async function cancel(
  tx: AccountTx,
  doer: Doer,
  eventId: number,
  date: string,
): Promise<{ KeptBack: number }> {
  const { id, event } = await readOccurrence(tx, eventId, date);
  // The lock decides between this and the job that starts the occurrence.
  const { status } = await tx
    .selectFrom('occurrence')
    .select('status')
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow();
  if (status === 'Cancelled') return { KeptBack: 0 };
  const { keptBack: KeptBack, open } = await cancelDeliveries(tx, sourceOf({ id }));
  if (status !== 'Scheduled' && KeptBack + open === 0)
    throw conflict('There is nothing left to cancel: no message is waiting.');

  await tx.updateTable('occurrence').set({ status: 'Cancelled' }).where('id', '=', id).execute();
  const details = { name: event.name, ...(status === 'Started' && { keptBack: KeptBack }) };
  await recordAudit(tx, doer, { action: 'event.cancelled', subject: eventId, details });
  return { KeptBack };
}
