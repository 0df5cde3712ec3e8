import * as v from 'valibot';
import { defineCall } from '../call';
import { MessageText } from '../events/content';
import { flag, id, oneOf, optionalText } from '../fields';
import { pageQuery, Pagination } from '../pagination';
import { OptionalPhone, RequiredPhone } from '../rules/phone';
import { LikelyOptOut } from './opt-out-calls';
import { Texter } from './texter';

export const INBOX_PAGE_SIZE = 20;
export const NO_PROFILE_TO_TEXT = 'You can’t send to a number that has no associated profile';
export const TEXTS_NOT_ENABLED =
  'This profile does not have the Text Message communication preference enabled';

export const NUMBER_HAS_STOPPED =
  'This number has replied STOP, so no text can be sent to it until it replies START';

/** The Idempotency-Key under which a failed text is sent again, so that two colleagues send it only once. */
export const retryKeyOf = (messageId: string) => `retry-${messageId}`;

export const SmsPicture = v.object({
  PictureId: v.number(),
  Status: v.picklist(['Fetching', 'Stored', 'Unavailable']),
  /** Why it is unavailable. */
  Problem: v.nullable(v.string()),
});
export type SmsPicture = v.InferOutput<typeof SmsPicture>;

export const SmsMessage = v.object({
  MessageId: v.string(),
  MessageType: v.picklist(['Reply', 'Direct', 'Broadcast']),
  /** Empty while it is hidden, as is `Pictures`. */
  MessageContent: v.string(),
  Pictures: v.array(SmsPicture),
  MessageDateUTC: v.string(),
  IsHidden: v.boolean(),
  /** New means that it is still on its way. */
  Status: v.picklist(['New', 'Sent', 'Failed']),
  ErrorMessage: v.nullable(v.string()),
  /** It shows as failed because the carrier never said what became of it. */
  MayHaveArrived: v.boolean(),
  /** What a direct message was sent under. */
  IdempotencyKey: v.nullable(v.string()),
  /** Who on the staff wrote a direct message. */
  SentBy: v.nullable(v.string()),
  IsSandbox: v.boolean(),
  /** Whose number a reply came from, or whom our text was for. Empty for a stranger. */
  People: v.optional(v.array(Texter)),
});
export type SmsMessage = v.InferOutput<typeof SmsMessage>;

const Recipients = v.array(v.object({ ...Texter.entries, SmsEnabled: v.boolean() }));

export const SmsConversation = v.object({
  ConversationId: v.number(),
  /** Ten digits for a US number, as is `AccountNumber`. */
  ProfileNumber: v.string(),
  AccountNumber: v.string(),
  /** Whose number it is. Once it has changed hands, they are those who wrote the last reply. */
  Profiles: Recipients,
  /** Only when the number has changed hands since the last reply: who has it now, and would get an answer. */
  CurrentOwners: v.optional(Recipients),
  IsRead: v.boolean(),
  /** When the number sent STOP, while that holds. */
  StoppedDateUTC: v.nullable(v.string()),
  /** The STOP is a request in other words, which staff confirmed. */
  IsStopFromStaff: v.boolean(),
  LikelyOptOut: v.nullable(LikelyOptOut),
  LastRecievedMessage: v.nullable(
    v.pick(SmsMessage, ['MessageId', 'MessageContent', 'MessageDateUTC', 'IsHidden', 'Pictures']),
  ),
});
export type SmsConversation = v.InferOutput<typeof SmsConversation>;

const MessageId = v.pipe(
  v.string('A message id must be text'),
  v.maxLength(64, 'A message id has at most 64 characters'),
);
const params = v.object({ conversationId: id('conversationId') });

export const READ_STATUSES = ['all', 'read', 'unread'] as const;

const ConversationQuery = v.object({
  ...pageQuery(INBOX_PAGE_SIZE),
  searchValue: optionalText('searchValue', 200),
  ordering: v.optional(oneOf('ordering', ['newest', 'oldest']), 'newest'),
  readStatus: v.optional(oneOf('readStatus', READ_STATUSES), 'all'),
  senior: v.optional(flag('senior')),
  staff: v.optional(flag('staff')),
  family: v.optional(flag('family')),
});
export type ConversationQuery = v.InferOutput<typeof ConversationQuery>;

export const listConversations = defineCall({
  method: 'GET',
  path: '/api/v2/Inbox/smsConversations',
  summary: 'The conversations, by their last reply. A search looks in names, numbers and texts.',
  query: ConversationQuery,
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
  body: v.object({
    SentFrom: OptionalPhone,
    RecipientNumber: RequiredPhone,
    Content: MessageText,
    /** Whom it is for. It is needed once the number has changed hands since its last reply. */
    ProfileId: optionalText('ProfileId', 200),
  }),
  response: SmsMessage,
});

export const markConversation = defineCall({
  method: 'PUT',
  path: '/api/v2/Inbox/:conversationId/isRead',
  summary: 'Mark a conversation as read or unread.',
  params,
  body: v.object({
    isRead: v.boolean('isRead must be true or false'),
    /** The last reply that the reader saw. If another has come since, the conversation stays unread. */
    lastMessageId: v.optional(MessageId),
  }),
});

export const countUnreadConversations = defineCall({
  method: 'GET',
  path: '/api/v2/Inbox/UnreadConversationCount',
  summary: 'How many conversations are unread.',
  response: v.number(),
});

export const hideMessage = defineCall({
  method: 'PUT',
  path: '/api/v2/Inbox/:conversationId/:messageId/IsHidden',
  summary: 'Hide a reply from everyone, or show it again.',
  params: v.object({ ...params.entries, messageId: MessageId }),
  body: v.object({ IsHidden: v.boolean('IsHidden must be true or false') }),
});

export const downloadPicture = defineCall({
  method: 'GET',
  path: '/api/v2/Inbox/Pictures/:pictureId',
  summary: 'A picture that came with a reply.',
  params: v.object({ pictureId: id('pictureId') }),
  response: 'file',
});

export const listProfileMessages = defineCall({
  method: 'GET',
  path: '/api/v2/Inbox/Profiles/:profileId/Messages',
  summary: 'The texts to and from a profile, at any number that they have had, newest first.',
  params: v.object({ profileId: v.string() }),
  query: v.object(pageQuery(INBOX_PAGE_SIZE)),
  response: v.object({
    ConversationId: v.nullable(v.number()),
    ProfileNumber: v.string(),
    Messages: v.array(SmsMessage),
    Pagination,
  }),
});

export const streamInboxEvents = defineCall({
  method: 'GET',
  path: '/api/v2/Inbox/Events',
  summary: 'Server-sent events: ready, then change with the ConversationIds to load again.',
  response: 'file',
});
