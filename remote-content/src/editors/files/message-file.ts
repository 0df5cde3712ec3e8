import { downloadDocument, type MessageFile } from '@hearthline/shared-api/events';
import { callApi } from '@hearthline/shared-auth';

export const newFile = (FileName: string, Data: string): MessageFile => ({
  FileName,
  Data,
  DocumentId: 0,
  DownloadUrl: '',
});

/** A multiple of three, so that the pieces of base64 join without padding. */
const PIECE = 3 * 4096;

export async function readMessageFile(name: string, content: Blob): Promise<MessageFile> {
  const bytes = new Uint8Array(await content.arrayBuffer());
  let data = '';
  for (let at = 0; at < bytes.length; at += PIECE)
    data += btoa(String.fromCharCode(...bytes.subarray(at, at + PIECE)));
  return newFile(name, data);
}

function bytesOf({ Data }: MessageFile): Uint8Array<ArrayBuffer> {
  const binary = atob(Data);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

/** Zero for a stored file, whose size only the server knows. */
export const sizeOf = ({ Data }: MessageFile) =>
  (Data.length / 4) * 3 - (Data.slice(-2).split('=').length - 1);

export async function contentOf(file: MessageFile, type = 'application/octet-stream'): Promise<Blob> {
  if (file.Data) return new Blob([bytesOf(file)], { type });
  return callApi(downloadDocument, { params: { id: file.DocumentId } });
}
