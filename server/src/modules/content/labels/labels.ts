import {
  createLabels,
  deleteLabel,
  type Label,
  listLabels,
  renameLabel,
} from '@hearthline/shared-api/content';
import { naturalOrder } from '../../../core/database/natural-order';
import { foldText } from '../../../core/fold-text';
import { badRequest, conflict, notFound } from '../../../core/http/refusal';
import { route, type Route } from '../../../core/http/route';
import { type AuditActor, recordAudit } from '../../audit';
import { MAY_PREVIEW, MAY_WRITE } from '../may-write';
import type { AccountTx } from '../tables';

const AS_LABEL = ['id as EntityLabelId', 'name as Name'] as const;
const taken = (name: string) => conflict(`There is already a label named "${name}".`);

export function readLabels(tx: AccountTx): Promise<Label[]> {
  return tx.selectFrom('label').select(AS_LABEL).orderBy(naturalOrder('name')).execute();
}

export async function addLabel(tx: AccountTx, actor: AuditActor, name: string): Promise<Label> {
  const label = await tx
    .insertInto('label')
    .values({ name })
    .onConflict((clash) => clash.doNothing())
    .returning(AS_LABEL)
    .executeTakeFirst();
  if (!label) throw taken(name);
  await recordAudit(tx, actor, { action: 'label.created', subject: label.EntityLabelId, details: { name } });
  return label;
}

async function rename(tx: AccountTx, actor: AuditActor, id: number, name: string): Promise<Label> {
  const labels = await readLabels(tx);
  const before = labels.find(({ EntityLabelId }) => EntityLabelId === id);
  if (!before) throw notFound(`Label ${id}`);
  if (before.Name === name) throw badRequest('The new name must differ from the old one.', 'Name');
  if (labels.some((other) => other !== before && other.Name.toLowerCase() === name.toLowerCase()))
    throw taken(name);
  await tx.updateTable('label').set({ name }).where('id', '=', id).execute();
  const details = { name: { from: before.Name, to: name } };
  await recordAudit(tx, actor, { action: 'label.renamed', subject: id, details });
  return { EntityLabelId: id, Name: name };
}

/** Whatever carries labels reads them by id, and passes over those that are gone. */
async function remove(tx: AccountTx, actor: AuditActor, id: number): Promise<void> {
  const details = await tx.deleteFrom('label').where('id', '=', id).returning('name').executeTakeFirst();
  if (!details) throw notFound(`Label ${id}`);
  await recordAudit(tx, actor, { action: 'label.deleted', subject: id, details });
}

export const labelRoutes: Route[] = [
  route(listLabels, MAY_PREVIEW, async ({ tx, query }) =>
    (await readLabels(tx)).filter(({ Name }) => foldText(Name).includes(foldText(query.filterLabel))),
  ),
  route(createLabels, MAY_WRITE, async ({ tx, actor, body }) => {
    const labels = [];
    for (const { Name } of body) labels.push(await addLabel(tx, actor, Name));
    return labels;
  }),
  route(renameLabel, { permission: 'Templates:Update' }, ({ tx, actor, params, body }) =>
    rename(tx, actor, params.id, body.Name),
  ),
  route(deleteLabel, { permission: 'Templates:Delete' }, ({ tx, actor, params }) =>
    remove(tx, actor, params.id),
  ),
];
