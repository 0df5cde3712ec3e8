import { legacyAddress } from '@hearthline/shared-api/identity';
import type { FastifyInstance } from 'fastify';
import type { Context } from '../../../core/context';
import { PUBLIC } from '../../../core/http/guard';
import { findVisitor } from './authenticate';
import { issueToken } from './exchange-tokens';

/** Sends `/aspx/**` to the older site: signed in where there is a session, since some of its pages are public. */
export function addAspxRoutes(app: FastifyInstance, context: Context): void {
  const { LEGACY_URL } = context.config.settings;
  if (!LEGACY_URL) return;
  const { origin } = new URL(LEGACY_URL);

  app.get('/aspx/*', PUBLIC, async (request, reply) => {
    if (!legacyAddress(LEGACY_URL, request.url)) return reply.callNotFound();
    const actor = await findVisitor(context, request);
    const token =
      actor && !actor.requiredAction
        ? await context.database.asUser(actor, (tx) => issueToken(context, tx, actor, origin))
        : undefined;
    return reply
      .code(302)
      .headers({ Location: legacyAddress(LEGACY_URL, request.url, token), 'Cache-Control': 'no-store' })
      .send();
  });
}
