import { CustomFieldList } from '@hearthline/shared-api';
import * as v from 'valibot';
import type { AccountTx } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { Refusal } from '../../../core/http/refusal';
import { addCustomFields } from '../../identity';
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

/** Makes the fields, and files the plan's values under their ids. */
export async function makeNewCustomFields(tx: AccountTx, actor: Actor, { result, profiles }: ImportPlan) {
  if (result.NewCustomFields.length === 0) return;
  const fields = await addCustomFields(tx, actor, result.NewCustomFields);
  const ids = new Map(fields.map(({ Id, FieldName }) => [newCustomKey(FieldName), Id]));
  for (const profile of profiles)
    profile.customValues = Object.fromEntries(
      Object.entries(profile.customValues).map(([key, value]) => [ids.get(key) ?? key, value]),
    );
}
