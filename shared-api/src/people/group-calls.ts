import * as v from 'valibot';
import { defineCall } from '../call';
import { wholeNumber } from '../fields';

export const GROUP_TYPE = { builtIn: 0, madeByStaff: 1, activityRoster: 2 } as const;

/** Every account has these. Their members follow from each profile's type; Master holds everyone. */
export const BUILT_IN_GROUPS = [
  { name: 'Master', description: 'Everyone', userType: null },
  { name: 'Seniors', description: 'Every resident', userType: 'Member' },
  { name: 'Staff', description: 'Every member of staff', userType: 'Staff' },
  { name: 'Family', description: 'Every relative', userType: 'Family' },
] as const;

export const GROUP_NAME_LENGTH = 50;
export const GROUP_NAME_TOO_LONG = `Group name must not exceed ${GROUP_NAME_LENGTH} characters`;

export const Group = v.object({
  Id: v.number(),
  Name: v.string(),
  Description: v.string(),
  /** One of `GROUP_TYPE`. */
  GroupType: v.number(),
  ParentGroupID: v.nullable(v.number()),
  IsReadonly: v.boolean(),
  /** The group's own members. */
  ProfileCount: v.number(),
  /** The people who belong only through a sub-group. A send reaches the sum of the two counts. */
  SubGroupProfileCount: v.number(),
});
export type Group = v.InferOutput<typeof Group>;

export const listGroups = defineCall({
  method: 'GET',
  path: '/api/v2/groups',
  summary: 'The groups, built-in ones first. All of them, unless a page is asked for.',
  query: v.object({
    page: v.optional(wholeNumber('page', 1, 1_000_000)),
    perpage: v.optional(wholeNumber('perpage', 1, 100_000), 10),
  }),
  response: v.array(Group),
});
