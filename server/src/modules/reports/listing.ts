// Searching, sorting and paging for lists that are put together here, and not by one query.
import { paginate } from '@hearthline/shared-api';
import { foldText } from '../../core/fold-text';

const lettersAndDigits = (text: string) => foldText(text).replace(/[^\p{L}\p{N}]/gu, '');

/** Gives the test of whether every word of the search is part of one of some texts. */
export function searchFor(search: string): (texts: string[]) => boolean {
  const words = search.split(/\s+/).map(lettersAndDigits).filter(Boolean);
  return (texts) => words.every((word) => texts.some((text) => lettersAndDigits(text).includes(word)));
}

/** Without `page`, all of them. */
export function pageOf<Item>(items: Item[], { page, perpage }: { page?: number; perpage: number }) {
  const asked = page ? { page, perpage } : { page: 1, perpage: Math.max(items.length, 1) };
  const start = (asked.page - 1) * asked.perpage;
  return { shown: items.slice(start, start + asked.perpage), Pagination: paginate(asked, items.length) };
}

const { compare } = new Intl.Collator('en');

type Named = Record<'first_name' | 'last_name', string>;

/** As the database's "und-x-icu" has it. */
export const byName = (one: Named, other: Named) =>
  compare(one.last_name, other.last_name) || compare(one.first_name, other.first_name);

/** How many there are of each of these kinds. */
export function tally<Kind extends string>(kinds: readonly Kind[], found: Kind[]): Record<Kind, number> {
  const counts = Object.fromEntries(kinds.map((kind) => [kind, 0])) as Record<Kind, number>;
  for (const kind of found) counts[kind]++;
  return counts;
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}
