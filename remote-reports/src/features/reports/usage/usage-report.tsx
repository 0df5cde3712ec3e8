import { getReport } from '@hearthline/shared-api/reports';
import { useApi } from '@hearthline/shared-auth';
import { Box, LoadError, Skeleton, useLoadFailure } from '@hearthline/shared-ui';
import type { TableLook } from '../report-table';
import { ReportView } from '../report-view';

/** One of the account's reports, as a tab of Usage Reports. The host draws the header. */
export function UsageReport({ name, ...look }: TableLook & { name: string }) {
  const report = useApi(getReport, { params: { name } });
  const failure = useLoadFailure(report);
  if (failure)
    return (
      <Box layerStyle="surface">
        <LoadError error={failure} onRetry={report.mutate} />
      </Box>
    );
  if (!report.data) return <Skeleton h="40" />;
  return (
    <ReportView report={report.data} fixedContext="Account" {...look} description={report.data.Description} />
  );
}
