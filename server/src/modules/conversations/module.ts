import type { Context, Module } from '../../core/context';
import type { Outbox } from '../delivery';
import { addCallHooks } from './calls/hooks';
import { addRecordingLinks } from './calls/recording-links';
import { addAnswerPage } from './questions/answer-page';
import { createPictureFetcher } from './texts/fetch-pictures';
import { addTextWebhook } from './texts/receive-text';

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
