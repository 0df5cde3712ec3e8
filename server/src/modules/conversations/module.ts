import type { Context, Module } from '../../core/context';
import type { Outbox } from '../delivery';
import { addCallHooks } from './calls/hooks';
import { addRecordingLinks } from './calls/recording-links';
import { addAnswerPage } from './questions/answer-page';
import { createPictureFetcher } from './texts/fetch-pictures';
import { addTextWebhook } from './texts/receive-text';
import { formatPhone } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { nameIn, registerAuditNames } from '../audit';

registerAuditNames({
  actions: /^(text|reply)\./,
  idIn: 'conversationId',
  shownAs: 'conversation',
  nameOf: nameIn(sql`conversation`, sql`profile_number`),
  all: sql`select id::text, profile_number as name from conversation`,
  format: formatPhone,
});

export function conversationsModule(context: Context, outbox: Outbox): Module {
  const pictures = createPictureFetcher(context);
  return {
    plugin(app) {
      addTextWebhook(app, context, outbox, pictures.wake);
      addCallHooks(app, context);
      addRecordingLinks(app, context);
      addAnswerPage(app, context);
    },
    routes: [],
    workers: [pictures],
  };
}
