import { type PageRequest, paginate } from '@hearthline/shared-api';
import {
  type EditorImage,
  IMAGE_TOO_LARGE,
  MAX_IMAGE_BYTES,
  NOT_AN_IMAGE,
} from '@hearthline/shared-api/content';
import { EMPTY_FILE } from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import { badRequest, notFound, Refusal } from '../../../core/http/refusal';
import { randomSecret } from '../../../core/random-secret';
import { type AuditActor, recordAudit } from '../../audit';
import { storeDocument } from '../../documents';
import type { AccountTx, Tx } from '../tables';

export const IMAGES_PATH = '/hooks/images';

/** The first bytes of each kind of file, in hexadecimal. */
const SIGNATURES = { 'image/png': '89504e470d0a1a0a0000000d49484452', 'image/jpeg': 'ffd8ff' };

const addressOf = (publicUrl: string, secret: string) => `${publicUrl}${IMAGES_PATH}/${secret}`;
const images = (tx: Tx) =>
  tx.selectFrom('editor_image').innerJoin('published.document as document', 'document.id', 'document_id');

/** Judges the file by its content, whatever its name says. */
export function imageTypeOf(data: Buffer): string {
  if (data.length === 0) throw badRequest(EMPTY_FILE);
  if (data.length > MAX_IMAGE_BYTES) throw new Refusal(413, IMAGE_TOO_LARGE);
  const [type] =
    Object.entries(SIGNATURES).find(([, start]) => data.toString('hex', 0, 16).startsWith(start)) ?? [];
  if (!type) throw badRequest(NOT_AN_IMAGE);
  return type;
}

export async function addImage(
  tx: AccountTx,
  actor: AuditActor,
  publicUrl: string,
  fileName: string,
  data: Buffer,
): Promise<EditorImage> {
  const type = imageTypeOf(data);
  const name = fileName || type.replace('/', '.');
  const id = await storeDocument(tx, 'image', { name, type, data });
  const secret = randomSecret();
  await tx.insertInto('editor_image').values({ document_id: id, secret }).execute();
  await recordAudit(tx, actor, { action: 'image.uploaded', subject: id, details: { name } });
  return { Id: id, FileName: name, Url: addressOf(publicUrl, secret) };
}

export async function listGallery(tx: AccountTx, publicUrl: string, { page, perpage }: PageRequest) {
  const listed = images(tx).where('is_listed', '=', true);
  const { total } = await listed.select(sql<number>`count(*)::int`.as('total')).executeTakeFirstOrThrow();
  const rows = await listed
    .select(['id as Id', 'file_name as FileName', 'secret'])
    .orderBy('id', 'desc')
    .limit(perpage)
    .offset((page - 1) * perpage)
    .execute();
  const Data = rows.map(({ secret, ...image }) => ({ ...image, Url: addressOf(publicUrl, secret) }));
  return { Data, Pagination: paginate({ page, perpage }, total) };
}

export async function unlistImage(tx: AccountTx, actor: AuditActor, id: number): Promise<void> {
  const image = await images(tx)
    .select('file_name')
    .where('id', '=', id)
    .where('is_listed', '=', true)
    .executeTakeFirstOrThrow(() => notFound('The image'));
  await tx.updateTable('editor_image').set({ is_listed: false }).where('document_id', '=', id).execute();
  await recordAudit(tx, actor, { action: 'image.deleted', subject: id, details: { name: image.file_name } });
}

export async function readImage(tx: Tx, secret: string) {
  const image =
    /^[\da-f]{64}$/.test(secret) &&
    (await images(tx).select(['content_type', 'data']).where('secret', '=', secret).executeTakeFirst());
  if (!image) throw notFound('The image');
  return image;
}
