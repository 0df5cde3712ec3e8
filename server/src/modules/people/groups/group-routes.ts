import * as api from '@hearthline/shared-api/people';
import { CATEGORY_FEATURE } from '@hearthline/shared-api/people';
import { route, type Route } from '../../../core/http/route';
import { resolveRecipients } from '../contacts';
import { readCategories } from './categories';
import { type GroupPorts, removeGroup } from './delete-group';
import { changeMembers, removeMember } from './members';
import { describeGroup, describeGroups, readMembers } from './read-groups';
import { addGroup, categorizeGroup, changeGroup } from './save-group';

const may = (action: string) => ({ permission: `Groups:${action}` });
/** Room for the ids of the largest roster that can be imported. */
const MANY_IDS = { bodyLimit: 4 * 1024 * 1024 };

export const groupRoutes = (ports: GroupPorts): Route[] => [
  route(api.listGroups, api.SEE_GROUPS, ({ tx, query }) => describeGroups(tx, query)),
  route(api.getGroup, api.SEE_GROUPS, ({ tx, params }) => describeGroup(tx, params.id)),
  route(api.createGroup, may('Create'), ({ tx, actor, body }) => addGroup(tx, actor, body), MANY_IDS),
  route(
    api.updateGroup,
    may('Update'),
    ({ tx, actor, params, body }) => changeGroup(tx, actor, params.id, body),
    MANY_IDS,
  ),
  route(api.deleteGroup, may('Delete'), ({ tx, actor, params, query }) =>
    removeGroup(tx, actor, ports, { ...params, ...query }),
  ),

  route(api.getGroupMembers, may('Read'), ({ tx, params }) => readMembers(tx, params.id)),
  route(
    api.addGroupMembers,
    may('Update'),
    ({ tx, actor, params, body }) => changeMembers(tx, actor, params.id, body, 'add'),
    MANY_IDS,
  ),
  route(
    api.setGroupMembers,
    may('Update'),
    ({ tx, actor, params, body }) => changeMembers(tx, actor, params.id, body, 'replace'),
    MANY_IDS,
  ),
  route(api.removeGroupMember, may('Update'), ({ tx, actor, params }) =>
    removeMember(tx, actor, params.id, params.memberId),
  ),

  route(api.listCategories, api.SEE_GROUPS, ({ tx, query }) => readCategories(tx, query.includeGroupIds)),
  route(api.listPartnerCategories, { ...api.SEE_GROUPS, feature: CATEGORY_FEATURE }, ({ tx, query }) =>
    readCategories(tx, query.includeGroupIds),
  ),
  route(api.setGroupCategory, { ...may('Update'), feature: CATEGORY_FEATURE }, ({ tx, actor, body }) =>
    categorizeGroup(tx, actor, body.GroupId, body.CaremergeCategoryId),
  ),

  route(
    api.countRecipients,
    api.SEE_GROUPS,
    async ({ tx, body }) => {
      const contacts = await resolveRecipients(tx, {
        groupIds: body.GroupIds,
        profileIds: body.ProfileIds,
        includesFamilies: body.IncludeFamilies,
      });
      return { Count: contacts.filter(({ archiveReason }) => !archiveReason).length };
    },
    MANY_IDS,
  ),
];
