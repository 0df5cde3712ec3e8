import { parseCalendarDate } from '@hearthline/shared-api';
import { AUDIT_KINDS } from '@hearthline/shared-api/audit';
import { useUrlState } from '@hearthline/shared-ui';

/** The filters are in the address, so that a finding can be sent as a link. */
export function useAuditFilter() {
  const [params, setParams] = useUrlState();
  const day = (name: string) => parseCalendarDate(params.get(name) ?? '') ?? undefined;
  const filter = {
    search: params.get('search') ?? '',
    kind: AUDIT_KINDS.find((kind) => kind === params.get('kind')),
    start: day('start'),
    end: day('end'),
    scope: params.get('scope') === 'installation' ? 'installation' : undefined,
  };
  return {
    filter,
    page: Math.max(1, Math.trunc(Number(params.get('page'))) || 1),
    change: (changes: Parameters<typeof setParams>[0]) => setParams({ page: null, ...changes }),
  };
}
