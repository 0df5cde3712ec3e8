import moment from 'moment-timezone';
import { after, HOUR } from '../../core/clock';
import type { AccountTx } from '../../core/database/database';
import { recordAudit } from '../audit';
import { type Outbox, planDeliveries } from '../delivery';
import { readAccount } from '../identity';
import { resolveRecipients } from '../people';
import { messageOf } from './event-content';
import { readEvent, sourceOf } from './read-events';
import { recipientsTypeOf } from './recipients-type';

const MISSED_AFTER = 2 * HOUR;

/** Resolves the recipients of a due occurrence and writes its delivery rows. Doing it again changes nothing. */
export async function startOccurrence(tx: AccountTx, outbox: Outbox, id: number): Promise<void> {
  const occurrence = await tx
    .selectFrom('occurrence')
    .selectAll()
    .where('id', '=', id)
    .where('status', '=', 'Scheduled')
    .forUpdate()
    .executeTakeFirst();
  if (!occurrence) return;
  const update = tx.updateTable('occurrence').where('id', '=', id);

  if (after(occurrence.due_at, MISSED_AFTER) < tx.now) {
    await update.set({ status: 'Missed' }).execute();
    return recordAudit(
      tx,
      { userName: 'Hearthline' },
      { action: 'event.missed', subject: occurrence.event_id },
    );
  }

  const event = await readEvent(tx, occurrence.event_id);
  const account = await readAccount(tx);
  const contacts = await resolveRecipients(tx, {
    groupIds: event.group_ids,
    profileIds: event.profile_ids,
    includesFamilies: event.includes_families,
  });
  const planned = planDeliveries(contacts, messageOf(event.content), {
    line: account.phone_number,
    fields: {
      CommunityName: account.community_name,
      Location: event.location,
      Date: moment.tz(occurrence.due_at, account.time_zone).format('M/D/YYYY'),
    },
  });
  const cause = { source: sourceOf(occurrence), language: event.source_language, sentBy: event.created_by };
  await outbox.add(tx, { kind: 'broadcast', ...cause }, planned);
  await update.set({ status: 'Started', recipients_type: recipientsTypeOf(contacts) }).execute();
}
