import {
  countUnreadConversations,
  type Gate,
  getConversation,
  listConversations,
  listMessages,
  markConversation,
  sendDirectMessage,
} from '@hearthline/shared-api';
import type { Context, Module } from '../../core/context';
import { idempotencyKeyOf } from '../../core/http/idempotency-key';
import { route } from '../../core/http/route';
import type { Outbox } from '../delivery';
import {
  countUnread,
  describeConversation,
  markRead,
  pageOfConversations,
  readConversation,
} from './conversations';
import { addTextWebhook } from './receive-text';
import { sendDirect } from './send-direct';
import { pageOfThread } from './thread';

const may = (action: string): Gate => ({ permission: `Inbox:${action}`, feature: 'sms-inbox' });

export function inboxModule(context: Context, outbox: Outbox): Module {
  return {
    plugin: (app) => addTextWebhook(app, context),
    routes: [
      route(listConversations, may('Read'), ({ tx, query }) => pageOfConversations(tx, query)),
      route(getConversation, may('Read'), ({ tx, params }) =>
        describeConversation(tx, params.conversationId),
      ),
      route(listMessages, may('Read'), async ({ tx, params, query }) =>
        pageOfThread(tx, await readConversation(tx, params.conversationId), query),
      ),
      route(countUnreadConversations, may('Read'), ({ tx }) => countUnread(tx)),
      route(markConversation, may('Update'), ({ tx, params, body }) =>
        markRead(tx, params.conversationId, body.isRead),
      ),
      route(sendDirectMessage, may('Create'), ({ tx, actor, body, request }) =>
        sendDirect(tx, outbox, actor, body, idempotencyKeyOf(request)),
      ),
    ],
  };
}
