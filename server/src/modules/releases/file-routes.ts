import { MANIFEST_FILE } from '@hearthline/platform/manifest';
import type { FastifyInstance } from 'fastify';
import type { Context } from '../../core/context';
import type { Tx } from '../../core/database/database';
import { bestEncoding, type Encoding } from '../../core/http/best-encoding';
import { PUBLIC } from '../../core/http/guard';
import { createReadOnce } from '../../core/read-once';
import { findArtifact, readArtifactFile } from './artifacts';
import { contentTypeOf } from './file-types';
import type { Build } from './tables';

const readOnce = createReadOnce<{ content: Buffer }>(16 * 2 ** 20, ({ content }) => content.length);

async function findFile(tx: Tx, build: Build, file: string, wanted: Encoding) {
  if (file !== MANIFEST_FILE) return readArtifactFile(tx, build, file, wanted);
  const artifact = await findArtifact(tx, build);
  return artifact && { content: Buffer.from(JSON.stringify(artifact.manifest)), encoding: 'identity' };
}

/** The files of every version that was ever published, so that an open tab can always load the rest of its own. */
export function addFileRoutes(app: FastifyInstance, { database }: Context): void {
  app.get<{ Params: Build & { '*': string } }>(
    '/remotes/:name/:version/*',
    PUBLIC,
    async (request, reply) => {
      const { name, version, '*': file } = request.params;
      const isPlain = /^[\w./-]+$/.test(name + version + file);
      const wanted = bestEncoding(request);
      const read = () => database.acrossAccounts((tx) => findFile(tx, { name, version }, file, wanted));
      const found = isPlain && (await readOnce(database, [name, version, file, wanted], read));
      // A cache must not remember a miss: the version may be published a moment later.
      if (!found) return reply.header('Cache-Control', 'no-store').callNotFound();
      if (found.encoding !== 'identity') void reply.header('Content-Encoding', found.encoding);
      return reply
        .type(contentTypeOf(file))
        .headers({
          'Cache-Control': 'public, max-age=31536000, immutable',
          // An SVG that is opened as a page runs no script.
          'Content-Security-Policy': "script-src 'none'",
          // The files are public, and a page that embeds the portal can check their hashes only if it may read them.
          'Access-Control-Allow-Origin': '*',
          Vary: 'Accept-Encoding',
        })
        .send(found.content);
    },
  );
}
