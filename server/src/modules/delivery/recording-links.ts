import type { FastifyInstance } from 'fastify';
import { after, HOUR } from '../../core/clock';
import type { Config } from '../../core/config';
import type { Context } from '../../core/context';
import type { AccountTx } from '../../core/database/database';
import { signed, verified } from '../../core/derived-key';
import { notFound } from '../../core/http/refusal';
import { documentDownload, readDocument } from '../documents';

const pathOf = (token: string) => `/hooks/play/${token}`;

/** For a call that is under way: where the carrier can fetch a recording, for an hour. */
export const recordingLink = (config: Config, tx: AccountTx, id: number) =>
  config.publicUrl +
  pathOf(signed(config, 'play', [tx.accountId, id, after(tx.now, HOUR).getTime()].join('-')));

export function addRecordingLinks(app: FastifyInstance, { config, database, clock }: Context): void {
  app.get<{ Params: { token: string } }>(
    pathOf(':token'),
    { config: { access: 'public' } },
    async ({ params }, reply) => {
      const [accountId, id, expiry = 0] =
        verified(config, 'play', params.token)?.split('-').map(Number) ?? [];
      if (!accountId || !id || expiry < clock.now().getTime()) throw notFound('The link');
      const recording = await database.asAccount(accountId, (tx) => readDocument(tx, id, 'recording'));
      return reply.send(documentDownload(reply, recording));
    },
  );
}
