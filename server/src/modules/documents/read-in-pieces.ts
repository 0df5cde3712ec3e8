import { sql } from 'kysely';
import type { Database } from '../../core/database/database';
import { createReadOnce } from '../../core/read-once';
import { type DocumentFile, selectDocument, noDocument } from './documents';

const PIECE_BYTES = 512 * 1024;

/** A message's file, for those who send it. Each piece is read in a short transaction of its own. */
export async function readInPieces(
  database: Database,
  accountId: number,
  id: number,
  purpose: 'attachment' | 'recording',
) {
  const readFrom = (start: number) =>
    database.asAccount(accountId, (tx) =>
      selectDocument(tx, id, [purpose])
        .select([
          'size',
          sql<Buffer>`substring(data from ${start + 1}::integer for ${PIECE_BYTES}::integer)`.as('piece'),
        ])
        .executeTakeFirstOrThrow(() => noDocument(id)),
    );
  const { name, type, size, piece } = await readFrom(0);

  async function* pieces() {
    yield piece;
    for (let start = PIECE_BYTES; start < size; start += PIECE_BYTES) yield (await readFrom(start)).piece;
  }
  return { name, type, size, pieces: pieces() };
}

const readOnce = createReadOnce<DocumentFile>(64 * 2 ** 20, ({ data }) => data.length);

/** The carrier may fetch it for every call of a broadcast. */
export const readRecording = (database: Database, accountId: number, id: number) =>
  readOnce(database, [accountId, id], async () => {
    const { name, type, size, pieces } = await readInPieces(database, accountId, id, 'recording');
    const data = Buffer.alloc(size);
    let filled = 0;
    for await (const piece of pieces) filled += piece.copy(data, filled);
    return { name, type, data };
  });
