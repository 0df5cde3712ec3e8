import { listProfileIds } from '@hearthline/shared-api/people';
import { callApi } from '@hearthline/shared-auth';
import { toast } from '@hearthline/shared-ui';
import { useState } from 'react';
import type { ListFilter } from './use-profile-query';

const NONE: ReadonlySet<string> = new Set();

/** The ticked profiles. They outlast paging and sorting, but not the filter: nobody acts on people it hides. */
export function useSelection(filter: ListFilter) {
  const scope = JSON.stringify(filter);
  const [state, setState] = useState({ scope, ids: NONE });
  if (state.scope !== scope) setState({ scope, ids: NONE });
  // An answer that comes after the filter changed selects nobody.
  const set = (ids: ReadonlySet<string>) => setState((now) => (now.scope === scope ? { scope, ids } : now));

  return {
    ids: state.ids,
    set,
    clear: () => set(NONE),
    selectAll: () => callApi(listProfileIds, { query: filter }).then((ids) => set(new Set(ids)), toast.error),
  };
}
export type Selection = ReturnType<typeof useSelection>;
