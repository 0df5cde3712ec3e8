import { randomUUID } from 'node:crypto';
import {
  formatPhone,
  NO_PROFILE_TO_TEXT,
  NUMBER_HAS_STOPPED,
  type SmsMessage,
  TEXTS_NOT_ENABLED,
} from '@hearthline/shared-api';
import type { AccountTx } from '../../core/database/database';
import type { Actor } from '../../core/http/actor';
import { badRequest, conflict } from '../../core/http/refusal';
import { type Doer, recordAudit } from '../audit';
import type { Outbox } from '../delivery';
import { readAccount } from '../identity';
import { findContactsByNumbers, readStops } from '../people';
import { openConversation, takesTextsAt } from './conversations';
import { DIRECT_SOURCE, readMessage } from './thread';

export interface DirectText {
  SentFrom: string;
  RecipientNumber: string;
  Content: string;
}

export async function sendDirect(
  tx: AccountTx,
  outbox: Outbox,
  author: Doer & Pick<Actor, 'displayName'>,
  { SentFrom, RecipientNumber: destination, Content: body }: DirectText,
  key: string = randomUUID(),
): Promise<SmsMessage> {
  const { phone_number: sender } = await readAccount(tx);
  if (!sender) throw badRequest('This account has no phone number yet, so it cannot send texts.');
  if (SentFrom && SentFrom !== sender)
    throw badRequest(`${formatPhone(SentFrom)} is not this account's number.`, 'SentFrom');

  if ((await readStops(tx)).has(destination)) throw badRequest(NUMBER_HAS_STOPPED, 'RecipientNumber');
  const contacts = await findContactsByNumbers(tx, [destination]);
  const contact = contacts.find((candidate) => takesTextsAt(destination, candidate));
  if (!contact)
    throw badRequest(contacts.length > 0 ? TEXTS_NOT_ENABLED : NO_PROFILE_TO_TEXT, 'RecipientNumber');

  // Its lock makes a repeat of this request wait here, and then find the first one's row.
  const conversation = await openConversation(tx, sender, destination);
  const source = DIRECT_SOURCE + key;
  const earlier = await tx
    .selectFrom('delivery')
    .select('id')
    .where('source', '=', source)
    .executeTakeFirst();
  const id = earlier?.id ?? randomUUID();
  if (!earlier) {
    await outbox.add(tx, { kind: 'direct', source, language: 'English', sentBy: author.displayName }, [
      { id, contact, channel: 'SMS', destination, method: '', sender, body, status: 'Queued', note: '' },
    ]);
    await recordAudit(tx, author, {
      action: 'text.sent',
      subject: id,
      details: { conversationId: conversation.id },
    });
  }

  const message = await readMessage(tx, conversation, id);
  if (message?.MessageContent !== body)
    throw conflict('This Idempotency-Key was already used for another message.');
  return message;
}
