import {
  type EditorImage,
  EMPTY_FILE,
  IMAGE_TOO_LARGE,
  MAX_IMAGE_BYTES,
  uploadImage,
} from '@hearthline/shared-api';
import { callApi } from '@hearthline/shared-auth';

/** The server judges its kind, by its content. */
export function checkImageSize(file: File): void {
  if (file.size === 0) throw new Error(EMPTY_FILE);
  if (file.size > MAX_IMAGE_BYTES) throw new Error(IMAGE_TOO_LARGE);
}

/** Adds a file to the gallery. */
export async function sendImage(file: File): Promise<EditorImage> {
  checkImageSize(file);
  return callApi(uploadImage, { query: { fileName: file.name }, body: file });
}
