import { randomUUID } from 'node:crypto';
import type { AccountTx } from '../../core/database/database';
import { sharedNote } from './plan-deliveries';
import type { Delivery } from './tables';

/** After a call to a mobile has reached nobody or could not be made, queues the land line of each person whose call it was. */
export async function tryLandLines(tx: AccountTx, missed: Delivery): Promise<void> {
  const ofSend = tx
    .selectFrom('delivery')
    .selectAll()
    .where('source', '=', missed.source)
    .where('channel', '=', 'Voice');
  const people = await ofSend
    .where(({ eb }) => eb('id', '=', missed.id).or('duplicate_of', '=', missed.id))
    .where('fallback', '!=', '')
    .where('is_cancelled', '=', false)
    .orderBy('position')
    .execute();

  for (const person of people) {
    const shared = await ofSend
      .where('destination', '=', person.fallback)
      .where('body', '=', person.body)
      .where('status', 'not in', ['Skipped', 'Duplicate'])
      .executeTakeFirst();
    await tx
      .insertInto('delivery')
      .values({
        source: person.source,
        channel: person.channel,
        priority: person.priority,
        profile_id: person.profile_id,
        first_name: person.first_name,
        last_name: person.last_name,
        user_type: person.user_type,
        room: person.room,
        sender: person.sender,
        body: person.body,
        language: person.language,
        sent_by: person.sent_by,
        id: randomUUID(),
        destination: person.fallback,
        method: 'Land Line',
        first_source: person.first_source,
        source_body: person.source_body,
        call: JSON.stringify(person.call),
        question: person.question && JSON.stringify(person.question),
        status: shared ? 'Duplicate' : 'Queued',
        note: shared ? sharedNote(shared.first_name, shared.last_name) : '',
        duplicate_of: shared?.id,
      })
      .onConflict((clash) => clash.doNothing())
      .execute();
  }
}
