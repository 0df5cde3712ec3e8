import * as v from 'valibot';
import { defineCall } from '../call';
import { id, oneOf, optionalText } from '../fields';
import { pageQuery, Pagination } from '../pagination';
import { USER_TYPES } from '../rules/user-types';
import { Profile, ProfileDetails, ProfileInput, RelatedProfile } from './profile';
import { parseUserType, PROFILE_FIELDS } from './profile-fields';
import { REACH_PROBLEMS } from './reach';

export const PROFILE_PAGE_SIZES = [10, 20, 30, 50, 100] as const;

export const PROFILE_SORT_FIELDS = PROFILE_FIELDS;
export type ProfileSortField = (typeof PROFILE_SORT_FIELDS)[number];

export const PROFILE_SEARCH_FIELDS = [
  'All',
  'Name',
  'FirstName',
  'LastName',
  'RoomNumber',
  'Phone',
  'MobilePhone',
  'LandLine',
  'Email',
  'ExternalId',
  'JobClassification',
  'Role',
  'CustomField',
] as const;
export type ProfileSearchField = (typeof PROFILE_SEARCH_FIELDS)[number];

const ALIASES = new Map([
  ['mobile', 'MobilePhone'],
  ['room', 'RoomNumber'],
  ['customfields', 'CustomField'],
  ['ascending', 'asc'],
  ['descending', 'desc'],
]);

/** One of the words; an empty parameter counts as a missing one. */
function choice<const Word extends string>(name: string, words: readonly Word[], usual: Word) {
  return v.optional(
    v.pipe(
      v.string(`${name} must be given once`),
      v.transform((given) => ALIASES.get(given.toLowerCase()) ?? (given || usual)),
      oneOf(name, words),
    ),
    usual,
  );
}

/** Which profiles, and in which order. The list, select-all and the export share it. */
export const ProfileFilter = v.object({
  filterType: v.optional(
    v.pipe(
      v.string('filterType must be given once'),
      v.transform((given) => parseUserType(given) ?? (given || 'All')),
      oneOf('filterType', ['All', ...USER_TYPES]),
    ),
    'All',
  ),
  /** A group's id. Its sub-groups count too; 0 means any group. */
  filterGroup: v.optional(
    v.pipe(
      v.union([v.number(), v.string()], 'filterGroup must be given once'),
      v.transform((given) => given || 0),
      id('filterGroup'),
    ),
    0,
  ),
  filterStatus: choice('filterStatus', ['Current', 'Inactive', 'Archived', 'All'], 'Current'),
  /** `Any` takes those who have at least one of the problems. */
  filterReach: choice('filterReach', ['All', 'Any', ...REACH_PROBLEMS], 'All'),
  searchField: choice('searchField', PROFILE_SEARCH_FIELDS, 'All'),
  /** The field that `CustomField` searches; empty means each of them. */
  customFieldName: optionalText('customFieldName', 100),
  searchValue: optionalText('searchValue', 200),
  sortField: choice('sortField', PROFILE_SORT_FIELDS, 'LastName'),
  sortDirection: choice('sortDirection', ['asc', 'desc'], 'asc'),
});
export type ProfileFilter = v.InferOutput<typeof ProfileFilter>;

const ProfileQuery = v.object({ ...ProfileFilter.entries, ...pageQuery(10) });
export type ProfileQuery = v.InferOutput<typeof ProfileQuery>;

export const listProfiles = defineCall({
  method: 'GET',
  path: '/api/v2/Profiles',
  summary:
    'A page of profiles. The search ignores case and accents, and takes a phone number in any spelling.',
  query: ProfileQuery,
  response: v.object({ Profiles: v.array(Profile), Pagination }),
});

export const listProfileIds = defineCall({
  method: 'GET',
  path: '/api/v2/Profiles/ids',
  summary: 'The id of every profile that matches, with no paging.',
  query: ProfileFilter,
  response: v.array(v.string()),
});

const ids = (max: number) =>
  v.pipe(
    v.array(v.string('An id must be text'), 'The body must be a list of ids'),
    v.maxLength(max, `Send at most ${max} ids at once`),
  );

export const PROFILES_BY_IDS_BATCH = 1000;

export const getProfilesByIds = defineCall({
  method: 'POST',
  path: '/api/v2/Profiles/ByIds',
  summary: 'The profiles with these ids. An id that names none is left out.',
  body: ids(PROFILES_BY_IDS_BATCH),
  response: v.array(Profile),
});

const DuplicateClues = v.pick(ProfileDetails, ['FirstName', 'LastName', 'MobilePhone', 'Email', 'LifeDate1']);
export type DuplicateClues = v.InferOutput<typeof DuplicateClues>;

export const findLikelyDuplicates = defineCall({
  method: 'POST',
  path: '/api/v2/Profiles/duplicates',
  summary: 'Up to five profiles, archived ones too, that may be this person already.',
  body: DuplicateClues,
  response: v.array(Profile),
});

export const deleteProfiles = defineCall({
  method: 'POST',
  path: '/api/v2/Profiles/batchdelete',
  summary:
    'Delete profiles: all of them or none. With { Ids, RelativeIds }, it archives those of their dependent relatives too.',
  body: v.union(
    [
      v.pipe(
        ids(20_000),
        v.transform((Ids) => ({ Ids, RelativeIds: [] })),
      ),
      v.object({ Ids: ids(20_000), RelativeIds: v.optional(ids(20_000), []) }),
    ],
    'The body must be a list of ids, or hold such lists in Ids and RelativeIds',
  ),
});

export const listDependentRelativesOfMany = defineCall({
  method: 'POST',
  path: '/api/v2/Profiles/dependentrelatives',
  summary: 'The relatives who have no active resident but these, and can be archived when these are deleted.',
  body: ids(20_000),
  response: v.array(RelatedProfile),
});

const params = v.object({ id: v.string() });

export const getProfile = defineCall({
  method: 'GET',
  path: '/api/v2/Profiles/:id',
  summary: 'One profile, by its CustomerProfileID.',
  params,
  response: Profile,
});

export const createProfiles = defineCall({
  method: 'POST',
  path: '/api/v2/Profiles',
  summary: 'Create profiles with their groups and relationships: all of them or none.',
  body: v.pipe(
    v.array(ProfileInput, 'The body must be a list of profiles'),
    v.minLength(1, 'Send at least one profile'),
    v.maxLength(1000, 'Send at most 1,000 profiles at once, or import a file'),
  ),
  response: v.array(Profile),
});

export const updateProfile = defineCall({
  method: 'PUT',
  path: '/api/v2/Profiles/:id',
  summary: 'Replace a profile. A stale Version gets 409 with the current copy.',
  params,
  body: ProfileInput,
  response: Profile,
});

export const deleteProfile = defineCall({
  method: 'DELETE',
  path: '/api/v2/Profiles/:id',
  summary:
    'Delete a profile, and archive the dependent relatives in relativeIds, which may be repeated. What was sent stays in the reports.',
  params,
  query: v.object({
    relativeIds: v.optional(
      v.pipe(
        v.union([v.string(), v.array(v.string())]),
        v.transform((given) => [given].flat()),
      ),
      [],
    ),
  }),
});
