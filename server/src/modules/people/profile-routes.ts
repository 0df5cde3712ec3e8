import {
  addProfileGroups,
  addProfileRelationships,
  archiveProfile,
  createProfiles,
  deleteProfile,
  deleteProfiles,
  findLikelyDuplicates,
  getProfile,
  getProfileCustomFields,
  getProfilesByIds,
  listConsentChanges,
  listDependentRelatives,
  listDependentRelativesOfMany,
  listProfileIds,
  listProfiles,
  restoreProfile,
  setProfileCustomFields,
  setProfileGroups,
  setProfileRelationships,
  updateProfile,
} from '@hearthline/shared-api';
import { route, type Route } from '../../core/http/route';
import { archive, dependentRelatives, restore } from './archive';
import { readConsentHistory } from './consent';
import { likelyDuplicates } from './matching/who-might-be';
import { assertMayChange } from './off-roster';
import { changePart } from './profile-parts';
import {
  describeProfile,
  describeProfiles,
  readPersonRow,
  readProfile,
  readProfileRow,
  readProfileRows,
} from './read-profiles';
import { addProfiles, changeProfile, removeProfiles } from './save-profiles';
import { searchProfileIds, searchProfiles } from './search-profiles';

const may = (action: string) => ({ permission: `Profiles:${action}` });

export const profileRoutes: Route[] = [
  route(listProfiles, may('Read'), ({ tx, query }) => searchProfiles(tx, query)),
  route(listProfileIds, may('Read'), ({ tx, query }) => searchProfileIds(tx, query)),
  route(getProfilesByIds, may('Read'), async ({ tx, body }) =>
    describeProfiles(tx, await readProfileRows(tx, body)),
  ),
  route(findLikelyDuplicates, may('Read'), ({ tx, body }) => likelyDuplicates(tx, body)),
  route(getProfile, may('Read'), async ({ tx, params }) =>
    describeProfile(tx, await readPersonRow(tx, params.id)),
  ),
  route(deleteProfile, may('Delete'), ({ tx, actor, params, query }) =>
    removeProfiles(tx, actor, [params.id], query.relativeIds),
  ),
  route(deleteProfiles, may('Delete'), ({ tx, actor, body }) =>
    removeProfiles(tx, actor, body.Ids, body.RelativeIds),
  ),
  route(createProfiles, may('Create'), ({ tx, actor, body }) => addProfiles(tx, actor, body)),
  route(updateProfile, may('Update'), async ({ tx, actor, params, body }) => {
    await assertMayChange(tx, actor, params.id);
    return changeProfile(tx, actor, params.id, body);
  }),

  route(
    getProfileCustomFields,
    may('Read'),
    async ({ tx, params }) => (await readProfile(tx, params.id)).CustomFields,
  ),
  route(setProfileCustomFields, may('Update'), async ({ tx, actor, params, body }) => {
    return (await changePart(tx, actor, params.id, () => ({ CustomFields: body }))).CustomFields;
  }),
  route(addProfileRelationships, may('Update'), ({ tx, actor, params, body }) =>
    changePart(tx, actor, params.id, ({ RelatedProfiles }) => ({
      RelatedProfiles: [...RelatedProfiles, ...body],
    })),
  ),
  route(setProfileRelationships, may('Update'), ({ tx, actor, params, body }) =>
    changePart(tx, actor, params.id, () => ({ RelatedProfiles: body })),
  ),
  route(addProfileGroups, may('Update'), ({ tx, actor, params, body }) =>
    changePart(tx, actor, params.id, ({ Groups }) => ({ Groups: [...Groups, ...body] })),
  ),
  route(setProfileGroups, may('Update'), ({ tx, actor, params, body }) =>
    changePart(tx, actor, params.id, () => ({ Groups: body })),
  ),

  route(listConsentChanges, may('Read'), async ({ tx, params }) =>
    readConsentHistory(tx, await readPersonRow(tx, params.id)),
  ),
  route(listDependentRelatives, may('Read'), async ({ tx, params }) =>
    dependentRelatives(tx, [(await readProfileRow(tx, params.id)).id]),
  ),
  route(listDependentRelativesOfMany, may('Read'), ({ tx, body }) => dependentRelatives(tx, body)),
  route(archiveProfile, may('Update'), async ({ tx, actor, params, body }) => {
    await archive(tx, actor, params.id, body);
    return readProfile(tx, params.id);
  }),
  route(restoreProfile, may('Update'), async ({ tx, actor, params }) => {
    await restore(tx, actor, (await readProfileRow(tx, params.id)).id);
    return readProfile(tx, params.id);
  }),
];
