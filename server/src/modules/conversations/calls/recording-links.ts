import type { FastifyInstance } from 'fastify';
import type { Config } from '../../../core/config';
import type { Context } from '../../../core/context';
import { signed, verified } from '../../../core/derived-key';
import { PUBLIC } from '../../../core/http/guard';
import { notFound } from '../../../core/http/refusal';
import { pacedBytes, piecesOf } from '../../../core/paced';
import { documentDownload, readRecording } from '../../documents';

const pathOf = (token: string) => `/hooks/play/${token}`;

/** Where the carrier fetches a recording. It caches by address, so every call gets the same one. */
export const recordingLink = (config: Config, accountId: number, id: number) =>
  config.publicUrl + pathOf(signed(config, 'recording', `${accountId}-${id}`));

export function addRecordingLinks(app: FastifyInstance, { config, database }: Context): void {
  app.get<{ Params: { token: string } }>(pathOf(':token'), PUBLIC, async ({ params, headers }, reply) => {
    const [accountId, id] = verified(config, 'recording', params.token)?.split('-').map(Number) ?? [];
    if (!accountId || !id) throw notFound('The link');
    // A document never changes.
    const caching = { ETag: `"${accountId}-${id}"`, 'Cache-Control': 'max-age=86400, immutable' };
    if (headers['if-none-match'] === caching.ETag) return reply.code(304).headers(caching).send();
    const recording = await readRecording(database, accountId, id);
    const bytes = documentDownload(reply, recording);
    return reply.headers({ ...caching, 'Content-Length': bytes.length }).send(pacedBytes(piecesOf(bytes)));
  });
}
