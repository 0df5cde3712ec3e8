import * as v from 'valibot';
import { defineCall } from './call';
import { optionalText } from './fields';

export const SEARCH_LENGTH = 100;

/** What every source of the portal's search answers with, the best match first. */
export const SearchResults = v.object({
  Results: v.array(
    v.object({
      /** Takes the place of `:id` in the address that the source's manifest gives. */
      Id: v.string(),
      Title: v.string(),
      /** What tells it from a namesake, such as a room. */
      Detail: v.string(),
    }),
  ),
  HasMore: v.boolean(),
});
export type SearchResults = v.InferOutput<typeof SearchResults>;

/** A call that a manifest can name as a source of the search. */
export const defineSearchCall = (path: string, summary: string) =>
  defineCall({
    method: 'GET',
    path,
    summary,
    query: v.object({ search: optionalText('search', SEARCH_LENGTH) }),
    response: SearchResults,
  });
