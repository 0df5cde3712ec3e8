import type { FastifyInstance } from 'fastify';
import type { Context } from '../../../core/context';
import { PUBLIC } from '../../../core/http/guard';
import { readAccount } from '../../identity';
import { unsubscribe } from '../../people';
import { idInLink, linkPath, withDelivery } from './delivery-links';
import { BUTTON_STYLE, sendPage } from './public-page';

const CLEAR_PIXEL = Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64');

interface Linked {
  Params: { token: string };
}

const STILL_TOLD = 'You will still be told of an emergency.';
const CONFIRM = `<form method="post"><button style="${BUTTON_STYLE}">Unsubscribe</button></form>`;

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
      const id = idInLink(config, 'unsubscribe', params.token);
      const text = await withDelivery(context, id, async (tx, { destination }) => {
        if (isConfirmed) await unsubscribe(tx, destination);
        const { community_name, name } = await readAccount(tx);
        return `${community_name || name} ${isConfirmed ? 'will' : 'would'} send no more news to ${destination}. ${STILL_TOLD}`;
      });
      if (isConfirmed) return sendPage(reply, 'You are unsubscribed', text);
      return sendPage(reply, 'Unsubscribe?', text, CONFIRM);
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
