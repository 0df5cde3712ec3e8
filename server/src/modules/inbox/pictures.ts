import type { AccountTx } from '../../core/database/database';
import { notFound } from '../../core/http/refusal';
import { type DocumentFile, readDocument } from '../documents';

/** A hidden reply's pictures are hidden with it. */
export async function readPicture(tx: AccountTx, id: number): Promise<DocumentFile> {
  const picture = await tx
    .selectFrom('reply_picture')
    .innerJoin('reply', 'reply.id', 'reply_id')
    .select('document_id')
    .where('reply_picture.id', '=', id)
    .where('is_hidden', '=', false)
    .executeTakeFirst();
  if (!picture?.document_id) throw notFound(`Picture ${id}`);
  return readDocument(tx, picture.document_id, 'picture');
}
