import type { LibraryContent, LibraryContentInput } from '@hearthline/shared-api/content';
import { conflict } from '../../../core/http/refusal';
import { type AuditActor, recordAudit } from '../../audit';
import { checkWriting, keepFiles, messageOf } from '../message-content';
import { readLibraryContent } from './read-library';
import type { AccountTx } from '../tables';

const EXCERPT_LENGTH = 120;

async function toRow(tx: AccountTx, actor: AuditActor, input: LibraryContentInput) {
  const { Type } = input;
  const checked = await checkWriting(tx, {
    SMSContent: Type === 'SMS' ? input.SMSContent : null,
    VoiceContent: Type === 'Voice' ? input.VoiceContent : null,
    EmailContent: Type === 'Email' ? input.EmailContent : null,
  });
  const content = await keepFiles(tx, checked);
  const { sms, voice, email } = messageOf(content);
  return {
    name: input.Name,
    description: input.Description,
    channel: Type,
    language: input.SourceLanguage,
    excerpt: [...(sms ?? voice?.text ?? email?.subject ?? '')].slice(0, EXCERPT_LENGTH).join(''),
    content: JSON.stringify(content),
    modified_by: actor.userName,
    modified_at: tx.now,
  };
}

const audit = (tx: AccountTx, actor: AuditActor, verb: string, { ID, Name, Type }: LibraryContent) =>
  recordAudit(tx, actor, {
    action: `libraryContent.${verb}`,
    subject: ID,
    details: { name: Name, type: Type },
  });

export async function addToLibrary(tx: AccountTx, actor: AuditActor, input: LibraryContentInput) {
  const row = await toRow(tx, actor, input);
  const { id } = await tx.insertInto('library_content').values(row).returning('id').executeTakeFirstOrThrow();
  const added = await readLibraryContent(tx, id);
  await audit(tx, actor, 'created', added);
  return added;
}

export async function changeInLibrary(
  tx: AccountTx,
  actor: AuditActor,
  id: number,
  input: LibraryContentInput,
): Promise<LibraryContent> {
  const current = await readLibraryContent(tx, id, { lock: true });
  if (input.Version != null && input.Version !== current.Version)
    throw conflict('Someone else changed this content after you opened it.', { Current: current });
  const row = await toRow(tx, actor, input);
  await tx
    .updateTable('library_content')
    .set({ ...row, version: current.Version + 1 })
    .where('id', '=', id)
    .execute();
  const changed = await readLibraryContent(tx, id);
  await audit(tx, actor, 'updated', changed);
  return changed;
}

/** Its files stay, since a template or an event that took the content shares them. */
export async function removeFromLibrary(tx: AccountTx, actor: AuditActor, id: number): Promise<void> {
  const current = await readLibraryContent(tx, id, { lock: true });
  await tx.deleteFrom('library_content').where('id', '=', id).execute();
  await audit(tx, actor, 'deleted', current);
}
