import type { UserType } from '@hearthline/shared-api';
import { READ_STATUSES } from '@hearthline/shared-api/inbox';
import { useUrlState } from '@hearthline/shared-ui';

/** The user types, as the address and the API spell them. */
export const TYPE_OF = { senior: 'Member', staff: 'Staff', family: 'Family' } satisfies Record<
  string,
  UserType
>;
export const TYPE_WORDS = Object.keys(TYPE_OF) as (keyof typeof TYPE_OF)[];

/** The inbox's state in the address. A value that makes no sense there counts as absent. */
export function useFilters() {
  const [params, change] = useUrlState();
  const search = params.get('search') ?? '';
  // A + that is typed into an address arrives as a space.
  const isOldestFirst = /^[+ ]new$/.test(params.get('orderby') ?? '');
  const readStatus = READ_STATUSES.find((status) => status === params.get('readStatus')) ?? 'all';
  const named = TYPE_WORDS.filter((word) => params.get('userType')?.split(',').includes(word));
  const types = named.length > 0 ? named : TYPE_WORDS;
  const hasAllTypes = types.length === TYPE_WORDS.length;
  const asked = params.get('conversation') ?? '';

  return {
    search,
    isOldestFirst,
    readStatus,
    types,
    change,
    isActive: search !== '' || isOldestFirst || readStatus !== 'all' || !hasAllTypes,
    openId: /^\d{1,9}$/.test(asked) ? Number(asked) : undefined,
    /** The address of a conversation, or of none, under the same filters. */
    addressOf(conversationId?: number) {
      const next = new URLSearchParams(params);
      next.delete('conversation');
      if (conversationId !== undefined) next.set('conversation', String(conversationId));
      return next.size > 0 ? `/smsinbox?${next}` : '/smsinbox';
    },
    query: {
      searchValue: search.slice(0, 200),
      ordering: isOldestFirst ? 'oldest' : 'newest',
      readStatus,
      senior: types.includes('senior'),
      staff: types.includes('staff'),
      family: types.includes('family'),
    },
  };
}

export type Filters = ReturnType<typeof useFilters>;
