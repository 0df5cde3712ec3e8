import * as v from 'valibot';
import { defineCall } from '../call';

export const UserInfo = v.object({
  AccountDetail: v.object({
    AccountID: v.number(),
    CommunityName: v.string(),
    /** The account's own number, as ten digits, or empty when it has none. */
    PhoneNumber: v.string(),
    /** The account's id at the care-management partner, or 0. */
    CaremergeFacilityID: v.number(),
    IconUsersOnly: v.boolean(),
    EnabledFeatures: v.array(v.string()),
    UserTypeMappings: v.object({ Member: v.string(), Family: v.string(), Staff: v.string() }),
  }),
  Languages: v.array(v.object({ DisplayName: v.string(), Value: v.string() })),
  SenderDisplayName: v.string(),
  SenderEmailAddress: v.string(),
  ReplyToEmailAddress: v.string(),
});
export type UserInfo = v.InferOutput<typeof UserInfo>;

export const getUserInfo = defineCall({
  method: 'GET',
  path: '/api/v2/user/info',
  summary: 'The account that the user is working in, with its features and defaults.',
  response: UserInfo,
});
