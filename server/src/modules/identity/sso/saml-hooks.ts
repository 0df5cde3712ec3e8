import { id } from '@hearthline/shared-api';
import type { FastifyInstance } from 'fastify';
import * as v from 'valibot';
import type { Context } from '../../../core/context';
import { PUBLIC } from '../../../core/http/guard';
import { parseInput } from '../../../core/http/parse-input';
import { metadataOf } from './saml-protocol';
import { consumeAnswer } from './saml-sign-in';

const Params = v.object({ accountId: id('The account') });
const Posted = v.object({ SAMLResponse: v.string('SAMLResponse must be supplied') });

/** What an identity provider reads, and where it has the browser post its answer. */
export function addSamlHooks(app: FastifyInstance, context: Context): void {
  app.get('/hooks/saml/:accountId/metadata', PUBLIC, async ({ params }, reply) =>
    reply
      .type('application/xml')
      .send(await metadataOf(context.config, parseInput(Params, params).accountId)),
  );
  app.post('/hooks/saml/:accountId', PUBLIC, async ({ params, body }, reply) => {
    const { accountId } = parseInput(Params, params);
    const page = await consumeAnswer(context, reply, accountId, parseInput(Posted, body).SAMLResponse);
    return reply.header('Cache-Control', 'no-store').redirect(page, 303);
  });
}
