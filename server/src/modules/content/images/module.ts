import { deleteImage, listImages, MAX_IMAGE_BYTES, uploadImage } from '@hearthline/shared-api/content';
import type { Context, Module } from '../../../core/context';
import { route } from '../../../core/http/route';
import { MAY_WRITE } from '../may-write';
import { addImage, IMAGES_PATH, listGallery, readImage, unlistImage } from './gallery';

export function imagesModule({ config, database }: Context): Module {
  return {
    routes: [
      route(
        uploadImage,
        MAY_WRITE,
        ({ tx, actor, query, body }) => addImage(tx, actor, config.publicUrl, query.fileName, body),
        // Room for a photograph that is too large to be told so in our words.
        { bodyLimit: 4 * MAX_IMAGE_BYTES },
      ),
      route(listImages, MAY_WRITE, ({ tx, query }) => listGallery(tx, config.publicUrl, query)),
      route(deleteImage, MAY_WRITE, ({ tx, actor, query }) => unlistImage(tx, actor, query.id)),
    ],
    plugin(app) {
      app.get<{ Params: { secret: string } }>(
        `${IMAGES_PATH}/:secret`,
        { config: { access: 'public' } },
        async ({ params }, reply) => {
          const { content_type, data } = await database.acrossAccounts((tx) => readImage(tx, params.secret));
          return reply
            .type(content_type)
            .headers({
              'Cache-Control': 'private, max-age=31536000, immutable',
              'Content-Security-Policy': "sandbox; default-src 'none'",
              'X-Robots-Tag': 'noindex',
            })
            .send(data);
        },
      );
    },
  };
}
