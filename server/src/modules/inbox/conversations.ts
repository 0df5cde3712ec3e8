import type { ConversationQuery, SmsConversation, Texter } from '@hearthline/shared-api/inbox';
import { sql } from 'kysely';
import { avoidBitmaps } from '../../core/database/plans';
import { countRows, hasRows, readFoundPage, readPage } from '../../core/database/read-rows';
import { notFound } from '../../core/http/refusal';
import { openConversation, setConversationRead } from '../conversations';
import { readStops } from '../people';
import { conversationFilter } from './filter-conversations';
import { describeLikelyOptOuts } from './likely-opt-outs';
import { hasChangedHands, readTextOwners, WRITERS } from './texters';
import type { AccountTx, Conversation } from './tables';
import { REPLY_ID_PREFIX, replyIdOf, SHOWN_BODY, SHOWN_PICTURES } from './thread';

export const readConversation = (tx: AccountTx, id: number): Promise<Conversation> =>
  tx
    .selectFrom('published.conversation')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(`Conversation ${id}`));

export function readLastReplies(tx: AccountTx, conversations: Conversation[]) {
  return tx
    .selectFrom('published.reply')
    .select(['id', 'conversation_id', 'received_at', 'is_hidden'])
    .select([SHOWN_BODY.as('body'), SHOWN_PICTURES.as('pictures'), WRITERS.as('writers')])
    .where(
      sql<boolean>`id = any(array(
        select (select max(id) from published.reply where conversation_id = shown)
        from unnest(${conversations.map(({ id }) => id)}::integer[]) shown
      ))`,
    )
    .execute();
}

/** A conversation shows its last reply, so once its number has changed hands it keeps the names of those who wrote that. */
function namesFor(owners: SmsConversation['Profiles'], writers: Texter[] = []) {
  const ownerIds = owners.map(({ ProfileId }) => ProfileId);
  if (!hasChangedHands(writers, ownerIds)) return { Profiles: owners };
  const Profiles = writers.map(
    (writer) =>
      owners.find(({ ProfileId }) => ProfileId === writer.ProfileId) ?? { ...writer, SmsEnabled: false },
  );
  return { Profiles, CurrentOwners: owners };
}

export async function describeConversations(
  tx: AccountTx,
  conversations: Conversation[],
): Promise<SmsConversation[]> {
  if (conversations.length === 0) return [];
  const numbers = conversations.map(({ profile_number }) => profile_number);
  const ownersOf = await readTextOwners(tx, numbers);
  const stops = await readStops(tx, numbers);
  const likelyOptOuts = await describeLikelyOptOuts(tx, numbers);
  const lastReplies = await readLastReplies(tx, conversations);

  return conversations.map(({ id, profile_number: number, account_number, is_read }) => {
    const last = lastReplies.find(({ conversation_id }) => conversation_id === id);
    const owners = ownersOf(number).map(({ contact, takesTexts }) => ({
      ProfileId: contact.profileId,
      FirstName: contact.firstName,
      LastName: contact.lastName,
      UserType: contact.userType,
      SmsEnabled: takesTexts && !stops.has(number),
    }));
    return {
      ConversationId: id,
      ProfileNumber: number,
      AccountNumber: account_number,
      IsRead: is_read,
      StoppedDateUTC: stops.get(number)?.stopped_at.toISOString() ?? null,
      IsStopFromStaff: stops.get(number)?.is_from_staff ?? false,
      LikelyOptOut: likelyOptOuts.get(number) ?? null,
      ...namesFor(owners, last?.writers),
      LastRecievedMessage: last
        ? {
            MessageId: REPLY_ID_PREFIX + last.id,
            MessageContent: last.body,
            MessageDateUTC: last.received_at.toISOString(),
            IsHidden: last.is_hidden,
            Pictures: last.pictures,
          }
        : null,
    };
  });
}

export async function describeConversation(tx: AccountTx, id: number): Promise<SmsConversation> {
  const [described] = await describeConversations(tx, [await readConversation(tx, id)]);
  return described as SmsConversation;
}

const selectConversations = (tx: AccountTx) => tx.selectFrom('published.conversation').selectAll();

export async function pageOfConversations(tx: AccountTx, page: ConversationQuery) {
  if (page.searchValue) await avoidBitmaps(tx);
  const direction = page.ordering === 'oldest' ? 'asc' : 'desc';
  const found = selectConversations(tx)
    .where(conversationFilter(page))
    .orderBy('ordered_at', direction)
    .orderBy('id', direction);
  const { rows, Pagination } = await (page.searchValue ? readFoundPage : readPage)(found, page);
  return { SmsConversations: await describeConversations(tx, rows), Pagination };
}

export const countUnread = (tx: AccountTx) => countRows(selectConversations(tx).where('is_read', '=', false));

export async function markRead(
  tx: AccountTx,
  { id, account_number, profile_number }: Conversation,
  { isRead, lastMessageId }: { isRead: boolean; lastMessageId?: string },
): Promise<void> {
  if (isRead && lastMessageId) {
    // Its lock waits for a reply that is being stored at this moment.
    await openConversation(tx, account_number, profile_number);
    const replies = tx.selectFrom('published.reply').where('conversation_id', '=', id);
    if (await hasRows(replies.where('id', '>', replyIdOf(lastMessageId)))) return;
  }
  await setConversationRead(tx, id, isRead);
}
