import moment from 'moment-timezone';
import { after, HOUR } from '../../core/clock';
import type { AccountTx } from '../../core/database/database';
import { recordAudit } from '../audit';
import type { Outbox } from '../delivery';
import { readAccount, tellAdmins } from '../identity';
import { planEvent } from './plan-event';
import { readEvent, sourceOf } from './read-events';
import { recipientsTypeOf } from './recipients-type';
import type { StoredEvent } from './tables';

const MISSED_AFTER = 2 * HOUR;

async function tellOfMiss(
  tx: AccountTx,
  event: StoredEvent,
  { due_at, local_date }: { due_at: Date; local_date: string },
) {
  const due = moment.tz(due_at, (await readAccount(tx)).time_zone).format('M/D/YYYY h:mm A');
  await recordAudit(tx, { userName: 'Hearthline' }, { action: 'event.missed', subject: event.id });
  const notice = {
    subject: 'A message was not sent',
    text: `"${event.name}" was due at ${due}, when Hearthline was not running. It was over two hours late, so nobody got it. Send it again if it still matters.`,
    path: `/events/${event.id}/results/${local_date}`,
  };
  await tellAdmins(tx, notice, event.author_id);
}

/** Resolves the recipients of a due occurrence and writes its delivery rows. Doing it again changes nothing. */
export async function startOccurrence(tx: AccountTx, outbox: Pick<Outbox, 'add'>, id: number): Promise<void> {
  const occurrence = await tx
    .selectFrom('occurrence')
    .selectAll()
    .where('id', '=', id)
    .where('status', '=', 'Scheduled')
    .where('due_at', '<=', tx.now)
    .forUpdate()
    .executeTakeFirst();
  if (!occurrence) return;
  const update = tx.updateTable('occurrence').where('id', '=', id);
  const event = await readEvent(tx, occurrence.event_id);

  if (after(occurrence.due_at, MISSED_AFTER) < tx.now) {
    await update.set({ status: 'Missed' }).execute();
    return tellOfMiss(tx, event, occurrence);
  }

  const { kind, contacts, planned } = await planEvent(tx, event, occurrence.due_at, tx.now);
  await outbox.add(
    tx,
    { kind, source: sourceOf(occurrence), language: event.source_language, sentBy: event.created_by },
    planned,
  );
  await update.set({ status: 'Started', recipients_type: recipientsTypeOf(contacts) }).execute();
}
