import { FEATURES, toBase64 } from '@hearthline/shared-api';
import { getUserInfo, type TokenClaims, type UserInfo } from '@hearthline/shared-api/identity';
import { adoptToken } from '@hearthline/shared-auth';
import type { FakeApi } from './fake-api';

export interface TestUser {
  /** With neither roles nor permissions, the user is an Admin. */
  roles?: string[];
  permissions?: string[];
  /** All of them, unless given. */
  features?: readonly string[];
  timeZone?: string;
  /** Replaces parts of the account's information, such as its custom fields. */
  info?: Partial<UserInfo>;
}

export async function signInAs(api: FakeApi, user: TestUser): Promise<void> {
  const {
    permissions,
    roles = permissions ? [] : ['Admin'],
    features = FEATURES,
    timeZone = 'America/New_York',
  } = user;
  const now = Math.floor(Date.now() / 1000);
  const claims: TokenClaims = {
    email: 'dana@maple.example',
    unique_name: 'dana@maple.example',
    FirstName: 'Dana',
    LastName: 'Reyes',
    nameid: '1',
    VF_UserID: '1',
    LoginUserId: '1',
    role: roles,
    permissions,
    StartPath: '/calendar',
    AccountId: 1,
    ActiveAccountName: 'Maple Court',
    AccountTimezone: timeZone,
    sid: 'test',
    rev: '1',
    nbf: now,
    iat: now,
    exp: now + 1800,
  };
  api.on(getUserInfo, {
    AccountDetail: {
      AccountID: 1,
      CommunityName: 'Maple Court',
      ShortName: '',
      PhoneNumber: '2025550100',
      CaremergeFacilityID: 0,
      IconUsersOnly: false,
      EnabledFeatures: [...features],
      UserTypeMappings: { Member: 'Senior', Family: 'Family', Staff: 'Staff' },
      InputLanguageDefaultValue: 'English',
      AllowInputLanguageSelection: false,
    },
    ComplianceDates: [],
    LifeDates: ['Birthday', 'Anniversary'].map((DisplayName, index) => ({
      DisplayName,
      Value: `LifeDate${index + 1}`,
    })),
    ProfileColumnsSetting: null,
    AccountIntegrations: [],
    CustomFields: [],
    RecordingStudioNumber: '',
    Languages: ['English', 'Spanish'].map((name) => ({ DisplayName: name, Value: name })),
    SenderDisplayName: 'Maple Court',
    SenderEmailAddress: 'news@maple.example',
    ReplyToEmailAddress: 'desk@maple.example',
    ...user.info,
  });
  await adoptToken(`unsigned.${toBase64(JSON.stringify(claims))}.unsigned`);
}
