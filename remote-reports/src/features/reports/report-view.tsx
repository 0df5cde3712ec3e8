import type { ReportDetail } from '@hearthline/shared-api/reports';
import { Box, EmptyState, Notice } from '@hearthline/shared-ui';
import { Table2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountTotals } from './account-totals';
import type { Criteria } from './criteria';
import { ReportForm } from './report-form';
import { ReportTable, type TableLook } from './report-table';
import { useReport } from './use-report';

interface ReportViewProps extends TableLook {
  report: ReportDetail;
  fixedContext?: Criteria['context'];
  chooser?: ReactNode;
  description?: string;
  withTotals?: boolean;
}

/** Any report of the registry: its form, then its rows. */
export function ReportView({
  report,
  fixedContext,
  chooser,
  description,
  withTotals,
  ...look
}: ReportViewProps) {
  const state = useReport(report, fixedContext);
  const { shown, refusal, result } = state;
  return (
    <>
      <ReportForm {...{ report, state, chooser, description }} />
      {shown && !refusal && result.data?.Note && <Notice>{result.data.Note}</Notice>}
      {withTotals && result.data && <AccountTotals {...result.data} />}
      {shown && !refusal && <ReportTable report={report} criteria={shown} result={result} {...look} />}
      {!shown && (
        <Box layerStyle="surface">
          <EmptyState
            icon={Table2}
            title="Not run yet"
            description="Say what the report should cover, then choose Run Report."
          />
        </Box>
      )}
    </>
  );
}
