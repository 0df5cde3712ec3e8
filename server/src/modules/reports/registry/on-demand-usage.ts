import type { ReportRow } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import { readBatch } from './batches';
import { local, SANDBOX, yesOrNo } from './cells';
import { OCCURRENCE_NAME, OCCURRENCES } from './event-reports';
import { column, type Report, USAGE_REPORT } from './report';

export const ON_DEMAND_USAGE: Report = {
  ...USAGE_REPORT,
  holdsPatients: true,
  name: 'OnDemandUsage',
  title: 'On-Demand Usage Report',
  description: 'Each call to the On Demand line: who rang, and which messages were waiting for them.',
  columns: [
    column('DateTime', 'Date/Time', 'datetime'),
    column('Caller'),
    column('PhoneNumber', 'Phone Number', 'phone'),
    column('Messages', 'Messages', 'number'),
    column('MessageNames', 'Message Names'),
    SANDBOX,
  ],
  read: (tx, asked, after) =>
    readBatch<ReportRow>(tx, asked, after, {
      select: sql`${local(asked, 'called_at')} as "DateTime",
        coalesce(nullif(array_to_string(names, ', '), ''), 'Unknown caller') as "Caller",
        number as "PhoneNumber", cardinality(occurrence_ids) as "Messages",
        array_to_string(array(
          select ${OCCURRENCE_NAME} from ${OCCURRENCES} where occurrence.id = any(occurrence_ids) order by due_at desc
        ), ', ') as "MessageNames",
        ${yesOrNo(sql`is_sandbox`)} as "Sandbox"`,
      from: sql`published.on_demand_call`,
      order: ['called_at', 'call_sid'],
    }),
};
