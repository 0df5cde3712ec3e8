import type { MessageFile, Template, TemplateQuery } from '@hearthline/shared-api';
import type { Database } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { notFound } from '../../../core/http/refusal';
import { recordAudit } from '../../audit';
import { readDocument } from '../../documents';
import { listSisterAccounts, readAccount } from '../../identity';
import { readTemplate, readTemplateDetail, searchTemplates } from './read-templates';

export const sourceAccounts = (database: Database, actor: Actor) =>
  database.acrossAccounts((tx) => listSisterAccounts(tx, actor, 'Templates:Read'));

async function assertReadable(database: Database, actor: Actor, accountId: number): Promise<void> {
  if (!(await sourceAccounts(database, actor)).some(({ Id }) => Id === accountId))
    throw notFound(`Account ${accountId}`);
}

/** Recipients, labels, the sender and the transfer number mean something only in their own account. */
function forAnotherAccount({ VoiceContent: voice, EmailContent: email, ...template }: Template): Template {
  return {
    ...template,
    ...{ GroupIds: [], ProfileIds: [], IncludeFamilies: false, Labels: [] },
    VoiceContent: voice && { ...voice, TransferToPhoneNumber: null },
    EmailContent: email && { ...email, Display: '', From: '', ReplyTo: '' },
  };
}

export async function templatesOfAccount(
  database: Database,
  actor: Actor,
  accountId: number,
  query: Pick<TemplateQuery, 'filterType' | 'filterValue' | 'page' | 'perpage'>,
) {
  const isOwn = accountId === actor.accountId;
  if (!isOwn) await assertReadable(database, actor, accountId);
  const page = await database.asAccount(accountId, (tx) =>
    searchTemplates(tx, {
      ...query,
      search: '',
      isDraft: false,
      eventType: 'Announcements',
      sortField: 'Name',
      sortDirection: 'asc',
    }),
  );
  return isOwn ? page : { ...page, Data: page.Data.map(forAnotherAccount) };
}

/** Another account's files come with their data, so that saving the copy stores them anew. */
export async function templateToCopy(database: Database, actor: Actor, accountId: number, id: number) {
  if (accountId === actor.accountId)
    return database.asAccount(accountId, (tx) => readTemplateDetail(tx, actor, id));
  await assertReadable(database, actor, accountId);
  const { name: toAccount } = await database.asUser(actor, readAccount);
  return database.asAccount(accountId, async (tx) => {
    const template = forAnotherAccount(await readTemplate(tx, id));
    const files: MessageFile[] = [...(template.EmailContent?.Attachments ?? [])];
    if (template.VoiceContent?.VoiceRecording) files.push(template.VoiceContent.VoiceRecording);
    for (const file of files) {
      const { data } = await readDocument(tx, file.DocumentId, 'attachment', 'recording');
      Object.assign(file, { Data: data.toString('base64'), DocumentId: 0, DownloadUrl: '' });
    }
    const details = { name: template.Name, toAccount };
    await recordAudit(tx, actor, { action: 'template.copied', subject: id, details });
    return template;
  });
}
