import {
  COMPLIANCE_REPORT,
  DUE_BANDS,
  dueBandOf,
  type DueDate,
  exportReport,
  getCompliance,
} from '@hearthline/shared-api/reports';
import { callApi, useActiveSession, useApi, useGate, usePermission } from '@hearthline/shared-auth';
import {
  Button,
  type Column,
  DataTable,
  type EmptyState,
  Paginator,
  saveFile,
  SearchInput,
  Select,
  toast,
  useLoadFailure,
  useUrlState,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { BadgeCheck, Download } from 'lucide-react';
import { type ComponentProps, useTransition } from 'react';
import { Link } from 'react-router-dom';
import { usePeopleList } from './use-people-list';
import { DueBadge, DueBands } from './due-bands';

const nameOf = ({ FirstName, LastName }: DueDate) => `${FirstName} ${LastName}`;

function ExportButton() {
  const [isBusy, start] = useTransition();
  async function download() {
    try {
      saveFile('report.csv', await callApi(exportReport, { body: { ReportName: COMPLIANCE_REPORT } }));
    } catch (error) {
      toast.error(error);
    }
  }
  return (
    <Button variant="outline" ms={{ md: 'auto' }} loading={isBusy} onClick={() => start(download)}>
      <Download aria-hidden /> Export All
    </Button>
  );
}

export default function ComplianceDashboard() {
  const load = useApi(getCompliance, {}, { revalidateOnMount: true, dedupingInterval: 0 });
  const failure = useLoadFailure(load);
  const [params, change] = useUrlState();
  const time = useAccountTime();
  const { UserTypeMappings } = useActiveSession().info.AccountDetail;
  const seesProfiles = usePermission('Profiles:Read');
  const isAdmin = useGate({ role: 'Admin' });

  const { Labels = [], Dates } = load.data ?? {};
  const band = DUE_BANDS.find(({ key }) => key === params.get('due'));
  const label = Labels.find((one) => one === params.get('requirement')) ?? '';
  const dates = Dates?.filter(({ Label }) => !label || Label === label);
  const list = usePeopleList(
    dates?.filter(({ DaysLeft }) => !band || dueBandOf(DaysLeft) === band),
    (due) => `${nameOf(due)} ${due.Position}`,
  );

  const columns: Column<DueDate>[] = [
    { id: 'name', header: 'Name', cell: nameOf },
    {
      id: 'type',
      header: 'Type',
      cell: (due) => [UserTypeMappings[due.UserType], due.Position].filter(Boolean).join(' · '),
    },
    { id: 'label', header: 'Requirement', cell: (due) => due.Label },
    { id: 'date', header: 'Due Date', cell: (due) => time.formatDate(due.Date) },
    { id: 'status', header: 'Status', cell: (due) => <DueBadge daysLeft={due.DaysLeft} /> },
  ];

  function whyEmpty(): ComponentProps<typeof EmptyState> {
    if (Labels.length === 0)
      return {
        icon: BadgeCheck,
        title: 'No compliance dates are in use',
        description:
          'An administrator names them, such as TB test or CPR certificate, in Account Settings. Each profile can then hold its own.',
        action: isAdmin && (
          <Button asChild variant="outline">
            <Link to="/legacy/accountsettings/account">Open Account Settings</Link>
          </Button>
        ),
      };
    if (Dates?.length === 0)
      return { icon: BadgeCheck, title: 'Nothing is overdue, or due in the next 90 days' };
    return {
      action: (
        <Button variant="outline" onClick={() => change({ search: null, due: null, requirement: null })}>
          Clear Filters
        </Button>
      ),
    };
  }

  return (
    <>
      {!failure && (
        <DueBands dates={dates} chosen={band?.key} onChoose={(due) => change({ due, page: null })} />
      )}
      <DataTable
        label="Compliance dates"
        columns={columns}
        rows={list.rows}
        rowKey={(due) => `${due.ProfileId} ${due.Number}`}
        rowHref={seesProfiles ? (due) => `/profiles/${encodeURIComponent(due.ProfileId)}/edit` : undefined}
        error={failure}
        onRetry={load.mutate}
        empty={whyEmpty()}
        toolbar={
          Boolean(Dates?.length) && (
            <>
              <SearchInput label="Search people" {...list.search} />
              <Select
                aria-label="Requirement"
                width="auto"
                value={label}
                options={[{ value: '', label: 'All requirements' }, ...Labels]}
                onChange={({ target }) => change({ requirement: target.value, page: null })}
              />
              <ExportButton />
            </>
          )
        }
        footer={<Paginator {...list.paging} />}
      />
    </>
  );
}
