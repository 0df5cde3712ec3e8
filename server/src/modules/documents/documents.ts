import { wavSeconds } from '@hearthline/shared-api';
import type { FastifyReply } from 'fastify';
import { type Expression, sql } from 'kysely';
import { fileNameParameter } from '../../core/http/file-name';
import { notFound } from '../../core/http/refusal';
import type { AccountTx, Purpose, Tx } from './tables';

export interface DocumentFile {
  name: string;
  type: string;
  data: Buffer;
}

export async function storeDocument(tx: AccountTx, purpose: Purpose, { name, type, data }: DocumentFile) {
  const { id } = await tx
    .insertInto('document')
    .values({ purpose, file_name: name, content_type: type, size: data.length, data })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export const noDocument = (id: number) => notFound(`Document ${id}`);

export const selectDocument = (tx: AccountTx, id: number, purposes: Purpose[]) =>
  tx
    .selectFrom('document')
    .select(['file_name as name', 'content_type as type'])
    .where('id', '=', id)
    .where('purpose', 'in', purposes);

export const readDocument = (tx: AccountTx, id: number, ...purposes: Purpose[]): Promise<DocumentFile> =>
  selectDocument(tx, id, purposes)
    .select('data')
    .executeTakeFirstOrThrow(() => noDocument(id));

/** Undefined when the recording is gone, or does not say. */
export async function readRecordingSeconds(tx: Tx, id: number): Promise<number | undefined> {
  const readStart = (bytes: number) =>
    tx
      .selectFrom('document')
      .select(['size', sql<Buffer>`substring(data for ${sql.lit(bytes)})`.as('start')])
      .where('id', '=', id)
      .executeTakeFirst();
  // It is asked for each call, and the sound's chunk nearly always begins early.
  const short = await readStart(512);
  const recording = short?.start.subarray(0, -10).includes('data') ? short : await readStart(65_536);
  return recording && wavSeconds(recording.start, recording.size);
}

/** Whatever a file holds, a browser saves it and runs none of it. Answers the body. */
export function documentDownload(reply: FastifyReply, { name, type, data }: DocumentFile): Buffer {
  void reply.type(type).headers({
    'Content-Disposition': `attachment; ${fileNameParameter(name)}`,
    'Content-Security-Policy': "sandbox; default-src 'none'",
  });
  return data;
}

export const deleteDocuments = (tx: AccountTx, ids: Expression<unknown>) =>
  sql`delete from document where id in ${ids}`.execute(tx);
