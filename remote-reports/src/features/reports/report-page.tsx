import { getReport } from '@hearthline/shared-api/reports';
import { useApi } from '@hearthline/shared-auth';
import { Page, Skeleton } from '@hearthline/shared-ui';
import { ALL_REPORTS } from './catalog-groups';
import type { Criteria } from './criteria';
import type { TableLook } from './report-table';
import { ReportView } from './report-view';

interface ReportPageProps extends TableLook {
  name: string;
  context: Criteria['context'];
  title: string;
  purpose: string;
  withTotals?: boolean;
}

/** A page that is one report's own. */
export function ReportPage({ name, context, title, purpose, ...look }: ReportPageProps) {
  const report = useApi(getReport, { params: { name } });
  return (
    <Page title={title} purpose={purpose} back={ALL_REPORTS} load={report}>
      {report.data ? (
        <ReportView report={report.data} fixedContext={context} {...look} />
      ) : (
        <Skeleton h="40" />
      )}
    </Page>
  );
}
