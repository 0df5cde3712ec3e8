import { USER_TYPES } from '@hearthline/shared-api';
import { PROFILE_LAYOUT_SETTING } from '@hearthline/shared-api/administration';
import type { UserInfo } from '@hearthline/shared-api/identity';
import { readAccount } from '../accounts';
import { listCustomFields } from './custom-fields';
import { readNamedSetting } from './named-settings';
import { settingsOf } from './settings';
import type { AccountTx } from '../tables';

const labeled = (field: string, labels: string[]) =>
  labels
    .map((DisplayName, index) => ({ DisplayName, Value: `${field}${index + 1}` }))
    .filter(({ DisplayName }) => DisplayName);

export async function readUserInfo(tx: AccountTx): Promise<UserInfo> {
  const account = await readAccount(tx);
  const settings = settingsOf(account);
  const studio = await tx
    .selectFrom('phone_line')
    .select('number')
    .where('purpose', '=', 'studio')
    .executeTakeFirst();
  const isSynced = account.partner_facility_id > 0 && account.features.includes('caremerge-profile-sync');
  return {
    AccountDetail: {
      AccountID: account.id,
      CommunityName: settings.CommunityName,
      ShortName: account.short_name,
      PhoneNumber: account.phone_number ?? '',
      CaremergeFacilityID: account.partner_facility_id,
      IconUsersOnly: account.icon_users_only,
      EnabledFeatures: account.features,
      UserTypeMappings: settings.UserTypeMappings,
      InputLanguageDefaultValue: settings.InputLanguageDefaultValue,
      AllowInputLanguageSelection: settings.AllowInputLanguageSelection,
    },
    ComplianceDates: labeled('ComplianceDate', settings.ComplianceDateLabels),
    LifeDates: labeled('LifeDate', settings.LifeDateLabels),
    ProfileColumnsSetting: (await readNamedSetting(tx, PROFILE_LAYOUT_SETTING)).SettingValue,
    AccountIntegrations: isSynced
      ? USER_TYPES.map((UserType) => ({ UserType, IntegrationPartner: 'Caremerge' }))
      : [],
    CustomFields: await listCustomFields(tx),
    RecordingStudioNumber: studio?.number ?? '',
    Languages: settings.Languages.map((language) => ({ DisplayName: language, Value: language })),
    IconRedirectUrl: (account.features.includes('icon-redirect') && account.icon_redirect_url) || undefined,
    SenderDisplayName: settings.SenderDisplayName,
    SenderEmailAddress: settings.SenderEmailAddress,
    ReplyToEmailAddress: settings.ReplyToEmailAddress,
  };
}
