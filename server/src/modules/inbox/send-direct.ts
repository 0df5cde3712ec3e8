import { randomUUID } from 'node:crypto';
import { formatPhone } from '@hearthline/shared-api';
import {
  namesOf,
  NO_PROFILE_TO_TEXT,
  NUMBER_HAS_STOPPED,
  type SmsMessage,
  type Texter,
  TEXTS_NOT_ENABLED,
} from '@hearthline/shared-api/inbox';
import { sql } from 'kysely';
import { after, DAY } from '../../core/clock';
import type { Actor } from '../../core/http/actor';
import { badRequest, conflict, forbidden } from '../../core/http/refusal';
import { type AuditActor, recordAudit } from '../audit';
import { openConversation } from '../conversations';
import { judge, type Outbox, planOne, readAddressees, signMessages } from '../delivery';
import { readAccount, readOwnLines } from '../identity';
import { readLastReplies } from './conversations';
import { hasChangedHands, readTextOwners } from './texters';
import { INBOX } from './purposes';
import { readMessage } from './thread';
import type { AccountTx } from './tables';

const CONVERSATION_RUNS_DAYS = 30;

export interface DirectText {
  SentFrom: string;
  RecipientNumber: string;
  Content: string;
  ProfileId?: string;
}

/** A text would go into a thread that its author may not see. */
async function assertThreadIsOpen(tx: AccountTx, number: string): Promise<void> {
  const isClosed = sql`not sees_patients() and is_private_number(current_account_id(), ${number})`;
  const { rows } = await sql`select 1 where ${isClosed}`.execute(tx);
  if (rows.length > 0) throw forbidden('You do not have permission to text this number.');
}

/** The ids of those owners whom the author can mean. A new owner must be named, so that nobody reaches them unawares. */
function whoIsMeant(ownerIds: string[], writers: Texter[], named?: string): string[] {
  if (!named && !hasChangedHands(writers, ownerIds)) return ownerIds;
  const meant = ownerIds.filter((id) => (named ? id === named : writers.some((one) => one.ProfileId === id)));
  if (meant.length > 0) return meant;
  throw conflict(
    named
      ? 'This number no longer belongs to the person whom the text is for.'
      : `This number has changed hands since ${namesOf(writers)} wrote from it. To text its new owner, give their ProfileId.`,
  );
}

export async function sendDirect(
  tx: AccountTx,
  outbox: Outbox,
  author: AuditActor & Pick<Actor, 'displayName'>,
  { SentFrom, RecipientNumber: destination, Content: body, ProfileId }: DirectText,
  key: string = randomUUID(),
): Promise<SmsMessage> {
  const { phone_number, time_zone: timeZone } = await readAccount(tx);
  const sender = SentFrom || phone_number;
  const lines = await readOwnLines(tx);
  if (!sender || lines.length === 0)
    throw badRequest('This account has no phone number yet, so it cannot send texts.');
  if (!lines.includes(sender))
    throw badRequest(`${formatPhone(SentFrom)} is not this account's number.`, 'SentFrom');

  const owners = (await readTextOwners(tx, [destination]))(destination);
  if (owners.length === 0) throw badRequest(NO_PROFILE_TO_TEXT, 'RecipientNumber');
  await assertThreadIsOpen(tx, destination);
  const ways = owners.map((owner) => ({ ...owner, channel: 'SMS', method: '', destination }) as const);
  const addressees = await readAddressees(tx, ways);
  if (addressees.some((to) => judge(to, { policy: INBOX, now: tx.now, timeZone }).skip))
    throw badRequest(NUMBER_HAS_STOPPED, 'RecipientNumber');

  // Its lock makes a repeat of this request wait here, and then find the first one's row.
  const conversation = await openConversation(tx, sender, destination);
  const [last] = await readLastReplies(tx, [conversation]);
  const writers = last?.writers ?? [];
  const ownerIds = owners.map(({ contact }) => contact.profileId);
  const meant = whoIsMeant(ownerIds, writers, ProfileId);
  const contact = owners.find(
    (owner) => owner.takesTexts && meant.includes(owner.contact.profileId),
  )?.contact;
  if (!contact) throw badRequest(TEXTS_NOT_ENABLED, 'RecipientNumber');
  // Somebody who has written to us lately knows who is answering.
  const isRunning =
    last &&
    last.received_at > after(tx.now, -CONVERSATION_RUNS_DAYS * DAY) &&
    writers.some((one) => one.ProfileId === contact.profileId);

  const earlier = await tx
    .selectFrom('published.delivery')
    .select('id')
    .where('request_key', '=', key)
    .executeTakeFirst();
  const text = planOne(contact, destination, { channel: 'SMS', sender, body });
  const { id } = earlier ?? text;
  if (!earlier) {
    await outbox.add(
      tx,
      { policy: INBOX, cause: { request_key: key }, language: 'English', sentBy: author.displayName },
      isRunning ? [text] : await signMessages(tx, [text], INBOX),
    );
    const details = { conversationId: conversation.id };
    await recordAudit(tx, author, { action: 'text.sent', subject: id, details });
  }

  const message = await readMessage(tx, conversation, id);
  if (message?.MessageContent !== body)
    throw conflict('This Idempotency-Key was already used for another message.');
  return message;
}
