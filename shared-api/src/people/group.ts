import * as v from 'valibot';
import { id, optionalText, requiredText, wholeNumber } from '../fields';
import { GroupIdList } from './profile';

export const GROUP_TYPE = { builtIn: 0, madeByStaff: 1, activityRoster: 2 } as const;

/** Every account has these. Their members follow from each profile's type; Master holds everyone. */
export const BUILT_IN_GROUPS = [
  { name: 'Master', description: 'Everyone', userType: null },
  { name: 'Seniors', description: 'Every resident', userType: 'Member' },
  { name: 'Staff', description: 'Every member of staff', userType: 'Staff' },
  { name: 'Family', description: 'Every relative', userType: 'Family' },
] as const;

export const GROUP_NAME_LENGTH = 50;
export const GROUP_NAME_TOO_LONG = 'Group name must not exceed 50 characters';
export const GROUP_DESCRIPTION_LENGTH = 450;

/** The feature that lists an account's groups by the partner's categories, in place of sub-groups. */
export const CATEGORY_FEATURE = 'caremerge-integration';

export const Group = v.object({
  Id: v.number(),
  Name: v.string(),
  Description: v.string(),
  /** One of `GROUP_TYPE`. */
  GroupType: v.number(),
  ParentGroupID: v.nullable(v.number()),
  /** Built in, or kept by the partner. */
  IsReadonly: v.boolean(),
  /** The group's own members. */
  ProfileCount: v.number(),
  /** The people who belong only through a sub-group. A send reaches the sum of the two counts. */
  SubGroupProfileCount: v.number(),
  CaremergeCategoryId: v.nullable(v.number()),
  ProgramLevelId: v.nullable(v.number()),
  ServiceLevelId: v.nullable(v.number()),
  /** Rises when its members change too, from whichever side. */
  Version: v.number(),
});
export type Group = v.InferOutput<typeof Group>;

export const ProfileIdList = v.pipe(
  v.array(v.pipe(v.string('A profile id must be text'), v.maxLength(100)), 'Send a list of profile ids'),
  v.maxLength(100_000, 'Send at most 100,000 profile ids at once'),
);

/** A list that is absent stays as it is. `GroupIds` are the sub-groups. */
export const GroupMembersInput = v.object({
  CustomerProfileIds: v.nullish(ProfileIdList),
  GroupIds: v.nullish(GroupIdList),
  Version: v.nullish(wholeNumber('Version', 0, 2_147_483_647)),
});
export type GroupMembersInput = v.InferOutput<typeof GroupMembersInput>;

export const GroupMembers = v.object({
  CustomerProfileIds: v.array(v.string()),
  GroupIds: v.array(v.number()),
  Version: v.number(),
});
export type GroupMembers = v.InferOutput<typeof GroupMembers>;

export const GroupName = v.pipe(
  requiredText('Name is required', GROUP_NAME_LENGTH, GROUP_NAME_TOO_LONG),
  v.check(
    (given) => !BUILT_IN_GROUPS.some(({ name }) => name.toLowerCase() === given.toLowerCase()),
    ({ input }) => `${input} is the name of a built-in group. Choose another.`,
  ),
);

/** On an update, an absent type, parent, category or list of members stays. Null and 0 mean none. */
export const GroupInput = v.object({
  Id: v.nullish(id('Id')),
  Name: GroupName,
  Description: optionalText('Description', GROUP_DESCRIPTION_LENGTH),
  GroupType: v.nullish(wholeNumber('GroupType', GROUP_TYPE.madeByStaff, GROUP_TYPE.activityRoster)),
  ParentGroupID: v.nullish(id('ParentGroupID')),
  CaremergeCategoryId: v.nullish(id('CaremergeCategoryId')),
  ...GroupMembersInput.entries,
});
export type GroupInput = v.InferOutput<typeof GroupInput>;

export const Category = v.object({
  CaremergeCategoryId: v.number(),
  CategoryName: v.string(),
  /** Empty unless asked for. */
  GroupIds: v.array(v.number()),
});
export type Category = v.InferOutput<typeof Category>;

/** These are not stored: a group with no category falls into one by its levels. */
export const PSEUDO_CATEGORIES = [
  { CaremergeCategoryId: -1, CategoryName: 'Program Level' },
  { CaremergeCategoryId: -2, CategoryName: 'Service Level' },
  { CaremergeCategoryId: 0, CategoryName: 'Uncategorized' },
] as const;

export function categoryIdOf({ CaremergeCategoryId, ProgramLevelId, ServiceLevelId }: Group): number {
  return CaremergeCategoryId ?? (ProgramLevelId ? -1 : ServiceLevelId ? -2 : 0);
}
