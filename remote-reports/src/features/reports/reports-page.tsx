import { listReports, type ReportColumn } from '@hearthline/shared-api/reports';
import { useApi } from '@hearthline/shared-auth';
import { FieldFrame, Notice, Page, Select, Skeleton } from '@hearthline/shared-ui';
import { useSearchParams } from 'react-router-dom';
import { ReportView } from './report-view';

const cutAt = ({ Label }: ReportColumn) => (Label === 'Account' ? 15 : 20);

export default function ReportsPage() {
  const catalog = useApi(listReports, {});
  const [params, setParams] = useSearchParams();
  const reports = catalog.data?.toSorted((one, other) => one.Title.localeCompare(other.Title));
  const name = params.get('report') ?? 'MessageReport';
  const report = reports?.find(({ Name }) => Name.toLowerCase() === name.toLowerCase());

  const options = reports?.map(({ Name, Title }) => ({ value: Name, label: Title })) ?? [];
  const chooser = (
    <FieldFrame label="Report">
      {(aria) => (
        <Select
          {...aria}
          options={report ? options : [{ value: '', label: 'Choose a report' }, ...options]}
          value={report?.Name ?? ''}
          onChange={({ target }) => setParams({ report: target.value }, { replace: true })}
        />
      )}
    </FieldFrame>
  );

  return (
    <Page title="Reports" purpose="Run any report for this account or your organization." load={catalog}>
      {!reports && <Skeleton h="64" />}
      {report && <ReportView {...{ report, chooser, cutAt }} description={report.Description} />}
      {reports && !report && (
        <>
          <Notice status="error">There is no report named “{name}” that you may run.</Notice>
          {chooser}
        </>
      )}
    </Page>
  );
}
