import type { AccountTx } from '../../core/database/database';
import { conflict } from '../../core/http/refusal';
import { type AuditActor, recordAudit } from '../audit';
import { changeOccurrence } from './change-occurrence';
import { ownCopyOf } from './details';
import { keepBack } from './keep-back';
import { readOccurrence } from './read-events';

export async function cancel(
  tx: AccountTx,
  actor: AuditActor,
  eventId: number,
  date: string,
): Promise<{ KeptBack: number }> {
  const occurrence = await readOccurrence(tx, eventId, date, { lock: true });
  const { event, status } = occurrence;
  const { keptBack: KeptBack, open } = await keepBack(tx, { eventId, date });
  if (status === 'Cancelled') return { KeptBack };
  if (status !== 'Scheduled' && KeptBack + open === 0)
    throw conflict('There is nothing left to cancel: no message is waiting.');

  await changeOccurrence(tx, occurrence, { status: 'Cancelled', ...ownCopyOf(event) });
  const details = { name: event.name, ...(status === 'Started' && { keptBack: KeptBack }) };
  await recordAudit(tx, actor, { action: 'event.cancelled', subject: eventId, details });
  return { KeptBack };
}
