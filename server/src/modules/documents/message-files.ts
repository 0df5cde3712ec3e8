import {
  ATTACHMENTS_TOO_LARGE,
  downloadDocument,
  EMPTY_FILE,
  MAX_ATTACHMENTS_BYTES,
  MAX_RECORDING_BYTES,
  type MessageFile,
  RECORDING_TOO_LARGE,
  whyNotWav,
} from '@hearthline/shared-api';
import { badRequest, notFound } from '../../core/http/refusal';
import { storeDocument } from './documents';
import type { AccountTx } from './tables';

type FilePurpose = 'attachment' | 'recording';
const FIELD = { attachment: 'EmailContent.Attachments', recording: 'VoiceContent.VoiceRecording' };

function bytesOf({ Data, FileName }: MessageFile, purpose: FilePurpose): Buffer {
  const base64 = Data.replace(/^data:[^,]{0,200},/, '');
  if (/[^\w+/=\s-]/.test(base64))
    throw badRequest(`The data of ${FileName || 'the file'} is not base64.`, FIELD[purpose]);
  const data = Buffer.from(base64, 'base64');
  if (data.length === 0) throw badRequest(EMPTY_FILE, FIELD[purpose]);
  return data;
}

async function sizeOf(tx: AccountTx, file: MessageFile, purpose: FilePurpose): Promise<number> {
  if (file.Data || !file.DocumentId) return bytesOf(file, purpose).length;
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
  const problem = file.Data && whyNotWav(bytesOf(file, 'recording'));
  if (problem) throw badRequest(problem, FIELD.recording);
}

/** Stores a checked file that is new, and answers it as it is kept: by its id. */
export async function keepFile(tx: AccountTx, file: MessageFile, purpose: FilePurpose): Promise<MessageFile> {
  const isRecording = purpose === 'recording';
  const FileName = file.FileName || (isRecording ? 'recording.wav' : 'attachment');
  const type = isRecording ? 'audio/wav' : 'application/octet-stream';
  const DocumentId = file.Data
    ? await storeDocument(tx, purpose, { name: FileName, type, data: bytesOf(file, purpose) })
    : file.DocumentId;
  const DownloadUrl = downloadDocument.path.replace(':id', String(DocumentId));
  return { FileName, DocumentId, Data: '', DownloadUrl };
}
