import * as v from 'valibot';
import { defineCall } from '../call';
import { id, optionalText } from '../fields';
import { pageQuery, Pagination } from '../pagination';

export const MAX_IMAGE_BYTES = 5_242_880;
export const IMAGE_TOO_LARGE = 'An image must not be larger than 5 MB.';
export const NOT_AN_IMAGE = 'An image must be a jpeg, jpg or png file.';

export const EditorImage = v.object({
  Id: v.number(),
  FileName: v.string(),
  /** Needs no sign-in, since mail clients fetch it, and cannot be guessed. */
  Url: v.string(),
});
export type EditorImage = v.InferOutput<typeof EditorImage>;

export const uploadImage = defineCall({
  method: 'POST',
  path: '/UserControls/ckConnector/vfuploader.aspx',
  summary: "Add a jpeg or png of up to 5 MB to the editor's gallery. The body is the file.",
  query: v.object({ fileName: optionalText('The file name', 250) }),
  body: 'file',
  response: EditorImage,
});

export const listImages = defineCall({
  method: 'GET',
  path: '/UserControls/ckConnector/vfconnector.aspx',
  summary: "A page of the editor's gallery, newest first.",
  query: v.object(pageQuery(20)),
  response: v.object({ Data: v.array(EditorImage), Pagination }),
});

export const deleteImage = defineCall({
  method: 'DELETE',
  path: '/api/v2/template/delete/image',
  summary: 'Take an image out of the gallery. Mail that uses it still shows it.',
  query: v.object({ id: id('id') }),
});
