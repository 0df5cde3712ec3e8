import * as v from 'valibot';
import { wholeNumber } from './fields';

export const Pagination = v.object({
  Page: v.number(),
  PerPage: v.number(),
  TotalItems: v.number(),
  TotalPages: v.number(),
});
export type Pagination = v.InferOutput<typeof Pagination>;

export interface PageRequest {
  page: number;
  perpage: number;
}

/** The `page` and `perpage` entries of a list's query. */
export function pageQuery(perpage: number) {
  return {
    page: v.optional(wholeNumber('page', 1, 1_000_000), 1),
    perpage: v.optional(wholeNumber('perpage', 1, 100_000), perpage),
  };
}

/** The same for a call that answers whole unless it is given `page`. */
export const optionalPageQuery = (perpage: number) => ({
  ...pageQuery(perpage),
  page: v.optional(wholeNumber('page', 1, 1_000_000)),
});

export function paginate({ page, perpage }: PageRequest, total: number): Pagination {
  return { Page: page, PerPage: perpage, TotalItems: total, TotalPages: Math.ceil(total / perpage) };
}

/** How many there are of each of these kinds. */
export const countsOf = <const Kind extends string>(kinds: readonly Kind[]) =>
  v.object(v.entriesFromList(kinds, v.number()));
