import { sql } from 'kysely';
import { conflict, fieldConflict, notFound } from '../../../core/http/refusal';
import { type AuditActor, recordAudit } from '../../audit';
import { createOrganization } from '../accounts';
import type { Tx } from '../tables';

/** Two of one name could not be told apart in the account switcher or a list. */
export async function assertNameIsFree(tx: Tx, table: 'account' | 'organization', name: string, ownId = 0) {
  const taken = await tx
    .selectFrom(table)
    .select('id')
    .where(sql<boolean>`lower(name) = lower(${name})`)
    .where('id', '!=', ownId)
    .executeTakeFirst();
  if (taken) throw fieldConflict(`There is an ${table} named ${name} already.`, 'Name');
}

export async function organizationName(tx: Tx, id: number | null): Promise<string | null> {
  if (id === null) return null;
  const organization = tx.selectFrom('organization').select('name').where('id', '=', id);
  return (await organization.executeTakeFirstOrThrow(() => notFound(`Organization ${id}`))).name;
}

export async function addOrganization(tx: Tx, actor: AuditActor, name: string) {
  await assertNameIsFree(tx, 'organization', name);
  const id = await createOrganization(tx, name);
  await recordAudit(tx, actor, { action: 'organization.created', subject: id, details: { name } });
  return { Id: id };
}

export async function renameOrganization(tx: Tx, actor: AuditActor, id: number, name: string) {
  const from = await organizationName(tx, id);
  await assertNameIsFree(tx, 'organization', name, id);
  await tx.updateTable('organization').set({ name }).where('id', '=', id).execute();
  const details = { Name: { from, to: name } };
  await recordAudit(tx, actor, { action: 'organization.renamed', subject: id, details });
}

export async function deleteOrganization(tx: Tx, actor: AuditActor, id: number): Promise<void> {
  const name = await organizationName(tx, id);
  if (await tx.selectFrom('account').select('id').where('organization_id', '=', id).executeTakeFirst())
    throw conflict(`${name} still has accounts. Move them out first.`);
  await tx.deleteFrom('organization').where('id', '=', id).execute();
  await recordAudit(tx, actor, { action: 'organization.deleted', subject: id, details: { name } });
}
