import { randomUUID } from 'node:crypto';
import { portalForTests, type TestAccount } from './test-portal';
import { postWebhook } from './twilio-webhook';

declare const beforeEach: (hook: () => Promise<void>) => void;

export const INBOX = '/api/v2/Inbox';

/** Gives each test of a file a new `account`, with texts to it from outside and its Admin's view of them. */
export function inboxForTests() {
  const portal = portalForTests();
  const account = {} as TestAccount;
  beforeEach(async () => void Object.assign(account, await portal.addAccount()));

  const inbound = (fields = {}) => ({
    MessageSid: `SM${randomUUID()}`,
    From: '+16175550144',
    To: `+1${account.line}`,
    Body: 'Hello',
    ...fields,
  });
  const receive = (fields = {}, altered?: Parameters<typeof postWebhook>[3]) =>
    postWebhook(portal, '/hooks/twilio/sms', inbound(fields), altered);
  const conversations = async (query = '') =>
    (await account.admin.get(`${INBOX}/smsConversations${query}`)).body.SmsConversations;
  const thread = async (id: number) =>
    (await account.admin.get(`${INBOX}/SMSConversations/${id}/Messages`)).body.Messages;
  const unread = async () => (await account.admin.get(`${INBOX}/UnreadConversationCount`)).body;
  const text = (fields = {}, headers?: Record<string, string>) =>
    account.admin.post(
      `${INBOX}/Message/Send`,
      { SentFrom: account.line, RecipientNumber: '(617) 555-0144', Content: 'Yes', ...fields },
      headers,
    );

  return { portal, account, inbound, receive, conversations, thread, unread, text };
}
