import { hasPermission, paginate, type Rights } from '@hearthline/shared-api';
import type { Label, Template, TemplateDetail, TemplateQuery } from '@hearthline/shared-api/content';
import { sql } from 'kysely';
import { naturalOrder } from '../../../core/database/natural-order';
import { notFound } from '../../../core/http/refusal';
import { resolveRecipients } from '../../people';
import { readLabels } from '../labels/labels';
import type { AccountTx, StoredTemplate } from '../tables';

function toTemplate(row: StoredTemplate, labels: Label[]): Template {
  return {
    ID: row.id,
    TemplateID: row.id,
    Type: 'Template',
    Name: row.name,
    Description: row.description,
    Location: row.location,
    Labels: labels.filter(({ EntityLabelId }) => row.label_ids.includes(EntityLabelId)),
    EventType: row.event_type,
    GroupIds: row.group_ids,
    ProfileIds: row.profile_ids,
    IncludeFamilies: row.includes_families,
    IsDraft: row.is_draft,
    SourceLanguage: row.source_language,
    VoiceMessageType: row.voice_message_type,
    ...row.content,
    smsSelected: row.channels.includes('SMS'),
    voiceSelected: row.channels.includes('Voice'),
    emailSelected: row.channels.includes('Email'),
    CreatedBy: row.created_by,
    CreatedDateTimeUTC: row.created_at.toISOString(),
    ModifiedBy: row.modified_by,
    ModifiedDateTimeUTC: row.modified_at.toISOString(),
    LastUsedDateTimeUTC: row.last_used_at?.toISOString() ?? null,
    Version: row.version,
  };
}

export async function readTemplate(tx: AccountTx, id: number): Promise<Template> {
  const row = await tx.selectFrom('template').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound(`Template ${id}`);
  return toTemplate(row, await readLabels(tx));
}

export async function readTemplateDetail(tx: AccountTx, rights: Rights, id: number): Promise<TemplateDetail> {
  const template = await readTemplate(tx, id);
  const groups = await tx
    .selectFrom('published.profile_group')
    .select(['id as Id', 'name as Name'])
    .where(sql<boolean>`id = any(${template.GroupIds}::integer[])`)
    .orderBy('name')
    .execute();
  const SelectedGroups = [];
  for (const group of groups) {
    const members = await resolveRecipients(tx, { groupIds: [group.Id], profileIds: [] });
    SelectedGroups.push({ ...group, RecipientCount: members.filter((one) => !one.archiveReason).length });
  }
  const people = await resolveRecipients(tx, { groupIds: [], profileIds: template.ProfileIds });
  return {
    ...template,
    GroupIds: groups.map(({ Id }) => Id),
    ProfileIds: people.map(({ profileId }) => profileId),
    SelectedGroups,
    SelectedProfiles: (hasPermission(rights, 'Profiles:Read') ? people : []).map((one) => ({
      CustomerProfileID: one.profileId,
      Name: `${one.firstName} ${one.lastName}`,
    })),
    DeletedRecipients: template.GroupIds.length + template.ProfileIds.length - groups.length - people.length,
  };
}

function matching(field: TemplateQuery['filterType'], text: string) {
  const holds = (column: string) => sql`strpos(lower(${sql.ref(column)}), lower(${text})) > 0`;
  const ways = {
    Name: holds('template.name'),
    Description: holds('template.description'),
    Label: sql`exists (select from label where label.id = any(template.label_ids) and ${holds('label.name')})`,
    ID: sql`template.id::text = ${text}`,
  };
  if (!text) return sql<boolean>`true`;
  return sql<boolean>`(${field === 'All' ? sql.join(Object.values(ways), sql` or `) : ways[field]})`;
}

const ORDER = {
  Name: naturalOrder('name'),
  Description: sql`description collate "und-x-icu"`,
  ID: sql`id`,
  ModifiedDateTimeUTC: sql`modified_at`,
  LastUsedDateTimeUTC: sql`coalesce(last_used_at, '-infinity')`,
};

export async function searchTemplates(tx: AccountTx, query: TemplateQuery) {
  const found = tx
    .selectFrom('template')
    .where('is_draft', '=', query.isDraft)
    .where('event_type', '=', query.eventType)
    .where(matching(query.filterType, query.filterValue))
    .where(matching('All', query.search));
  const { total } = await found.select(sql<number>`count(*)::integer`.as('total')).executeTakeFirstOrThrow();
  const rows = await found
    .selectAll()
    .orderBy(ORDER[query.sortField], query.sortDirection)
    .orderBy('id')
    .limit(query.perpage)
    .offset((query.page - 1) * query.perpage)
    .execute();
  const labels = await readLabels(tx);
  return { Data: rows.map((row) => toTemplate(row, labels)), Pagination: paginate(query, total) };
}

/** The names of the finished templates that are addressed to any of these groups. */
export async function templatesFor(tx: AccountTx, groupIds: number[]): Promise<string[]> {
  const templates = await tx
    .selectFrom('template')
    .select('name')
    .where('is_draft', '=', false)
    .where(sql<boolean>`group_ids && ${groupIds}::integer[]`)
    .orderBy('name')
    .execute();
  return templates.map(({ name }) => name);
}
