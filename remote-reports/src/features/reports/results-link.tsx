import { SEE_EVENTS } from '@hearthline/shared-api/events';
import type { ReportRow } from '@hearthline/shared-api/reports';
import { useActiveSession, useGate } from '@hearthline/shared-auth';
import { Link } from '@hearthline/shared-ui';
import { Link as RouterLink } from 'react-router-dom';

/** Leads from a send's row to its results, by way of its account where that is another. */
export function ResultsLink({ row, children }: { row: ReportRow; children: string }) {
  const isHere = row.AccountId === useActiveSession().user.AccountId;
  const route = `/events/${row.EventId}/results/${row.OccurrenceDate}`;
  if (!useGate(SEE_EVENTS)) return <span data-prose>{children}</span>;
  return (
    <Link asChild data-prose py="0.5" my="-0.5" color="brand.700">
      <RouterLink
        to={isHere ? route : `/account/${row.AccountId}?${new URLSearchParams({ route })}`}
        title={isHere ? undefined : `Switches to ${row.Account_Name}`}
      >
        {children}
      </RouterLink>
    </Link>
  );
}
