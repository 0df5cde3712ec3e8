import { paginate } from '@hearthline/shared-api';
import type { ReportColumn, ReportDetail, ReportRow } from '@hearthline/shared-api/reports';
import { useActiveSession } from '@hearthline/shared-auth';
import {
  Box,
  Checkbox,
  type Column,
  DataTable,
  Notice,
  Paginator,
  Stack,
  type SystemStyleObject,
  Text,
  useUrlState,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useState } from 'react';
import { type Criteria, hasPeriod, WHOLE_DAYS } from './criteria';
import { isLongerThan, ReportCell, type TypeLabels } from './report-cell';
import type { ReportRun } from './use-report';

const PER_PAGE = 25;

/** By report, the columns that matter least. They go to the right of a table too wide to see at once. */
const LAST_COLUMNS: Record<string, string[]> = {
  MessageReport: ['PhoneNumber', 'Email', 'Room', 'SentAt', 'SentBy'],
};

// Reports have more columns than other lists, so they are set closer.
const tableStyle: SystemStyleObject = {
  '& [data-unbroken]': { whiteSpace: 'nowrap' },
  '& td button': { textAlign: 'start', cursor: 'button', minH: '6', my: '-0.5' },
  '& td button[aria-expanded=false]': { textDecoration: 'underline dotted', textUnderlineOffset: '3px' },
  md: {
    '& [data-prose]': { display: 'block', minW: '8.5rem' },
    '& table th': { whiteSpace: 'normal' },
    '& table tr > :not(:first-child, :last-child)': { px: '2' },
  },
};

export interface TableLook {
  /** By a column's key, in place of the server's label. */
  headers?: Record<string, string>;
  /** How many characters of a column's text show at first. */
  cutAt?: (column: ReportColumn) => number;
}

interface ReportTableProps extends TableLook {
  report: ReportDetail;
  criteria: Criteria;
  result: ReportRun['result'];
}

export function ReportTable({ report, criteria, result, headers, cutAt = () => 160 }: ReportTableProps) {
  const labels: TypeLabels = useActiveSession().info.AccountDetail.UserTypeMappings;
  const { formatDate, formatDateTime } = useAccountTime();
  const [params, change] = useUrlState();
  const [showsAll, setShowsAll] = useState(false);
  const { Results, Columns = report.Columns, Accounts, HasMore } = result.data ?? {};

  const total = Results?.length ?? 0;
  const page = Math.max(
    1,
    Math.min(Math.trunc(Number(params.get('page'))) || 1, Math.ceil(total / PER_PAGE)),
  );
  const first = (page - 1) * PER_PAGE;
  const rows = Results?.slice(first, first + PER_PAGE).map((row, index) => ({ row, key: first + index }));
  const last = LAST_COLUMNS[report.Name] ?? [];
  const columns = Columns.toSorted((one, other) => last.indexOf(one.Key) - last.indexOf(other.Key)).map(
    (column): Column<{ row: ReportRow; key: number }> => ({
      id: column.Key,
      header: headers?.[column.Key] ?? labels[column.Label] ?? column.Label,
      align: column.Type === 'number' ? 'end' : undefined,
      cell: ({ row }) => (
        <ReportCell {...{ row, column, labels }} most={showsAll ? Infinity : cutAt(column)} />
      ),
    }),
  );
  const hasLongText = Columns.some(
    (column) =>
      column.Type === 'text' &&
      rows?.some(({ row }) => isLongerThan(String(row[column.Key] ?? ''), cutAt(column))),
  );

  const { start, startTime, end, endTime } = criteria;
  const format =
    startTime === WHOLE_DAYS.startTime && endTime === WHOLE_DAYS.endTime ? formatDate : formatDateTime;
  const count = `${total.toLocaleString('en-US')} ${total === 1 ? 'row' : 'rows'}`;
  const period =
    hasPeriod(report) && `, ${format(`${start} ${startTime}`)} to ${format(`${end} ${endTime}`)}`;

  return (
    <Stack gap="4" css={tableStyle}>
      {HasMore && (
        <Notice status="warning" title={`Only the first ${count} are shown`}>
          Export Data has every row.
        </Notice>
      )}
      <DataTable
        label={report.Title}
        columns={columns}
        rows={rows}
        rowKey={({ key }) => key}
        error={result.error}
        onRetry={result.mutate}
        empty={{ description: hasPeriod(report) && 'Try a longer period.' }}
        toolbar={
          <>
            <Box role="status" flex="1 1 16rem" textStyle="sm">
              <Text fontWeight="medium">
                {result.isValidating || !Results ? report.Title : HasMore ? `More than ${count}` : count}
                {period}
              </Text>
              {Accounts && criteria.context === 'Organization' && (
                <Text color="fg.muted">
                  Covers {new Intl.ListFormat('en-US').format(Accounts)}. Accounts in which you may not run
                  this report are left out.
                </Text>
              )}
            </Box>
            {hasLongText && (
              <Checkbox checked={showsAll} onChange={setShowsAll}>
                Show full text
              </Checkbox>
            )}
          </>
        }
        footer={
          <Paginator
            delta={5}
            pagination={paginate({ page, perpage: PER_PAGE }, total)}
            onPage={(next) => change({ page: next })}
          />
        }
      />
    </Stack>
  );
}
