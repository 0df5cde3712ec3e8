import { listReports, type ReportColumn } from '@hearthline/shared-api/reports';
import { useApi } from '@hearthline/shared-auth';
import { Button, FieldFrame, Notice, Page, Select, Skeleton } from '@hearthline/shared-ui';
import { Link, useSearchParams } from 'react-router-dom';
import { Catalog } from './catalog';
import { ALL_REPORTS } from './catalog-groups';
import { ReportView } from './report-view';
import { formPathOf } from './use-catalog';

const cutAt = ({ Label }: ReportColumn) => (Label === 'Account' ? 15 : 20);

/** The general form, which runs any report of the registry. */
function RunPage({ name }: { name: string }) {
  const catalog = useApi(listReports, {});
  const [, setParams] = useSearchParams();
  const reports = catalog.data?.toSorted((one, other) => one.Title.localeCompare(other.Title));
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
    <Page
      title="Reports"
      purpose="Run any report for this account or your organization."
      back={ALL_REPORTS}
      load={catalog}
    >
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

function CatalogPage() {
  const catalog = useApi(listReports, {});
  const first = catalog.data?.find(({ Name }) => Name === 'MessageReport') ?? catalog.data?.[0];
  const formLink = first && (
    <Button asChild variant="outline">
      <Link to={formPathOf(first.Name)}>Run an Ad-Hoc Report</Link>
    </Button>
  );
  return (
    <Page
      title="Reports"
      purpose="Choose a report by what you want to know."
      actions={formLink}
      load={catalog}
    >
      {catalog.data ? <Catalog reports={catalog.data} /> : <Skeleton h="64" />}
    </Page>
  );
}

export default function ReportsPage() {
  const name = useSearchParams()[0].get('report');
  return name === null ? <CatalogPage /> : <RunPage name={name} />;
}
