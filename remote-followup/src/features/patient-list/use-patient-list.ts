import { listPatients, PATIENT_SORTS } from '@hearthline/shared-api/followup';
import { useApi } from '@hearthline/shared-auth';
import { pollEvery, useUrlState } from '@hearthline/shared-ui';
import { useEffect } from 'react';
import { type Filter, FILTER_LABELS, type FilterKind } from './filters';

const PER_PAGE = 20;
const KINDS = Object.keys(FILTER_LABELS) as FilterKind[];

/** The page of patients that the address asks for. */
export function usePatientList() {
  const [params, change] = useUrlState();
  const kind = KINDS.find((known) => known === params.get('searchField'));
  const value = params.get('searchValue');
  const filter = kind && value ? { kind, value } : undefined;
  const sortField = PATIENT_SORTS.find((known) => known === params.get('sortField')) ?? 'LastName';
  const sortDirection = params.get('sortDirection') === 'desc' ? ('desc' as const) : ('asc' as const);
  const page = Math.max(1, Math.trunc(Number(params.get('page'))) || 1);
  const load = useApi(
    listPatients,
    {
      query: {
        searchField: filter?.kind,
        searchValue: filter?.value,
        sortField,
        sortDirection,
        page,
        perpage: PER_PAGE,
      },
    },
    pollEvery(30_000),
  );

  const lastPage = load.data && Math.max(1, load.data.Pagination.TotalPages);
  useEffect(() => {
    if (lastPage && page > lastPage) change({ page: lastPage });
  }, [page, lastPage, change]);

  const patients = load.data?.DischargedPatients;
  const fromTheTop = { page: null, patient: null };
  return {
    ...{ load, patients, filter, sortField, sortDirection },
    chosen:
      patients?.find(({ DischargePatientId }) => DischargePatientId === Number(params.get('patient'))) ??
      patients?.[0],
    choose: (patient: number) => change({ patient }),
    setFilter: (next?: Filter) =>
      change({ searchField: next?.kind, searchValue: next?.value, ...fromTheTop }),
    setSort: (sort: { sortField?: string; sortDirection?: string }) => change({ ...sort, ...fromTheTop }),
    setPage: (next: number) => change({ page: next, patient: null }, { push: true }),
  };
}
