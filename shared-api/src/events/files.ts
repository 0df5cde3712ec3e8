import * as v from 'valibot';
import { defineCall } from '../call';
import { id, optionalText } from '../fields';

export const MAX_ATTACHMENTS = 50;
export const MAX_FILE_NAME_LENGTH = 250;
export const MAX_ATTACHMENTS_BYTES = 20_447_232;
export const MAX_RECORDING_BYTES = 10 * 1024 * 1024;
/** A body that holds both in base64, and the rest of a message. */
export const MAX_MESSAGE_BODY_BYTES = 44 * 1024 * 1024;

export const EMPTY_FILE = 'Please ensure the file is not empty and reupload.';
export const RECORDING_TOO_LARGE = 'A recording must not be larger than 10 MB.';
export const TOO_MANY_ATTACHMENTS = `An e-mail can have ${MAX_ATTACHMENTS} attachments`;
export const ATTACHMENTS_TOO_LARGE = 'The email attachments total size can not be greater than 20MB.';

/** A new file brings its `Data` in base64. A stored one is named by its `DocumentId`, and is answered without it. */
export const MessageFile = v.object({
  FileName: optionalText('The file name', MAX_FILE_NAME_LENGTH),
  DocumentId: v.nullish(id('DocumentId'), 0),
  Data: v.nullish(v.string('Data must be base64'), ''),
  DownloadUrl: v.nullish(v.string(), ''),
});
export type MessageFile = v.InferOutput<typeof MessageFile>;

export const downloadDocument = defineCall({
  method: 'GET',
  path: '/api/v2/documents/:id',
  summary: 'An attachment or a recording.',
  params: v.object({ id: id('id') }),
  response: 'file',
});
