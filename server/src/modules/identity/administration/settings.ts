import { FEATURES, LANGUAGES } from '@hearthline/shared-api';
import type { AccountSettings } from '@hearthline/shared-api/administration';
import moment from 'moment-timezone';
import { badRequest } from '../../../core/http/refusal';
import { type AuditActor, recordAudit } from '../../audit';
import { type Account, type IdentityPorts, readAccount, typeLabelsOf } from '../accounts';
import { assertCurrent, changesBetween } from './edits';
import type { AccountTx } from '../tables';

/** The zone's name as the time zone database spells it. */
export function knownTimeZone(name: string): string {
  const zone = moment.tz.names().find((known) => known.toLowerCase() === name.toLowerCase());
  if (!zone) throw badRequest(`${name} is not a time zone. Give one such as America/Chicago.`, 'TimeZone');
  return zone;
}

export function settingsOf(account: Account): AccountSettings {
  return {
    CommunityName: account.community_name,
    ShortName: account.short_name,
    TimeZone: account.time_zone,
    UserTypeMappings: typeLabelsOf(account),
    SenderDisplayName: account.sender_display_name,
    SenderEmailAddress: account.sender_email,
    ReplyToEmailAddress: account.reply_to_email,
    Languages: account.languages ?? [...LANGUAGES],
    InputLanguageDefaultValue: account.input_language,
    AllowInputLanguageSelection: account.allows_input_language,
    EnabledFeatures: FEATURES.filter((feature) => account.features.includes(feature)),
    RequiresMfa: account.requires_mfa,
    ComplianceDateLabels: account.compliance_labels,
    LifeDateLabels: account.life_date_labels,
    Version: account.version,
  };
}

/** Two saves of one account take turns, so that the second sees the first one's version. */
export async function lockAccount(tx: AccountTx): Promise<Account> {
  await tx.selectFrom('account').select('id').forNoKeyUpdate().execute();
  return readAccount(tx);
}

/** Raises the account's version, by which open pages learn that its settings have changed. */
export async function touchAccount(tx: AccountTx): Promise<void> {
  await tx
    .updateTable('account')
    .set((row) => ({ name: row.ref('name') }))
    .execute();
}

export async function saveSettings(
  tx: AccountTx,
  ports: IdentityPorts,
  actor: AuditActor,
  given: Partial<AccountSettings>,
): Promise<AccountSettings> {
  const before = settingsOf(await lockAccount(tx));
  assertCurrent('these settings', given, before);
  const after = { ...before, ...given, TimeZone: knownTimeZone(given.TimeZone ?? before.TimeZone) };
  const details = changesBetween(before, after);
  if (Object.keys(details).length === 0) return before;

  await tx
    .updateTable('account')
    .set({
      community_name: after.CommunityName,
      short_name: after.ShortName,
      time_zone: after.TimeZone,
      type_labels: JSON.stringify(after.UserTypeMappings),
      sender_display_name: after.SenderDisplayName,
      sender_email: after.SenderEmailAddress,
      reply_to_email: after.ReplyToEmailAddress,
      languages: after.Languages,
      input_language: after.InputLanguageDefaultValue,
      allows_input_language: after.AllowInputLanguageSelection,
      features: after.EnabledFeatures,
      requires_mfa: after.RequiresMfa,
      compliance_labels: after.ComplianceDateLabels,
      life_date_labels: after.LifeDateLabels,
    })
    .execute();
  if (after.TimeZone !== before.TimeZone) await ports.onTimeZoneChanged(tx, before.TimeZone, after.TimeZone);
  await recordAudit(tx, actor, { action: 'account.updated', subject: tx.accountId, details });
  return settingsOf(await readAccount(tx));
}
