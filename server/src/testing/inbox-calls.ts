import { randomUUID } from 'node:crypto';
import type { TestAccount, TestPortal } from './test-portal';
import { postWebhook } from './twilio-webhook';

export const INBOX = '/api/v2/Inbox';

/** Texts to an account from outside, and its Admin's view of them. */
export function inboxCalls(portal: TestPortal, account: () => TestAccount) {
  const inbound = (fields = {}) => ({
    MessageSid: `SM${randomUUID()}`,
    From: '+16175550144',
    To: `+1${account().line}`,
    Body: 'Hello',
    ...fields,
  });
  const receive = (fields = {}, altered?: Parameters<typeof postWebhook>[3]) =>
    postWebhook(portal, '/hooks/twilio/sms', inbound(fields), altered);
  const conversations = async (query = '') =>
    (await account().admin.get(`${INBOX}/smsConversations${query}`)).body.SmsConversations;
  const thread = async (id: number) =>
    (await account().admin.get(`${INBOX}/SMSConversations/${id}/Messages`)).body.Messages;
  const unread = async () => (await account().admin.get(`${INBOX}/UnreadConversationCount`)).body;
  const text = (fields = {}, headers?: Record<string, string>) =>
    account().admin.post(
      `${INBOX}/Message/Send`,
      { SentFrom: account().line, RecipientNumber: '(617) 555-0144', Content: 'Yes', ...fields },
      headers,
    );

  return { inbound, receive, conversations, thread, unread, text };
}
