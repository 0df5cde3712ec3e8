import * as v from 'valibot';
import { defineCall } from '../call';
import { CustomFieldValues, GroupIdList, Profile, Relationship, RelationshipList } from './profile';

/** A profile's PUT takes all of these nested. Here POST adds, and PUT replaces. */
const part = (name: string) => ({
  path: `/api/v2/Profiles/:id/${name}`,
  params: v.object({ id: v.string() }),
});

const StoredValues = v.record(v.string(), v.string());

export const getProfileCustomFields = defineCall({
  ...part('customfields'),
  method: 'GET',
  summary: "A profile's custom fields, by name.",
  response: StoredValues,
});

export const setProfileCustomFields = defineCall({
  ...part('customfields'),
  method: 'PUT',
  summary: "Replace a profile's custom fields.",
  body: CustomFieldValues,
  response: StoredValues,
});

const relationships = {
  ...part('relationships'),
  body: v.pipe(
    v.union([v.array(v.unknown()), v.looseObject(Relationship.entries)], 'Send a list of relationships'),
    v.transform((given) => [given].flat()),
    RelationshipList as v.GenericSchema<unknown[], Relationship[]>,
  ),
  response: Profile,
};
export const addProfileRelationships = defineCall({
  ...relationships,
  method: 'POST',
  summary: 'Add relatives.',
});
export const setProfileRelationships = defineCall({
  ...relationships,
  method: 'PUT',
  summary: "Replace a profile's relatives.",
});

const groups = { ...part('groups'), body: GroupIdList, response: Profile };
export const addProfileGroups = defineCall({
  ...groups,
  method: 'POST',
  summary: 'Add a profile to groups.',
});
export const setProfileGroups = defineCall({
  ...groups,
  method: 'PUT',
  summary: "Replace a profile's groups.",
});
