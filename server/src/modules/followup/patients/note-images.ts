import { noteImageUrl } from '@hearthline/shared-api/followup';
import { hasRows } from '../../../core/database/read-rows';
import type { Actor } from '../../../core/http/actor';
import { notFound } from '../../../core/http/refusal';
import { recordAudit } from '../../audit';
import { imageTypeOf } from '../../content';
import { type DocumentFile, readDocument, storeDocument } from '../../documents';
import { openPatient, readPatient } from './read-patient';
import type { AccountTx } from '../tables';

/** The file's own name is not kept, since it may name the patient or their wound. */
export async function addNoteImage(tx: AccountTx, actor: Actor, patientId: number, data: Buffer) {
  await readPatient(tx, patientId, { lock: true });
  const type = imageTypeOf(data);
  const id = await storeDocument(tx, 'note', { name: type.replace('/', '.'), type, data });
  await tx.insertInto('patient_image').values({ patient_id: patientId, document_id: id }).execute();
  await recordAudit(tx, actor, { action: 'patient.imageAdded', subject: patientId });
  return { Id: id, Url: noteImageUrl(patientId, id) };
}

export async function readNoteImage(
  tx: AccountTx,
  actor: Actor,
  patientId: number,
  imageId: number,
): Promise<DocumentFile> {
  await openPatient(tx, actor, patientId);
  const images = tx.selectFrom('patient_image').where('patient_id', '=', patientId);
  if (!(await hasRows(images.where('document_id', '=', imageId)))) throw notFound('The image');
  return readDocument(tx, imageId, 'note');
}
