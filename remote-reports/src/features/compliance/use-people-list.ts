import { paginate } from '@hearthline/shared-api';
import { useUrlState } from '@hearthline/shared-ui';

const PER_PAGE = 25;

const fold = (text: string) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\d\s]/gu, '');

/** Searches and pages a list that is loaded whole, by what the address says. */
export function usePeopleList<Row>(all: Row[] | undefined, wordsOf: (row: Row) => string) {
  const [params, change] = useUrlState();
  const search = params.get('search') ?? '';
  const words = fold(search).split(/\s+/);
  const found = all?.filter((row) => words.every((word) => fold(wordsOf(row)).includes(word)));
  const total = found?.length ?? 0;
  const page = Math.max(
    1,
    Math.min(Math.floor(Number(params.get('page'))) || 1, Math.ceil(total / PER_PAGE)),
  );
  return {
    rows: found?.slice((page - 1) * PER_PAGE, page * PER_PAGE),
    search: { value: search, onChange: (text: string) => change({ search: text, page: null }) },
    paging: {
      pagination: paginate({ page, perpage: PER_PAGE }, total),
      onPage: (next: number) => change({ page: next }),
    },
  };
}
