import { sql } from 'kysely';
import type { Tx } from '../../../core/database/database';
import { conflict, notFound } from '../../../core/http/refusal';
import { type AuditActor, recordAudit } from '../../audit';
import { createOrganization } from '../accounts';

/** Two of one name could not be told apart in the account switcher or a list. */
export async function assertNameIsFree(
  tx: Tx,
  table: 'account' | 'organization',
  name: string,
  ownId = 0,
): Promise<void> {
  const taken = await tx
    .selectFrom(table)
    .select('id')
    .where(sql<boolean>`lower(name) = lower(${name})`)
    .where('id', '!=', ownId)
    .executeTakeFirst();
  const message = `There is an ${table} named ${name} already.`;
  if (taken) throw conflict(message, { ModelState: { Name: [message] } });
}

export async function organizationName(tx: Tx, id: number | null): Promise<string | null> {
  if (id === null) return null;
  const organization = await tx
    .selectFrom('organization')
    .select('name')
    .where('id', '=', id)
    .executeTakeFirst();
  if (!organization) throw notFound(`Organization ${id}`);
  return organization.name;
}

export async function foundOrganization(tx: Tx, actor: AuditActor, name: string): Promise<number> {
  await assertNameIsFree(tx, 'organization', name);
  const id = await createOrganization(tx, name);
  await recordAudit(tx, actor, { action: 'organization.created', subject: id, details: { name } });
  return id;
}

export async function setOrganizationName(
  tx: Tx,
  actor: AuditActor,
  id: number,
  name: string,
): Promise<void> {
  const from = await organizationName(tx, id);
  await assertNameIsFree(tx, 'organization', name, id);
  await tx.updateTable('organization').set({ name }).where('id', '=', id).execute();
  await recordAudit(tx, actor, {
    action: 'organization.renamed',
    subject: id,
    details: { Name: { from, to: name } },
  });
}

export async function dissolveOrganization(tx: Tx, actor: AuditActor, id: number): Promise<void> {
  const name = await organizationName(tx, id);
  if (await tx.selectFrom('account').select('id').where('organization_id', '=', id).executeTakeFirst())
    throw conflict(`${name} still has accounts. Move them out first.`);
  await tx.deleteFrom('organization').where('id', '=', id).execute();
  await recordAudit(tx, actor, { action: 'organization.deleted', subject: id, details: { name } });
}
