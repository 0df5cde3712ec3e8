import type { DeliveryResult } from '@hearthline/shared-api';
import { matchesSearch } from '../search/matches-search';

/** The rows with this status in which every word of the search is part of a name, room, number or address. */
export function filterResults(results: DeliveryResult[], search: string, status: string): DeliveryResult[] {
  return results.filter(
    ({ Status, FirstName, LastName, Room, PhoneNumber, ToEmail }) =>
      (!status || Status === status) &&
      matchesSearch(search, [FirstName, LastName, Room, PhoneNumber, ToEmail]),
  );
}
