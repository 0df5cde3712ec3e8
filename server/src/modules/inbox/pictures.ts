import { notFound } from '../../core/http/refusal';
import { type DocumentFile, readDocument } from '../documents';
import type { AccountTx } from './tables';

/** A hidden reply's pictures are hidden with it. */
export async function readPicture(tx: AccountTx, id: number): Promise<DocumentFile> {
  const picture = await tx
    .selectFrom('published.reply_picture as reply_picture')
    .innerJoin('published.reply as reply', 'reply.id', 'reply_id')
    .select('document_id')
    .where('reply_picture.id', '=', id)
    .where('is_hidden', '=', false)
    .executeTakeFirst();
  if (!picture?.document_id) throw notFound(`Picture ${id}`);
  return readDocument(tx, picture.document_id, 'picture');
}
