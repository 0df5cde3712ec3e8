import escapeHtml from 'escape-html';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Context } from '../../core/context';
import { readAccount } from '../identity';
import { unsubscribe } from '../people';
import { idInLink, linkPath, withDelivery } from './delivery-links';

const PUBLIC = { config: { access: 'public' } } as const;
const CLEAR_PIXEL = Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64');

interface Linked {
  Params: { token: string };
}

function sendPage(reply: FastifyReply, heading: string, text: string, more = '') {
  return reply.type('text/html; charset=utf-8').headers({
    'Content-Security-Policy':
      "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'",
    'Cache-Control': 'no-store',
  }).send(`<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${heading}</title><link rel="icon" href="data:,">
<main style="max-width: 30rem; margin: 15vh auto; padding: 0 1.5rem; font: 1rem/1.5 system-ui, sans-serif; color: #0C1A36">
<h1>${heading}</h1><p>${escapeHtml(text)} You will still be told of an emergency.</p>${more}</main></html>`);
}

const CONFIRM = `<form method="post"><button style="padding: .7rem 1.4rem; border: 0; border-radius: .4rem; background: #0F4CDB; color: white; font: inherit">Unsubscribe</button></form>`;

/** What a mail's reader can reach. Scanners fetch every link, so only a POST unsubscribes. */
export function addMailHooks(app: FastifyInstance, context: Context): void {
  const { config } = context;
  // A one-click request may come as multipart, and its body says nothing that we need.
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, done) => done(null));

  app.route<Linked>({
    ...PUBLIC,
    method: ['GET', 'POST'],
    url: linkPath('unsubscribe'),
    async handler({ method, params }, reply) {
      const isConfirmed = method === 'POST';
      const { address, community } = await withDelivery(
        context,
        idInLink(config, 'unsubscribe', params.token),
        async (tx, { destination }) => {
          if (isConfirmed) await unsubscribe(tx, destination);
          const { community_name, name } = await readAccount(tx);
          return { address: destination, community: community_name || name };
        },
      );
      return isConfirmed
        ? sendPage(reply, 'You are unsubscribed', `${community} will send no more news to ${address}.`)
        : sendPage(reply, 'Unsubscribe?', `${community} would send no more news to ${address}.`, CONFIRM);
    },
  });

  app.get<Linked>(linkPath('opened'), PUBLIC, async ({ params }, reply) => {
    await withDelivery(context, idInLink(config, 'opened', params.token), (tx, { id }) =>
      tx
        .updateTable('delivery')
        .set({ opened_at: tx.now })
        .where('id', '=', id)
        .where('opened_at', 'is', null)
        .execute(),
    );
    return reply.type('image/gif').header('Cache-Control', 'no-store').send(CLEAR_PIXEL);
  });
}
