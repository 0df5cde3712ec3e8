import * as v from 'valibot';
import { defineCall } from '../call';
import { MessageText } from '../events/content';
import { id } from '../fields';
import { pageQuery, Pagination } from '../pagination';
import { OptionalPhone, RequiredPhone } from '../rules/phone';
import { USER_TYPES } from '../rules/user-types';

export const INBOX_PAGE_SIZE = 20;
export const NO_PROFILE_TO_TEXT = 'You can’t send to a number that has no associated profile';
export const TEXTS_NOT_ENABLED =
  'This profile does not have the Text Message communication preference enabled';

export const SmsMessage = v.object({
  MessageId: v.string(),
  MessageType: v.picklist(['Reply', 'Direct', 'Broadcast']),
  MessageContent: v.string(),
  MessageDateUTC: v.string(),
  IsHidden: v.boolean(),
  /** New means that it is still on its way. */
  Status: v.picklist(['New', 'Sent', 'Failed']),
  ErrorMessage: v.nullable(v.string()),
  /** Who on the staff wrote a direct message. */
  SentBy: v.nullable(v.string()),
  IsSandbox: v.boolean(),
});
export type SmsMessage = v.InferOutput<typeof SmsMessage>;

export const SmsConversation = v.object({
  ConversationId: v.number(),
  /** Ten digits for a US number, as is `AccountNumber`. */
  ProfileNumber: v.string(),
  AccountNumber: v.string(),
  Profiles: v.array(
    v.object({
      ProfileId: v.string(),
      FirstName: v.string(),
      LastName: v.string(),
      UserType: v.picklist(USER_TYPES),
      SmsEnabled: v.boolean(),
    }),
  ),
  IsRead: v.boolean(),
  LastRecievedMessage: v.nullable(
    v.pick(SmsMessage, ['MessageId', 'MessageContent', 'MessageDateUTC', 'IsHidden']),
  ),
});
export type SmsConversation = v.InferOutput<typeof SmsConversation>;

const params = v.object({ conversationId: id('conversationId') });

export const listConversations = defineCall({
  method: 'GET',
  path: '/api/v2/Inbox/smsConversations',
  summary: 'The conversations, newest reply first.',
  query: v.object(pageQuery(INBOX_PAGE_SIZE)),
  response: v.object({ SmsConversations: v.array(SmsConversation), Pagination }),
});

export const getConversation = defineCall({
  method: 'GET',
  path: '/api/v2/Inbox/SMSConversations/:conversationId',
  summary: 'One conversation.',
  params,
  response: SmsConversation,
});

export const listMessages = defineCall({
  method: 'GET',
  path: '/api/v2/Inbox/SMSConversations/:conversationId/Messages',
  summary: 'The replies, direct messages and broadcasts of a conversation, newest first.',
  params,
  query: v.object(pageQuery(INBOX_PAGE_SIZE)),
  response: v.object({ Messages: v.array(SmsMessage), Pagination }),
});

export const sendDirectMessage = defineCall({
  method: 'POST',
  path: '/api/v2/Inbox/Message/Send',
  summary: 'Text one number. A repeated Idempotency-Key header answers with the message it first made.',
  body: v.object({ SentFrom: OptionalPhone, RecipientNumber: RequiredPhone, Content: MessageText }),
  response: SmsMessage,
});

export const markConversation = defineCall({
  method: 'PUT',
  path: '/api/v2/Inbox/:conversationId/isRead',
  summary: 'Mark a conversation as read or unread.',
  params,
  body: v.object({ isRead: v.boolean('isRead must be true or false') }),
});

export const countUnreadConversations = defineCall({
  method: 'GET',
  path: '/api/v2/Inbox/UnreadConversationCount',
  summary: 'How many conversations are unread.',
  response: v.number(),
});
