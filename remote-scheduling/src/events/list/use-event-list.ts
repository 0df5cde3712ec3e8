import { EVENT_SORT_FIELDS, type EventQuery, listEvents } from '@hearthline/shared-api/events';
import { useApi } from '@hearthline/shared-auth';
import { pollEvery } from '@hearthline/shared-ui';
import { useListAddress } from '../use-list-address';

/** A page of the events of one type, as the address asks for it. */
export function useEventList(type: 'Announcements' | 'SimpleSurvey', statusType: EventQuery['statusType']) {
  const { search, page, chosen, filter } = useListAddress();
  const query = {
    filterType: 'EventType',
    filterValue: type,
    statusType,
    search,
    page,
    perpage: type === 'SimpleSurvey' ? 10 : 20,
    sortField: chosen('sortField', EVENT_SORT_FIELDS),
    sortDirection: chosen('sortDirection', ['asc', 'desc']) ?? 'asc',
  };
  const load = useApi(
    listEvents,
    { query },
    { ...pollEvery(30_000), keepPreviousData: true, dedupingInterval: 0 },
  );
  return { query, filter, load };
}

export type EventList = ReturnType<typeof useEventList>;
