import { parseCalendarDate } from '@hearthline/shared-api';
import { getProgram } from '@hearthline/shared-api/followup';
import { type ReportRow, runReport } from '@hearthline/shared-api/reports';
import { useApi } from '@hearthline/shared-auth';
import { type DateRange, useUrlState } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';

const DAY = 86_400_000;
const UTC_FORMAT = 'YYYY-MM-DD HH:mm:ss';
const shift = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

export interface Comparison {
  name: string;
  current: number;
  previous: number;
}

/** The period in the address, and the one of equal length that ends the day before it. */
export function usePeriods() {
  const [params, change] = useUrlState();
  const today = useAccountTime().today();
  const [start, end] = ['start', 'end'].map((name) => parseCalendarDate(params.get(name) ?? ''));
  const current = start && end && start <= end ? { start, end } : { start: shift(today, -30), end: today };
  const days = (Date.parse(current.end) - Date.parse(current.start)) / DAY + 1;
  return {
    current,
    previous: { start: shift(current.start, -days), end: shift(current.start, -1) },
    choose: (range: DateRange) => change({ ...range }),
  };
}

function useBoth(ReportName: string, periods: Record<'current' | 'previous', DateRange>) {
  const time = useAccountTime();
  const requestFor = ({ start, end }: DateRange) => ({
    body: {
      ReportName,
      ContextType: 'Account',
      Parameters: {
        '@startdateutc': time.at(start).startOf('day').utc().format(UTC_FORMAT),
        '@enddateutc': time.at(end).endOf('day').utc().format(UTC_FORMAT),
        '@timezone': time.zone,
      },
    },
  });
  const loads = [
    useApi(runReport, requestFor(periods.current)),
    useApi(runReport, requestFor(periods.previous)),
  ];
  const [current, previous] = loads.map(({ data }) => data?.Results);
  return { loads, rows: current && previous && { current, previous } };
}

/** The known names first, then any other that the results have. A missing count is 0. */
function compare(
  known: string[],
  { current, previous }: Record<'current' | 'previous', ReportRow[]>,
): Comparison[] {
  const countIn = (rows: ReportRow[], name: string) =>
    Number(rows.find(({ tagname }) => tagname === name)?.counts ?? 0);
  const names = new Set([...known, ...[...current, ...previous].map(({ tagname }) => String(tagname))]);
  return [...names].map((name) => ({
    name,
    current: countIn(current, name),
    previous: countIn(previous, name),
  }));
}

export function useDashboard(periods: Record<'current' | 'previous', DateRange>) {
  const program = useApi(getProgram, {});
  const tags = useBoth('DischargedPatientsTagSummary', periods);
  const statuses = useBoth('DischargedPatientsByStatus', periods);
  const reach = useBoth('DischargedPatientsReach', periods);
  const loads = [program, ...tags.loads, ...statuses.loads, ...reach.loads];
  const data = program.data &&
    tags.rows &&
    statuses.rows &&
    reach.rows && {
      tags: compare(program.data.ConfigurationData.Tags, tags.rows),
      statuses: compare(['EnteredProgram', ...program.data.StatusConfiguration.States], statuses.rows),
      reach: { current: reach.rows.current[0] ?? {}, previous: reach.rows.previous[0] ?? {} },
    };
  return {
    data,
    error: loads.find(({ error }) => error)?.error,
    mutate: () => Promise.all(loads.map(({ mutate }) => mutate())),
  };
}
