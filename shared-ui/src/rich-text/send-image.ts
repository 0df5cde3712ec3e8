import {
  type EditorImage,
  IMAGE_TOO_LARGE,
  MAX_IMAGE_BYTES,
  uploadImage,
} from '@hearthline/shared-api/content';
import { EMPTY_FILE } from '@hearthline/shared-api/events';
import type { Send } from '@hearthline/shared-ui';

/** The server judges its kind, by its content. */
export function checkImageSize(file: File): void {
  if (file.size === 0) throw new Error(EMPTY_FILE);
  if (file.size > MAX_IMAGE_BYTES) throw new Error(IMAGE_TOO_LARGE);
}

/** Adds a file to the gallery. */
export async function sendImage(file: File, send: Send): Promise<EditorImage> {
  checkImageSize(file);
  return send(uploadImage, { query: { fileName: file.name }, body: file });
}
