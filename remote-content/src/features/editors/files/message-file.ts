import { downloadDocument, type MessageFile } from '@hearthline/shared-api';
import { callApi } from '@hearthline/shared-auth';

export const newFile = (FileName: string, Data: string): MessageFile => ({
  FileName,
  Data,
  DocumentId: 0,
  DownloadUrl: '',
});

export function readMessageFile(name: string, content: Blob): Promise<MessageFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(newFile(name, (reader.result as string).replace(/^.*,/, '')));
    reader.onerror = () => reject(new Error(`${name} could not be read.`));
    reader.readAsDataURL(content);
  });
}

export const bytesOf = ({ Data }: MessageFile) => Uint8Array.from(atob(Data), (one) => one.charCodeAt(0));

/** Zero for a stored file, whose size only the server knows. */
export const sizeOf = ({ Data }: MessageFile) =>
  (Data.length / 4) * 3 - (Data.slice(-2).split('=').length - 1);

export async function contentOf(file: MessageFile, type = 'application/octet-stream'): Promise<Blob> {
  if (file.Data) return new Blob([bytesOf(file)], { type });
  return callApi(downloadDocument, { params: { id: file.DocumentId } });
}
