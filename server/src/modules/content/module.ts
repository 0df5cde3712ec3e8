import * as api from '@hearthline/shared-api/content';
import { MAX_MESSAGE_BODY_BYTES, SEND_EVENTS } from '@hearthline/shared-api/events';
import type { Context, Module } from '../../core/context';
import { badRequest } from '../../core/http/refusal';
import { route, routeWithoutTransaction } from '../../core/http/route';
import { createLanguageModel } from '../../providers/language-model';
import { recordAudit } from '../audit';
import { registerLine } from '../conversations';
import type { Outbox } from '../delivery';
import { labelRoutes } from './labels/labels';
import { streamDraft } from './language/smart-content';
import { createTranslator, translates, type Translator } from './language/translations';
import { libraryRoutes } from './library/routes';
import { limitUse } from './limit-use';
import { MAY_PREVIEW, MAY_WRITE } from './may-write';
import { preview } from './preview';
import { sendTestTo } from './send-test';
import { pollSession, recordingOf, startSession } from './studio/sessions';
import { answerStudio } from './studio/studio-line';
import { templateRoutes } from './templates/routes';

export function contentModule(context: Context, outbox: Outbox): Module & { translator: Translator } {
  registerLine('studio', answerStudio);
  const { config, database, log } = context;
  const model = createLanguageModel(config.settings);
  const translator = createTranslator(context, model);

  return {
    translator,
    routes: [
      ...libraryRoutes,
      routeWithoutTransaction(api.previewContent, MAY_PREVIEW, ({ actor, body }) =>
        preview(context, translator, actor, body),
      ),
      routeWithoutTransaction(
        api.sendTest,
        SEND_EVENTS,
        async ({ actor, body }) => {
          await limitUse(context, actor, 'test');
          return database.asUser(actor, (tx) => sendTestTo(tx, outbox, actor, body));
        },
        { bodyLimit: MAX_MESSAGE_BODY_BYTES },
      ),

      ...templateRoutes(database, outbox),
      ...labelRoutes,

      routeWithoutTransaction(api.getLanguageModel, MAY_PREVIEW, async ({ actor }) => ({
        IsAvailable: model !== undefined,
        Translates: translates(config, actor.features),
      })),
      routeWithoutTransaction(api.streamSmartContent, MAY_WRITE, async ({ actor, params, body, reply }) => {
        if (!model)
          throw badRequest('No language model is configured. It takes the settings LLM_URL and LLM_MODEL.');
        await limitUse(context, actor, 'model');
        await database.asUser(actor, (tx) =>
          recordAudit(tx, actor, { action: 'smartContent.requested', details: params }),
        );
        return streamDraft(model, log, reply, params.channel, body);
      }),

      routeWithoutTransaction(api.startStudioSession, MAY_WRITE, async ({ actor }) => {
        await limitUse(context, actor, 'studio');
        return database.asUser(actor, (tx) => startSession(tx, actor));
      }),
      routeWithoutTransaction(api.getStudioSession, MAY_WRITE, ({ actor, params }) =>
        pollSession(context, actor, params.id),
      ),
      route(api.getStudioRecording, MAY_WRITE, ({ tx, params }) => recordingOf(tx, params.id)),
    ],
  };
}
