import * as v from 'valibot';
import { defineCall } from '../call';
import { flag, id, wholeNumber } from '../fields';
import { Category, Group, GroupInput, GroupMembers, GroupMembersInput, ProfileIdList } from './group';
import { GroupIdList } from './profile';
import type { Gate } from '../rules/access';

/** Whoever filters profiles or sends a message must see the groups to choose from. */
export const SEE_GROUPS: Gate = {
  permission: ['Groups:Read', 'Profiles:Read', 'Calendar Announcement:Create'],
};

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

export const createGroup = defineCall({
  method: 'POST',
  path: '/api/v2/groups',
  summary: 'Create a group with its members and sub-groups. Id is 0 or absent.',
  body: GroupInput,
  response: Group,
});

const group = { path: '/api/v2/groups/:id', params: v.object({ id: id('id') }) };

export const getGroup = defineCall({ ...group, method: 'GET', summary: 'One group.', response: Group });

export const updateGroup = defineCall({
  ...group,
  method: 'PUT',
  summary: 'Change a group, with its members where they are given. A stale Version gets 409.',
  body: GroupInput,
  response: Group,
});

export const deleteGroup = defineCall({
  ...group,
  method: 'DELETE',
  summary: 'Delete a group. Where unsent events reach it, the answer is 409 with their names in Events.',
  query: v.object({ evenIfScheduled: v.optional(flag('evenIfScheduled'), false) }),
});

const members = { ...group, path: '/api/v2/groups/:id/members', response: GroupMembers };

export const getGroupMembers = defineCall({
  ...members,
  method: 'GET',
  summary: "The ids of a group's own members and of its sub-groups.",
});

export const addGroupMembers = defineCall({
  ...members,
  method: 'POST',
  summary: 'Add profiles and sub-groups to a group.',
  body: GroupMembersInput,
});

export const setGroupMembers = defineCall({
  ...members,
  method: 'PUT',
  summary: "Replace a group's profiles, its sub-groups, or both.",
  body: GroupMembersInput,
});

export const removeGroupMember = defineCall({
  method: 'DELETE',
  path: '/api/v2/groups/:id/members/:memberId',
  summary: 'Take a profile, or else the sub-group with this id, out of a group.',
  params: v.object({ id: id('id'), memberId: v.string() }),
});

const categories = {
  method: 'GET',
  query: v.object({ includeGroupIds: v.optional(flag('includeGroupIds'), false) }),
  response: v.array(Category),
} as const;

export const listPartnerCategories = defineCall({
  ...categories,
  path: '/api/v2/caremerge/categories',
  summary: "The partner's categories, on an account that groups by them.",
});

export const listCategories = defineCall({
  ...categories,
  path: '/api/v2/categories',
  summary: 'The categories of groups. An account that does not group by them has none.',
});

export const setGroupCategory = defineCall({
  method: 'POST',
  path: '/api/v2/group/category',
  summary: 'Put a group in a category, or with 0 in none.',
  body: v.object({ GroupId: id('GroupId'), CaremergeCategoryId: v.nullable(id('CaremergeCategoryId')) }),
  response: Group,
});

export const countRecipients = defineCall({
  method: 'POST',
  path: '/api/v2/recipients/count',
  summary: 'How many people a choice of recipients comes to today, each counted once.',
  body: v.object({
    GroupIds: v.nullish(GroupIdList, []),
    ProfileIds: v.nullish(ProfileIdList, []),
    IncludeFamilies: v.nullish(flag('IncludeFamilies'), false),
  }),
  response: v.object({ Count: v.number() }),
});
