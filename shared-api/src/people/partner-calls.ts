import * as v from 'valibot';
import { defineCall } from '../call';
import { flag, id, oneOf, optionalText, requiredText } from '../fields';
import { pageQuery, Pagination } from '../pagination';
import { GROUP_NAME_LENGTH, GROUP_NAME_TOO_LONG } from './group';
import { Profile, ProfileDetails, Relationship } from './profile';
import { parseUserType } from './profile-fields';

export const PROFILE_SYNC_FEATURE = 'caremerge-profile-sync';

export const listTenantAccounts = defineCall({
  method: 'GET',
  path: '/api/v2/caremerge/tenant/accounts',
  summary: "The organization's other accounts in which the caller may read profiles.",
  response: v.array(v.object({ Id: v.number(), Name: v.string() })),
});

const userType = (name: string) =>
  v.optional(
    v.pipe(
      v.string(`${name} must be given once`),
      v.transform((given) => parseUserType(given) ?? (given || 'All')),
      oneOf(name, ['All', 'Member', 'Family', 'Staff']),
    ),
    'All',
  );

const TenantProfileQuery = v.object({
  /** Leaves out those who have been added to this account already. */
  excludeSharedProfiles: v.optional(flag('excludeSharedProfiles'), false),
  userFilterType: userType('userFilterType'),
  excludeUserFilterType: userType('excludeUserFilterType'),
  searchValue: optionalText('searchValue', 200),
  ...pageQuery(50),
});
export type TenantProfileQuery = v.InferOutput<typeof TenantProfileQuery>;

export const listTenantProfiles = defineCall({
  method: 'GET',
  path: '/api/v2/caremerge/tenant/account/:id/profiles',
  summary: "Another account's family and staff. Its residents are never listed.",
  params: v.object({ id: id('id') }),
  query: TenantProfileQuery,
  response: v.object({ Profiles: v.array(Profile), Pagination }),
});

export const copyTenantProfile = defineCall({
  method: 'POST',
  path: '/api/v2/caremerge/tenant/account/:accountId/copy-profile/:profileId',
  summary: 'Copy a relative or a member of staff from another account into this one.',
  params: v.object({ accountId: id('accountId'), profileId: v.string() }),
  response: Profile,
});

const partnerId = (name: string) =>
  v.pipe(
    v.union([v.string(), v.number()], `${name} is required`),
    v.transform(String),
    requiredText(`${name} is required`, 100, `${name} must not exceed 100 characters`),
  );

const list = <Item extends v.GenericSchema>(name: string, item: Item, max: number) =>
  v.optional(
    v.pipe(v.array(item, `${name} must be a list`), v.maxLength(max, `Send at most ${max} ${name} at once`)),
  );

const SyncedProfile = v.pipe(
  // The fields are checked once they are laid over what is stored, so that an absent one stays.
  v.looseObject({
    CaremergeUserId: partnerId('CaremergeUserId'),
    ArchiveReason: v.nullish(oneOf('ArchiveReason', ['MovedOut', 'Deceased'])),
    Relatives: list(
      'Relatives',
      v.object({
        CaremergeUserId: partnerId('CaremergeUserId'),
        Relationship: Relationship.entries.Relationship,
      }),
      100,
    ),
  }),
  v.description(`Also takes any of ${Object.keys(ProfileDetails.entries).join(', ')}.`),
);
export type SyncedProfile = v.InferOutput<typeof SyncedProfile>;

const SyncedGroup = v.object({
  CaremergeGroupId: partnerId('CaremergeGroupId'),
  Name: requiredText('Name is required', GROUP_NAME_LENGTH, GROUP_NAME_TOO_LONG),
  CaremergeCategoryId: v.nullish(id('CaremergeCategoryId'), null),
  ProgramLevelId: v.nullish(id('ProgramLevelId'), null),
  ServiceLevelId: v.nullish(id('ServiceLevelId'), null),
  /** All of its members, by CaremergeUserId. */
  Members: list('Members', partnerId('A member'), 10_000),
});
export type SyncedGroup = v.InferOutput<typeof SyncedGroup>;

const PartnerSync = v.object({
  Profiles: list('Profiles', SyncedProfile, 1000),
  Categories: list(
    'Categories',
    v.object({
      CaremergeCategoryId: v.pipe(
        id('CaremergeCategoryId'),
        v.minValue(1, 'CaremergeCategoryId must be above 0'),
      ),
      CategoryName: requiredText(
        'CategoryName is required',
        100,
        'CategoryName must not exceed 100 characters',
      ),
    }),
    200,
  ),
  Groups: list('Groups', SyncedGroup, 200),
});
export type PartnerSync = v.InferOutput<typeof PartnerSync>;

export const syncFromPartner = defineCall({
  method: 'POST',
  path: '/api/v2/caremerge/sync',
  summary:
    "Create or update the partner's profiles, categories and groups: all of them or none. It takes an API key.",
  body: PartnerSync,
  response: v.object({
    Created: v.number(),
    Updated: v.number(),
    Unchanged: v.number(),
    Categories: v.number(),
    Groups: v.number(),
  }),
});
