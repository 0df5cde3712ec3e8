import type { Gate } from '@hearthline/shared-api';
import * as api from '@hearthline/shared-api/inbox';
import type { Context, Module } from '../../core/context';
import type { Authenticate } from '../../core/http/actor';
import { idempotencyKeyOf } from '../../core/http/idempotency-key';
import { route, routeWithoutTransaction } from '../../core/http/route';
import type { Outbox } from '../delivery';
import { documentDownload } from '../documents';
import { createChangeSweeper } from './changes';
import {
  countUnread,
  describeConversation,
  markRead,
  pageOfConversations,
  readConversation,
} from './conversations';
import { hideReply } from './hide-reply';
import { decideOptOut, pageOfLikelyOptOuts } from './likely-opt-outs';
import { pageOfThread, readPicture, textsOf } from './thread';
import { pageOfProfileMessages } from './profile-messages';
import { searchConversations } from './quick-search';
import { sendDirect } from './send-direct';
import { createStreams } from './streams';

const may = (action: string): Gate => ({ permission: `Inbox:${action}`, feature: 'sms-inbox' });

export function inboxModule(context: Context, outbox: Outbox, authenticate: Authenticate): Module {
  const streams = createStreams(context, authenticate, may('Read'));
  return {
    plugin(app) {
      // Streams live with the web server, which would wait for them for ever if they did not end first.
      app.addHook('onReady', async () => streams.start());
      app.addHook('preClose', () => streams.close());
    },
    workers: [createChangeSweeper(context)],
    routes: [
      route(api.listConversations, may('Read'), ({ tx, query }) => pageOfConversations(tx, query)),
      route(api.searchConversations, may('Read'), ({ tx, query }) => searchConversations(tx, query.search)),
      route(api.getConversation, may('Read'), ({ tx, params }) =>
        describeConversation(tx, params.conversationId),
      ),
      route(api.listMessages, may('Read'), async ({ tx, params, query }) =>
        pageOfThread(tx, textsOf(await readConversation(tx, params.conversationId)), query),
      ),
      route(api.countUnreadConversations, may('Read'), ({ tx }) => countUnread(tx)),
      route(api.markConversation, may('Update'), async ({ tx, params, body }) =>
        markRead(tx, await readConversation(tx, params.conversationId), body),
      ),
      route(api.hideMessage, may('Update'), async ({ tx, actor, params, body }) => {
        await readConversation(tx, params.conversationId);
        await hideReply(tx, actor, params, body.IsHidden);
      }),
      route(api.downloadPicture, may('Read'), async ({ tx, params, reply }) =>
        documentDownload(reply, await readPicture(tx, params.pictureId)),
      ),
      route(api.listProfileMessages, may('Read'), ({ tx, params, query }) =>
        pageOfProfileMessages(tx, params.profileId, query),
      ),
      routeWithoutTransaction(api.streamInboxEvents, may('Read'), async ({ request, reply }) =>
        streams.open(request, reply),
      ),
      // An account without the inbox still gets replies, and must be able to lift what they hold back.
      route(api.listLikelyOptOuts, { permission: 'Inbox:Read' }, ({ tx, query }) =>
        pageOfLikelyOptOuts(tx, query),
      ),
      route(api.confirmLikelyOptOut, { permission: 'Inbox:Update' }, ({ tx, actor, params }) =>
        decideOptOut(tx, actor, params.optOutId, 'Confirmed'),
      ),
      route(api.dismissLikelyOptOut, { permission: 'Inbox:Update' }, ({ tx, actor, params }) =>
        decideOptOut(tx, actor, params.optOutId, 'Dismissed'),
      ),
      route(
        api.sendDirectMessage,
        may('Create'),
        ({ tx, actor, body, request }) => sendDirect(tx, outbox, actor, body, idempotencyKeyOf(request)),
        { ownsKey: true },
      ),
    ],
  };
}
