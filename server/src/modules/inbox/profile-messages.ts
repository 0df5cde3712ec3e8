import type { PageRequest } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { notFound } from '../../core/http/refusal';
import { findPerson, ownersOf } from '../people';
import { pageOfThread } from './thread';
import type { AccountTx } from './tables';

/** The texts to and from a person, whichever number they had. Broadcasts are there before any conversation is. */
export async function pageOfProfileMessages(tx: AccountTx, profileId: string, page: PageRequest) {
  const person = await findPerson(tx, profileId);
  if (!person) throw notFound(`Profile ${profileId}`);
  const number = person.MobilePhone || person.LandLine;
  const sharers = (await ownersOf(tx, number)).map(({ contact }) => contact.profileId);
  const texts = {
    received: sql`id in (select reply_id from published.reply_person where profile_id = ${profileId})`,
    // Staff's answer to a shared phone names only one of its people.
    sent: sql`id = any(array(
      select coalesce(duplicate_of, id) from published.delivery where profile_id = ${profileId}
      union all
      select id from published.delivery where destination = ${number} and purpose = 'Inbox' and profile_id = any(${sharers}::text[])
    ))`,
  };
  const conversation = await tx
    .selectFrom('published.conversation')
    .select('id')
    .where('profile_number', '=', number)
    .orderBy('ordered_at', 'desc')
    .executeTakeFirst();
  return {
    ConversationId: conversation?.id ?? null,
    ProfileNumber: number,
    ...(await pageOfThread(tx, texts, page)),
  };
}
