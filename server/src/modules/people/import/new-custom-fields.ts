import { CustomFieldList } from '@hearthline/shared-api/administration';
import * as v from 'valibot';
import type { AccountTx } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { conflict, Refusal } from '../../../core/http/refusal';
import { eachPaced } from '../../../core/paced';
import { addCustomFields, listCustomFields, reserveCustomFieldIds } from '../../identity';
import type { ImportPlan } from './import-plan';
import type { Roster } from './read-roster';
import { newCustomKey } from './read-row';

/** The columns that become custom fields obey the rules of the settings page. */
export function checkNewCustomFields({ table, catalog, newCustomFields }: Roster): void {
  const added = newCustomFields.map((FieldName) => ({ FieldName }));
  if (added.length === 0) return;
  const [issue] =
    v.safeParse(CustomFieldList.entries.Fields, [...catalog.words.customFields, ...added]).issues ?? [];
  if (issue)
    throw new Refusal(400, `A column cannot become a custom field: ${issue.message}.`, {
      Layout: table.layout,
    });
}

/** Files the plan's values under the ids that its new fields will have, and answers the function that makes those. */
export async function reserveCustomFields(tx: AccountTx, actor: Actor, { result, profiles }: ImportPlan) {
  const names = result.NewCustomFields;
  if (names.length === 0) return async () => {};
  const idsByName = await reserveCustomFieldIds(tx, names);
  for (const { Id, FieldName } of await listCustomFields(tx))
    if (idsByName.has(FieldName)) idsByName.set(FieldName, Id);
  const ids = new Map([...idsByName].map(([name, id]) => [newCustomKey(name), id]));
  await eachPaced(profiles, (profile) => {
    profile.customValues = Object.fromEntries(
      Object.entries(profile.customValues).map(([key, value]) => [ids.get(key) ?? key, value]),
    );
  });

  return async (last: AccountTx) => {
    const fields = await addCustomFields(last, actor, names, idsByName);
    if (fields.some(({ Id, FieldName }) => (idsByName.get(FieldName) ?? Id) !== Id))
      throw conflict('Someone else added a custom field of this file meanwhile. Import it again.');
  };
}
