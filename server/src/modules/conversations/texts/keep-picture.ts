import { storeDocument } from '../../documents';
import type { AccountTx } from '../tables';

/** The kinds that every browser draws and none runs, by their first bytes in hexadecimal. */
const SIGNATURES = {
  jpeg: /^ffd8ff/,
  png: /^89504e470d0a1a0a/,
  gif: /^474946383[79]61/,
  webp: /^52494646.{8}57454250/,
};

const NOT_A_PICTURE = 'A file came with this text, but it is not a JPEG, PNG, GIF or WebP picture.';

export async function giveUpPicture(tx: AccountTx, id: number, problem: string): Promise<void> {
  await tx.updateTable('reply_picture').set({ problem, fetch_at: null }).where('id', '=', id).execute();
}

/** What the sender called the file counts for nothing. */
export async function keepPicture(tx: AccountTx, id: number, data: Buffer): Promise<void> {
  const start = data.toString('hex', 0, 12);
  const [kind] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  if (!kind) return giveUpPicture(tx, id, NOT_A_PICTURE);
  const document_id = await storeDocument(tx, 'picture', {
    name: `picture-${id}.${kind}`,
    type: `image/${kind}`,
    data,
  });
  await tx.updateTable('reply_picture').set({ document_id, fetch_at: null }).where('id', '=', id).execute();
}
