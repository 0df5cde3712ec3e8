import { type PageRequest, paginate } from '@hearthline/shared-api';
import type { AccountTx } from '../../core/database/database';
import { notFound } from '../../core/http/refusal';
import { readAccount } from '../identity';
import { readPeople } from '../people';
import { pageOfThread } from './thread';

/** The texts to and from a profile's present number. Broadcasts are there before any conversation is. */
export async function pageOfProfileMessages(tx: AccountTx, profileId: string, page: PageRequest) {
  const person = (await readPeople(tx, [profileId])).get(profileId);
  if (!person) throw notFound(`Profile ${profileId}`);
  const profile_number = person.MobilePhone || person.LandLine;
  const mainLine = (await readAccount(tx)).phone_number ?? '';
  const conversation = await tx
    .selectFrom('conversation')
    .select(['id', 'account_number'])
    .where('profile_number', '=', profile_number)
    // Follow-up may text from a facility's own line.
    .$if(person.IsOnRoster, (query) => query.where('account_number', '=', mainLine))
    .orderBy('ordered_at', 'desc')
    .executeTakeFirst();
  const { id = null, account_number = mainLine } = conversation ?? {};
  return {
    ConversationId: id,
    ProfileNumber: profile_number,
    ...(await pageOfThread(tx, { id, profile_number, account_number }, page)),
  };
}
