import { MAX_PATIENT_TAGS } from '@hearthline/shared-api/followup';
import { sql } from 'kysely';
import { badRequest } from '../../../core/http/refusal';
import { recordAudit } from '../../audit';
import type { Nurse } from '../calls/edit-call';
import { readProgram } from '../program/read-program';
import { readPatient } from './read-patient';
import { note } from './timeline';
import type { AccountTx } from '../tables';

export async function readTags(tx: AccountTx): Promise<string[]> {
  const { rows } = await sql<{ tag: string }>`select distinct unnest(tags) as tag from patient`.execute(tx);
  const configured = (await readProgram(tx)).settings.ConfigurationData.Tags;
  return [...new Set([...configured, ...rows.map(({ tag }) => tag)])].sort(new Intl.Collator('en').compare);
}

/** A tag is spelled as it first was. Tags do not raise the patient's version, so they never clash with an edit. */
export async function setTag(
  tx: AccountTx,
  nurse: Nurse,
  id: number,
  name: string,
  isOn: boolean,
): Promise<string[]> {
  const { tags: before } = await readPatient(tx, id, { lock: true });
  const tag =
    [...before, ...(await readTags(tx))].find((one) => one.toLowerCase() === name.toLowerCase()) ?? name;
  if (before.includes(tag) === isOn) return before;
  const tags = isOn ? [...before, tag] : before.filter((one) => one !== tag);
  if (tags.length > MAX_PATIENT_TAGS) throw badRequest(`A patient can have ${MAX_PATIENT_TAGS} tags.`);
  await tx.updateTable('patient').set({ tags }).where('id', '=', id).execute();
  await note(tx, id, { kind: isOn ? 'Tagged' : 'Untagged', value: tag, done_by: nurse.displayName });
  await recordAudit(tx, nurse, { action: 'patient.tagsChanged', subject: id });
  return tags;
}
