import { TEMPLATE_FILTERS, TEMPLATE_SORTS, type TemplateQuery } from '@hearthline/shared-api/content';
import { useUrlState } from '@hearthline/shared-ui';

const among = <Word extends string>(words: readonly [Word, ...Word[]], given?: string | null) =>
  words.find((word) => word.toLowerCase() === given?.toLowerCase()) ?? words[0];

/** The list's filters, read from the address. `searchQuery` is `field,value`. */
export function useTemplateQuery(eventType: TemplateQuery['eventType']) {
  const [params, change] = useUrlState();
  const [field, ...value] = (params.get('searchQuery') ?? '').split(',');
  const query = {
    eventType,
    isDraft: /^(1|true)$/.test(params.get('isDraft') ?? ''),
    page: Math.min(Math.max(1, Math.trunc(Number(params.get('page'))) || 1), 1_000_000),
    filterType: among(TEMPLATE_FILTERS, field),
    filterValue: value.join(',').slice(0, 200),
    sortField: among(TEMPLATE_SORTS, params.get('sortField')),
    sortDirection: among(['asc', 'desc'], params.get('sortDirection')),
  };
  const filter = (changes: Parameters<typeof change>[0]) => change({ page: null, ...changes });
  return {
    query,
    filter,
    search: (by: string, text: string) =>
      filter({ searchQuery: by === 'All' && !text ? null : `${by},${text}` }),
  };
}
