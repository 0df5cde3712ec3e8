import type { PageRequest } from '@hearthline/shared-api';
import type { AccountTx } from '../../core/database/database';
import { notFound } from '../../core/http/refusal';
import { readAccount } from '../identity';
import { resolveRecipients } from '../people';
import { pageOfThread } from './thread';

/** The texts to and from a profile's present number. Broadcasts are there before any conversation is. */
export async function pageOfProfileMessages(tx: AccountTx, profileId: string, page: PageRequest) {
  const [contact] = await resolveRecipients(tx, { groupIds: [], profileIds: [profileId] });
  if (!contact) throw notFound(`Profile ${profileId}`);
  const profile_number = contact.mobilePhone || contact.landLine;
  const account_number = (await readAccount(tx)).phone_number ?? '';
  const conversation = await tx
    .selectFrom('conversation')
    .select('id')
    .where('profile_number', '=', profile_number)
    .where('account_number', '=', account_number)
    .executeTakeFirst();
  const id = conversation?.id ?? null;
  return {
    ConversationId: id,
    ProfileNumber: profile_number,
    ...(await pageOfThread(tx, { id, profile_number, account_number }, page)),
  };
}
