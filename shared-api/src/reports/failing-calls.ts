import * as v from 'valibot';
import { defineCall } from '../call';
import { CHANNELS } from '../events/content';
import { optionalText } from '../fields';
import { optionalPageQuery, Pagination } from '../pagination';
import { USER_TYPES } from '../rules/user-types';

/** One person's number or address on one channel. */
export const FailingContact = v.object({
  ProfileId: v.string(),
  FirstName: v.string(),
  LastName: v.string(),
  UserType: v.picklist(USER_TYPES),
  Channel: v.picklist(CHANNELS),
  Destination: v.string(),
  /** Since it last worked. */
  Failures: v.number(),
  /** The carrier or mail server said that it will never work. */
  IsRejected: v.boolean(),
  Error: v.string(),
  FailedAt: v.string(),
});
export type FailingContact = v.InferOutput<typeof FailingContact>;

const FailingQuery = v.object({ search: optionalText('search', 200), ...optionalPageQuery(25) });
export type FailingQuery = v.InferOutput<typeof FailingQuery>;

export const listFailingContacts = defineCall({
  method: 'GET',
  path: '/api/v2/reports/failing',
  summary:
    'The numbers and addresses on the roster that keep failing, the latest failure first. Paged only when page is given.',
  query: FailingQuery,
  response: v.array(FailingContact),
});

export const searchFailingContacts = defineCall({
  method: 'GET',
  path: '/api/v2/reports/failing/search',
  summary: 'The failing numbers and addresses, with how many there are.',
  query: FailingQuery,
  response: v.object({ Contacts: v.array(FailingContact), Pagination }),
});
