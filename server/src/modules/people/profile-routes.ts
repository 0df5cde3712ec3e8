import * as api from '@hearthline/shared-api/people';
import type { Context } from '../../core/context';
import { route, type Route, routeWithoutTransaction } from '../../core/http/route';
import { archive, dependentRelatives, restore } from './archive';
import { readConsentHistory } from './consent';
import { likelyDuplicates } from './matching/who-might-be';
import { assertMayChange } from './off-roster';
import { searchRoster } from './quick-search';
import { addProfiles, changePart, changeProfile } from './save-profiles';
import { removeManyProfiles, removeProfiles } from './remove-profiles';
import {
  describeProfile,
  describeProfiles,
  readPersonRow,
  readProfile,
  readProfileRow,
  readProfileRows,
} from './read-profiles';
import { searchProfileIds, searchProfiles } from './search-profiles';

const may = (action: string) => ({ permission: `Profiles:${action}` });

export const profileRoutes = (context: Context): Route[] => [
  route(api.listProfiles, may('Read'), ({ tx, query }) => searchProfiles(tx, query)),
  route(api.searchRoster, may('Read'), ({ tx, query }) => searchRoster(tx, query.search)),
  route(api.listProfileIds, may('Read'), ({ tx, query }) => searchProfileIds(tx, query)),
  route(api.getProfilesByIds, may('Read'), async ({ tx, body }) =>
    describeProfiles(tx, await readProfileRows(tx, body)),
  ),
  route(api.findLikelyDuplicates, may('Read'), ({ tx, body }) => likelyDuplicates(tx, body)),
  route(api.getProfile, may('Read'), async ({ tx, params }) =>
    describeProfile(tx, await readPersonRow(tx, params.id)),
  ),
  route(api.deleteProfile, may('Delete'), ({ tx, actor, params, query }) =>
    removeProfiles(tx, actor, [params.id], query.relativeIds),
  ),
  routeWithoutTransaction(api.deleteProfiles, may('Delete'), ({ actor, body }) =>
    removeManyProfiles(context, actor, body.Ids, body.RelativeIds),
  ),
  route(api.createProfiles, may('Create'), ({ tx, actor, body }) => addProfiles(tx, actor, body)),
  route(api.updateProfile, may('Update'), async ({ tx, actor, params, body }) => {
    await assertMayChange(tx, actor, params.id);
    return changeProfile(tx, actor, params.id, body);
  }),

  route(
    api.getProfileCustomFields,
    may('Read'),
    async ({ tx, params }) => (await readProfile(tx, params.id)).CustomFields,
  ),
  route(api.setProfileCustomFields, may('Update'), async ({ tx, actor, params, body }) => {
    const saved = await changePart(tx, actor, params.id, () => ({ CustomFields: body }));
    return saved.CustomFields;
  }),
  route(api.addProfileRelationships, may('Update'), ({ tx, actor, params, body }) =>
    changePart(tx, actor, params.id, ({ RelatedProfiles }) => ({
      RelatedProfiles: [...RelatedProfiles, ...body],
    })),
  ),
  route(api.setProfileRelationships, may('Update'), ({ tx, actor, params, body }) =>
    changePart(tx, actor, params.id, () => ({ RelatedProfiles: body })),
  ),
  route(api.addProfileGroups, may('Update'), ({ tx, actor, params, body }) =>
    changePart(tx, actor, params.id, ({ Groups }) => ({ Groups: [...Groups, ...body] })),
  ),
  route(api.setProfileGroups, may('Update'), ({ tx, actor, params, body }) =>
    changePart(tx, actor, params.id, () => ({ Groups: body })),
  ),

  route(api.listConsentChanges, may('Read'), async ({ tx, params }) =>
    readConsentHistory(tx, await readPersonRow(tx, params.id)),
  ),
  route(api.listDependentRelatives, may('Read'), async ({ tx, params }) =>
    dependentRelatives(tx, [(await readProfileRow(tx, params.id)).id]),
  ),
  route(api.listDependentRelativesOfMany, may('Read'), ({ tx, body }) => dependentRelatives(tx, body)),
  route(api.archiveProfile, may('Update'), async ({ tx, actor, params, body }) => {
    await archive(tx, actor, params.id, body);
    return readProfile(tx, params.id);
  }),
  route(api.restoreProfile, may('Update'), async ({ tx, actor, params }) => {
    await restore(tx, actor, (await readProfileRow(tx, params.id)).id);
    return readProfile(tx, params.id);
  }),
];
