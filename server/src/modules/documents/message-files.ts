import { whyNotWav } from '@hearthline/shared-api';
import {
  ATTACHMENTS_TOO_LARGE,
  downloadDocument,
  EMPTY_FILE,
  MAX_ATTACHMENTS_BYTES,
  MAX_RECORDING_BYTES,
  type MessageFile,
  RECORDING_TOO_LARGE,
} from '@hearthline/shared-api/events';
import { badRequest, notFound } from '../../core/http/refusal';
import { giveWay } from '../../core/paced';
import { storeDocument } from './documents';
import type { AccountTx } from './tables';

type FilePurpose = 'attachment' | 'recording';
const FIELD = { attachment: 'EmailContent.Attachments', recording: 'VoiceContent.VoiceRecording' };

/** A request checks a file more than once before it stores it. */
const decoded = new WeakMap<MessageFile, Buffer>();
const CHECKED_AT_ONCE = 256 * 1024;

async function bytesOf(file: MessageFile, purpose: FilePurpose): Promise<Buffer> {
  const known = decoded.get(file);
  if (known) return known;
  const base64 = file.Data.slice(/^data:[^,]{0,200},/.exec(file.Data)?.[0].length);
  for (let start = 0; start < base64.length; start += CHECKED_AT_ONCE) {
    if (/[^\w+/=\s-]/.test(base64.slice(start, start + CHECKED_AT_ONCE)))
      throw badRequest(`The data of ${file.FileName || 'the file'} is not base64.`, FIELD[purpose]);
    await giveWay();
  }
  const data = Buffer.from(base64, 'base64');
  if (data.length === 0) throw badRequest(EMPTY_FILE, FIELD[purpose]);
  decoded.set(file, data);
  return data;
}

async function sizeOf(tx: AccountTx, file: MessageFile, purpose: FilePurpose): Promise<number> {
  if (file.Data || !file.DocumentId) return (await bytesOf(file, purpose)).length;
  const stored = await tx
    .selectFrom('document')
    .select('size')
    .where('id', '=', file.DocumentId)
    .where('purpose', '=', purpose)
    .executeTakeFirstOrThrow(() => notFound(`Document ${file.DocumentId}`));
  return stored.size;
}

export async function checkAttachments(tx: AccountTx, files: MessageFile[]): Promise<void> {
  let total = 0;
  for (const file of files) total += await sizeOf(tx, file, 'attachment');
  if (total > MAX_ATTACHMENTS_BYTES) throw badRequest(ATTACHMENTS_TOO_LARGE, FIELD.attachment);
}

export async function checkRecording(tx: AccountTx, file: MessageFile): Promise<void> {
  if ((await sizeOf(tx, file, 'recording')) > MAX_RECORDING_BYTES)
    throw badRequest(RECORDING_TOO_LARGE, FIELD.recording);
  const problem = file.Data && whyNotWav(await bytesOf(file, 'recording'));
  if (problem) throw badRequest(problem, FIELD.recording);
}

/** Stores a checked file that is new, and answers it as it is kept: by its id. */
export async function keepFile(tx: AccountTx, file: MessageFile, purpose: FilePurpose): Promise<MessageFile> {
  const isRecording = purpose === 'recording';
  const FileName = file.FileName || (isRecording ? 'recording.wav' : 'attachment');
  const type = isRecording ? 'audio/wav' : 'application/octet-stream';
  const DocumentId = file.Data
    ? await storeDocument(tx, purpose, { name: FileName, type, data: await bytesOf(file, purpose) })
    : file.DocumentId;
  const DownloadUrl = downloadDocument.path.replace(':id', String(DocumentId));
  return { FileName, DocumentId, Data: '', DownloadUrl };
}
