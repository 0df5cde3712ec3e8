import { SEE_PATIENTS } from '@hearthline/shared-api/followup';
import type { ReportRow } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import { REACHED_OUTCOMES } from '../../followup';
import { type Asked, column, LOCAL_RANGE, type Report } from './report';

/** They count what happened in a period, which nothing changes afterwards. */
const dashboard = {
  permissions: [SEE_PATIENTS.permission ?? []].flat(),
  localRange: LOCAL_RANGE,
  utcRange: ['@startdateutc', '@enddateutc'],
  ignored: ['@timezone'],
  mostDays: 37_000,
} satisfies Partial<Report>;

const eventsIn = ({ from, until }: Asked) =>
  sql`from published.patient_event where at >= ${from} and at < ${until}`;

export const FOLLOW_UP_REPORTS: Report[] = [
  {
    ...dashboard,
    name: 'DischargedPatientsByStatus',
    title: 'Discharged Patients by Status',
    description: 'How many patients were enrolled, and how many were given each status.',
    columns: [column('tagname', 'Status'), column('counts', 'Patients', 'number')],
    read: (tx, asked) =>
      sql<ReportRow>`select tagname, tagname as status, count(distinct patient_id) as counts from (
          select patient_id, case kind when 'Enrolled' then 'EnteredProgram' else value end as tagname
          ${eventsIn(asked)} and kind in ('Enrolled', 'Status')
        ) entered group by tagname order by tagname <> 'EnteredProgram', tagname`.execute(tx),
  },
  {
    ...dashboard,
    name: 'DischargedPatientsTagSummary',
    title: 'Discharged Patients by Tag',
    description: 'How many patients were given each tag.',
    columns: [column('tagname', 'Tag'), column('counts', 'Patients', 'number')],
    read: (tx, asked) =>
      sql<ReportRow>`select value as tagname, count(distinct patient_id) as counts ${eventsIn(asked)} and kind = 'Tagged' group by value order by value`.execute(
        tx,
      ),
  },
  {
    ...dashboard,
    name: 'DischargedPatientsReach',
    title: 'Follow-up Reach and Review',
    description:
      'Of the follow-up calls that ended, how many got through to somebody, and how long reviews waited.',
    columns: [
      column('calls', 'Calls Ended', 'number'),
      column('reached', 'Reached', 'number'),
      column('reviews', 'Reviews', 'number'),
      column('medianMinutes', 'Median Minutes to Review', 'number'),
    ],
    read: (tx, asked) =>
      sql<ReportRow>`select
          count(distinct call_id) filter (where kind = 'Finished') as calls,
          count(distinct call_id) filter (where kind = 'Finished' and value = any(${REACHED_OUTCOMES}::text[])) as reached,
          count(waited_seconds) as reviews,
          round(percentile_cont(0.5) within group (order by waited_seconds) / 60)::integer as "medianMinutes"
        ${eventsIn(asked)} and kind in ('Finished', 'Reviewed')`.execute(tx),
  },
];
