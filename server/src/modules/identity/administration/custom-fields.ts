import type { CustomFieldList } from '@hearthline/shared-api/administration';
import { sql } from 'kysely';
import { badRequest, notFound } from '../../../core/http/refusal';
import { type AuditActor, recordAudit } from '../../audit';
import { type IdentityPorts, readAccount } from '../accounts';
import { assertCurrent } from './edits';
import { lockAccount, touchAccount } from './settings';
import type { AccountTx } from '../tables';

type Field = CustomFieldList['Fields'][number];
type StoredField = { Id: number; FieldName: string };

export function listCustomFields(tx: AccountTx): Promise<StoredField[]> {
  return tx
    .selectFrom('custom_field')
    .select(['id as Id', 'name as FieldName'])
    .orderBy('position')
    .execute();
}

export async function readCustomFields(tx: AccountTx) {
  const { version } = await readAccount(tx);
  return { Fields: await listCustomFields(tx), Version: version };
}

/** The caller has locked the account, and has read `before` since. */
async function storeCustomFields(
  tx: AccountTx,
  actor: AuditActor,
  before: StoredField[],
  after: Field[],
  reservedIds?: Map<string, number>,
) {
  for (const { Id } of before) {
    if (!after.some((field) => field.Id === Id))
      await tx.deleteFrom('custom_field').where('id', '=', Id).execute();
  }
  for (const [position, { Id, FieldName: name }] of after.entries()) {
    if (Id == null)
      await tx
        .insertInto('custom_field')
        .values({ id: reservedIds?.get(name), name, position })
        .execute();
    else if (!before.some((field) => field.Id === Id)) throw notFound(`Custom field ${Id}`);
    else await tx.updateTable('custom_field').set({ name, position }).where('id', '=', Id).execute();
  }
  await touchAccount(tx);
  const names = (fields: Field[]) => fields.map(({ FieldName }) => FieldName);
  const details = { CustomFields: { from: names(before), to: names(after) } };
  await recordAudit(tx, actor, { action: 'account.customFieldsChanged', subject: tx.accountId, details });
}

/** A message holds a field by its name, so one that is scheduled would go out with a gap after a renaming. */
export async function saveCustomFields(
  tx: AccountTx,
  ports: IdentityPorts,
  actor: AuditActor,
  given: CustomFieldList,
): Promise<CustomFieldList> {
  await lockAccount(tx);
  const before = await readCustomFields(tx);
  assertCurrent("this account's settings", given, before);
  await storeCustomFields(tx, actor, before.Fields, given.Fields);
  const saved = await readCustomFields(tx);
  for (const { Id, FieldName } of before.Fields) {
    if (!saved.Fields.some((field) => field.Id === Id && field.FieldName !== FieldName)) continue;
    const [first, ...more] = await ports.unsentEventsMerging(tx, FieldName);
    if (first === undefined) continue;
    const events = `"${first}"${more.length > 0 ? ` and ${more.length} more` : ''}`;
    throw badRequest(
      `${FieldName} is a merge field in ${events}, still to be sent. Take it out there before you rename it.`,
    );
  }
  return saved;
}

/** By name, the ids that `addCustomFields` can give these fields later. */
export async function reserveCustomFieldIds(tx: AccountTx, names: string[]): Promise<Map<string, number>> {
  const { rows } = await sql<{ name: string; id: number }>`
    select name, nextval('custom_field_id_seq') as id from unnest(${names}::text[]) name`.execute(tx);
  return new Map(rows.map(({ name, id }) => [name, id]));
}

/** Adds those of the names that the account lacks, and answers all its fields. */
export async function addCustomFields(
  tx: AccountTx,
  actor: AuditActor,
  names: string[],
  reservedIds?: Map<string, number>,
) {
  await lockAccount(tx);
  const fields = await listCustomFields(tx);
  const added = names.filter((name) => !fields.some(({ FieldName }) => FieldName === name));
  await storeCustomFields(
    tx,
    actor,
    fields,
    [...fields, ...added.map((FieldName) => ({ FieldName }))],
    reservedIds,
  );
  return listCustomFields(tx);
}
