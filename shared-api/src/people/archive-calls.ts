import * as v from 'valibot';
import { defineCall } from '../call';
import { oneOf } from '../fields';
import { Profile, RelatedProfile } from './profile';

const params = v.object({ id: v.string() });

export const listDependentRelatives = defineCall({
  method: 'GET',
  path: '/api/v2/Profiles/:id/archive',
  summary: "A resident's relatives who have no other active resident, and can be archived with them.",
  params,
  response: v.array(RelatedProfile),
});

export const archiveProfile = defineCall({
  method: 'POST',
  path: '/api/v2/Profiles/:id/archive',
  summary: 'Archive a profile, and the named ones of those relatives. Nothing is sent to an archived person.',
  params,
  body: v.object({
    Reason: oneOf('Reason', ['MovedOut', 'Deceased']),
    RelativeIds: v.optional(v.pipe(v.array(v.string()), v.maxLength(1000)), []),
  }),
  response: Profile,
});

export const restoreProfile = defineCall({
  method: 'POST',
  path: '/api/v2/Profiles/:id/restore',
  summary:
    'Restore an archived profile, and the relatives who were archived with it. Taking back a death leaves an earlier move-out.',
  params,
  response: Profile,
});
