import {
  MAX_NAMED_SETTINGS,
  type NamedSetting,
  PROFILE_LAYOUT_SETTING,
} from '@hearthline/shared-api/administration';
import { badRequest } from '../../../core/http/refusal';
import { type AuditActor, recordAudit } from '../../audit';
import { lockAccount, touchAccount } from './settings';
import type { AccountTx } from '../tables';

export async function readNamedSetting(tx: AccountTx, name: string): Promise<NamedSetting> {
  const setting = tx.selectFrom('account_setting').select('value').where('name', '=', name);
  return { SettingName: name, SettingValue: (await setting.executeTakeFirst())?.value ?? null };
}

function isJsonObject(text: string): boolean {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null && !Array.isArray(value);
  } catch {
    return false;
  }
}

export async function storeNamedSetting(
  tx: AccountTx,
  actor: AuditActor,
  name: string,
  { SettingName, SettingValue: value }: { SettingName?: string | null; SettingValue: string | null },
): Promise<NamedSetting> {
  if (SettingName && SettingName !== name)
    throw badRequest('SettingName must be the name in the address.', 'SettingName');
  // Every user's profile list parses it.
  if (name === PROFILE_LAYOUT_SETTING && value !== null && !isJsonObject(value))
    throw badRequest(
      'The layout must be JSON text with profileColumnOrder and profileDisplayedColumns.',
      'SettingValue',
    );

  await lockAccount(tx);
  await tx.deleteFrom('account_setting').where('name', '=', name).execute();
  if (value !== null) {
    const others = await tx.selectFrom('account_setting').select('name').execute();
    if (others.length >= MAX_NAMED_SETTINGS)
      throw badRequest(`An account can have ${MAX_NAMED_SETTINGS} named settings. Unset one first.`);
    await tx.insertInto('account_setting').values({ name, value }).execute();
  }
  if (name === PROFILE_LAYOUT_SETTING) await touchAccount(tx);
  await recordAudit(tx, actor, { action: value === null ? 'setting.unset' : 'setting.saved', subject: name });
  return { SettingName: name, SettingValue: value };
}
