import type { AccountTx } from '../../core/database/database';
import { badRequest } from '../../core/http/refusal';
import { listCustomFields } from '../identity';

type Values = Record<string, string>;

/** Custom values are stored by their field's id, and travel by its name. */
export async function readCustomFieldNames(tx: AccountTx) {
  const fields = await listCustomFields(tx);

  function idOf(name: string): string {
    const field = fields.find(({ FieldName }) => FieldName.toLowerCase() === name.trim().toLowerCase());
    if (!field)
      throw badRequest(`This account has no custom field called ${name.slice(0, 60)}.`, 'CustomFields');
    return String(field.Id);
  }

  return {
    fields,
    idOf,
    byName: (stored: Values): Values =>
      Object.fromEntries(fields.map(({ Id, FieldName }) => [FieldName, stored[Id] ?? ''])),
    byId: (given: Values): Values =>
      Object.fromEntries(
        Object.entries(given)
          .filter(([, value]) => value)
          .map(([name, value]) => [idOf(name), value]),
      ),
  };
}
export type CustomFieldNames = Awaited<ReturnType<typeof readCustomFieldNames>>;
