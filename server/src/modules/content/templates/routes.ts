import * as api from '@hearthline/shared-api/content';
import { BLUEPRINT_ACCOUNT } from '@hearthline/shared-api/content';
import { MAX_MESSAGE_BODY_BYTES } from '@hearthline/shared-api/events';
import type { Database } from '../../../core/database/database';
import { idempotencyKeyOf } from '../../../core/http/idempotency-key';
import { notFound } from '../../../core/http/refusal';
import { route, type Route, routeWithoutTransaction } from '../../../core/http/route';
import type { Outbox } from '../../delivery';
import { readBlueprint, searchBlueprints } from './blueprints';
import { sourceAccounts, templatesOfAccount, templateToCopy } from './other-accounts';
import { readTemplateDetail, searchTemplates } from './read-templates';
import { addTemplate, removeTemplate, replaceTemplate } from './save-template';
import { sendTransaction } from './send-transactional';

const READ = { permission: 'Templates:Read' };
const READ_OR_SEND = { permission: ['Templates:Read', 'Calendar Announcement:Create'] };
const DELETE = { permission: 'Templates:Delete' };
const WITH_FILES = { bodyLimit: MAX_MESSAGE_BODY_BYTES };

export const templateRoutes = (database: Database, outbox: Outbox): Route[] => [
  route(api.listTemplates, READ, ({ tx, query }) => searchTemplates(tx, query)),
  route(api.getTemplate, READ, ({ tx, actor, params }) => readTemplateDetail(tx, actor, params.id)),
  route(
    api.createTemplates,
    { permission: 'Templates:Create' },
    async ({ tx, actor, body, query, request }) => {
      const given = idempotencyKeyOf(request);
      const saved = [];
      for (const [at, template] of body.entries()) {
        const key = given && `${actor.userId}:${at}:${given}`;
        saved.push(await addTemplate(tx, actor, template, { key, isAutosave: query.autosave }));
      }
      return saved;
    },
    { ...WITH_FILES, ownsKey: true },
  ),
  route(
    api.updateTemplate,
    { permission: 'Templates:Update' },
    ({ tx, actor, params, body }) =>
      replaceTemplate(tx, actor, params.id, body, params.suffix === 'autosave'),
    WITH_FILES,
  ),
  route(api.deleteTemplate, DELETE, async ({ tx, actor, params }) => {
    if (!(await removeTemplate(tx, actor, params.id))) throw notFound(`Template ${params.id}`);
  }),
  route(api.deleteTemplates, DELETE, async ({ tx, actor, body }) => {
    const Deleted = [];
    const Errors = [];
    for (const ID of new Set(body)) {
      if (await removeTemplate(tx, actor, ID)) Deleted.push(ID);
      else Errors.push({ ID, Message: notFound(`Template ${ID}`).message });
    }
    return { Deleted, Errors };
  }),

  routeWithoutTransaction(api.listTemplateAccounts, READ, ({ actor }) => sourceAccounts(database, actor)),
  routeWithoutTransaction(api.listBlueprints, READ_OR_SEND, async ({ query }) => searchBlueprints(query)),
  routeWithoutTransaction(api.listAccountTemplates, READ, ({ actor, params, query }) =>
    templatesOfAccount(database, actor, params.id, query),
  ),
  routeWithoutTransaction(api.getSourceTemplate, READ, async ({ actor, params, query }) =>
    query.accountId === BLUEPRINT_ACCOUNT
      ? readBlueprint(params.id)
      : templateToCopy(database, actor, query.accountId ?? actor.accountId, params.id),
  ),

  route(
    api.sendTransactional,
    { permission: 'Calendar Announcement:Create' },
    ({ tx, actor, params, body, request }) =>
      sendTransaction(tx, outbox, actor, { ...body, id: params.id, key: idempotencyKeyOf(request) }),
    { ownsKey: true },
  ),
];
