import * as v from 'valibot';
import { defineCall } from '../call';
import { id } from '../fields';
import { PATIENTS_PATH } from './patient-calls';

export const uploadNoteImage = defineCall({
  method: 'POST',
  path: `${PATIENTS_PATH}/:id/images`,
  summary: "Keep a jpeg or png of up to 5 MB for a patient's notes. The body is the file.",
  params: v.object({ id: id('id') }),
  body: 'file',
  response: v.object({ Id: v.number(), Url: v.string() }),
});

export const getNoteImage = defineCall({
  method: 'GET',
  path: `${PATIENTS_PATH}/:id/images/:imageId`,
  summary: "A picture in a patient's notes. Unlike those of the gallery, it needs a token.",
  params: v.object({ id: id('id'), imageId: id('imageId') }),
  response: 'file',
});

/** What the notes hold as the picture's `src`. */
export const noteImageUrl = (patientId: number, imageId: number) =>
  `${PATIENTS_PATH}/${patientId}/images/${imageId}`;

export function noteImageAt(url: string): { id: number; imageId: number } | undefined {
  const [, patient, image] = new RegExp(`^${PATIENTS_PATH}/(\\d+)/images/(\\d+)$`).exec(url) ?? [];
  return image ? { id: Number(patient), imageId: Number(image) } : undefined;
}
