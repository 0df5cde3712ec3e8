import { fromBase64 } from '@hearthline/shared-api';
import {
  channelsOfTemplate,
  contentOfTemplate,
  FinishedContent,
  problemsOfTemplate,
  type Template,
  type TemplateContent,
  type TemplateInput,
} from '@hearthline/shared-api/content';
import { sql } from 'kysely';
import * as v from 'valibot';
import type { Actor } from '../../../core/http/actor';
import { badRequest, conflict, notFound, Refusal } from '../../../core/http/refusal';
import { type AuditActor, recordAudit } from '../../audit';
import { sanitizeHtml } from '../../delivery';
import { readAccount } from '../../identity';
import { assertRecipientsExist } from '../../people';
import { readLabels } from '../labels/labels';
import { checkContent, checkFiles, keepFiles } from '../message-content';
import { readTemplate } from './read-templates';
import type { AccountTx, StoredTemplate } from '../tables';

type Author = AuditActor & Pick<Actor, 'displayName'>;

async function finishedContent(tx: AccountTx, input: TemplateInput): Promise<TemplateContent> {
  const problems = Object.entries(problemsOfTemplate(input));
  if (problems.length > 0) {
    throw new Refusal(400, [...new Set(problems.map(([, message]) => message))].join('; '), {
      ModelState: Object.fromEntries(problems.map(([field, message]) => [field, [message]])),
    });
  }
  return checkContent(tx, v.parse(FinishedContent, contentOfTemplate(input)), await readAccount(tx));
}

/** The words are not judged, even those of a channel that is switched off. Files and HTML must still be safe. */
async function draftContent(tx: AccountTx, input: TemplateInput): Promise<TemplateContent> {
  const html = fromBase64(input.EmailContent?.Content ?? '');
  if (html === null)
    throw badRequest('The e-mail content must be base64 of UTF-8 text', 'EmailContent.Content');
  return checkFiles(tx, input, sanitizeHtml(html));
}

async function columnsOf(tx: AccountTx, author: Author, input: TemplateInput, isAutosave: boolean) {
  const isDraft = isAutosave || input.IsDraft;
  const isAddressed = input.EventType !== 'Transaction';
  const groupIds = isAddressed ? [...new Set(input.GroupIds)] : [];
  const profileIds = isAddressed ? [...new Set(input.ProfileIds)] : [];
  if (!isDraft) await assertRecipientsExist(tx, { groupIds, profileIds });
  const content = await (isDraft ? draftContent : finishedContent)(tx, input);
  // A label that was deleted while the form was open is dropped, as it would have been a moment later.
  const labelIds = (await readLabels(tx)).map(({ EntityLabelId }) => EntityLabelId);
  return {
    is_draft: isDraft,
    is_autosaved: isAutosave,
    name: input.Name,
    description: input.Description,
    location: input.Location,
    label_ids: labelIds.filter((id) => input.Labels.some(({ EntityLabelId }) => EntityLabelId === id)),
    group_ids: groupIds,
    profile_ids: profileIds,
    includes_families: input.IncludeFamilies,
    source_language: input.SourceLanguage,
    voice_message_type: input.VoiceMessageType,
    channels: channelsOfTemplate(input),
    content: JSON.stringify(await keepFiles(tx, content)),
    modified_by: author.displayName,
    modified_at: tx.now,
  };
}

async function staleVersion(tx: AccountTx, { id, modified_by }: StoredTemplate) {
  return conflict(`${modified_by} has saved this template since you opened it.`, {
    Current: await readTemplate(tx, id),
  });
}

export async function replaceTemplate(
  tx: AccountTx,
  author: Author,
  id: number,
  input: TemplateInput,
  isAutosave: boolean,
): Promise<Template> {
  const row = await tx.selectFrom('template').selectAll().where('id', '=', id).forUpdate().executeTakeFirst();
  if (!row) throw notFound(`Template ${id}`);
  if (isAutosave && input.Version == null) throw badRequest('An autosave needs the Version.', 'Version');
  if ((input.Version ?? row.version) !== row.version) throw await staleVersion(tx, row);
  if (isAutosave && !row.is_draft)
    throw conflict('Only drafts are autosaved, and this template is finished.');

  const columns = await columnsOf(tx, author, { ...input, EventType: row.event_type }, isAutosave);
  await tx
    .updateTable('template')
    .set({ ...columns, version: row.version + 1 })
    .where('id', '=', id)
    .execute();
  // One entry stands for a run of autosaves by one person.
  if (!(isAutosave && row.is_autosaved && row.modified_by === author.displayName)) {
    const details = { name: input.Name, draft: columns.is_draft };
    await recordAudit(tx, author, { action: 'template.updated', subject: id, details });
  }
  return readTemplate(tx, id);
}

/** A form that never heard the answer to its first save tries again under the same key, and gets no second copy. */
export async function addTemplate(
  tx: AccountTx,
  author: Author,
  input: TemplateInput,
  { key, isAutosave = false }: { key?: string; isAutosave?: boolean } = {},
): Promise<Template> {
  if (key) {
    const lockName = `template:${tx.accountId}:${key}`;
    await sql`select pg_advisory_xact_lock(hashtextextended(${lockName}, 0))`.execute(tx);
    const earlier = await tx
      .selectFrom('template')
      .selectAll()
      .where('creation_key', '=', key)
      .executeTakeFirst();
    if (earlier) {
      if (isAutosave && !earlier.is_autosaved && input.Version !== earlier.version)
        throw await staleVersion(tx, earlier);
      const repeated = { ...input, Version: earlier.keyed_version };
      const saved = await replaceTemplate(tx, author, earlier.id, repeated, isAutosave);
      await tx
        .updateTable('template')
        .set({ keyed_version: saved.Version })
        .where('id', '=', saved.ID)
        .execute();
      return saved;
    }
  }
  const columns = await columnsOf(tx, author, input, isAutosave);
  const { id } = await tx
    .insertInto('template')
    .values({ ...columns, event_type: input.EventType, creation_key: key, created_by: author.displayName })
    .returning('id')
    .executeTakeFirstOrThrow();
  const details = { name: input.Name, draft: columns.is_draft };
  await recordAudit(tx, author, { action: 'template.created', subject: id, details });
  return readTemplate(tx, id);
}

/** Answers whether there was one to delete. */
export async function removeTemplate(tx: AccountTx, actor: AuditActor, id: number): Promise<boolean> {
  const details = await tx.deleteFrom('template').where('id', '=', id).returning('name').executeTakeFirst();
  if (details) await recordAudit(tx, actor, { action: 'template.deleted', subject: id, details });
  return Boolean(details);
}

/** Using a template is no change to it, so its version stays. An event is a copy, so the template may have gone. */
export async function markTemplateUsed(tx: AccountTx, id: number): Promise<void> {
  await tx.updateTable('template').set({ last_used_at: tx.now }).where('id', '=', id).execute();
}
