import type { Template, TemplateQuery } from '@hearthline/shared-api/content';
import type { MessageFile } from '@hearthline/shared-api/events';
import type { Database, Viewer } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { notFound } from '../../../core/http/refusal';
import { recordAudit } from '../../audit';
import { readDocument } from '../../documents';
import { listSisterAccounts, readAccount, readSisterRights } from '../../identity';
import { readTemplate, readTemplateDetail, searchTemplates } from './read-templates';

export const sourceAccounts = (database: Database, actor: Actor) =>
  database.acrossAccounts((tx) => listSisterAccounts(tx, actor, 'Templates:Read'));

async function rightsIn(database: Database, actor: Actor, accountId: number): Promise<Viewer> {
  const sisters = await database.acrossAccounts((tx) => readSisterRights(tx, actor, ['Templates:Read']));
  const rights = sisters.find((one) => one.accountId === accountId);
  if (!rights) throw notFound(`Account ${accountId}`);
  return rights;
}

/** Recipients, labels, the sender and the transfer number mean something only in their own account. */
function forAnotherAccount({ VoiceContent: voice, EmailContent: email, ...template }: Template): Template {
  return {
    ...template,
    GroupIds: [],
    ProfileIds: [],
    IncludeFamilies: false,
    Labels: [],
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
  const page = await database.asUser(isOwn ? actor : await rightsIn(database, actor, accountId), (tx) =>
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
  if (accountId === actor.accountId) return database.asUser(actor, (tx) => readTemplateDetail(tx, actor, id));
  const source = await rightsIn(database, actor, accountId);
  const { name: toAccount } = await database.asUser(actor, readAccount);
  return database.asUser(source, async (tx) => {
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
