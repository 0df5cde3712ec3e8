import { COMPLIANCE_DATES } from '@hearthline/shared-api/people';
import {
  COMPLIANCE_REPORT,
  DUE_BANDS,
  dueBandOf,
  type DueDate,
  SEE_COMPLIANCE,
} from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import type { AccountTx } from '../../../core/database/database';
import { dayOf } from '../../../core/wall-clock';
import { readAccount } from '../../identity';
import { ON_ROSTER } from '../../people';
import { column, type Report } from '../registry/report';

const FURTHEST = Math.max(...DUE_BANDS.map(({ mostDays }) => mostDays));
const DATES = sql.join(COMPLIANCE_DATES.map((_, at) => sql.ref(`compliance_date_${at + 1}`)));

/** The most overdue first. A date without a label is not in use, whatever a profile still holds. */
export async function readDueDates(tx: AccountTx) {
  const { compliance_labels: labels, time_zone } = await readAccount(tx);
  const today = sql`${dayOf(tx.now, time_zone)}::date`;
  const { rows } = await sql<DueDate>`
    select id as "ProfileId", first_name as "FirstName", last_name as "LastName", user_type as "UserType",
      coalesce(nullif(job_classification, ''), nullif(staff_role, ''), 'Room ' || nullif(room, ''), '') as "Position",
      due.number::integer as "Number", due.label as "Label", to_char(due.day, 'YYYY-MM-DD') as "Date",
      due.day - ${today} as "DaysLeft"
    from published.profile, unnest(array[${DATES}], ${labels}::text[]) with ordinality due(day, label, number)
    where ${ON_ROSTER} and archived_at is null and due.label <> '' and due.day - ${today} <= ${FURTHEST}
    order by due.day, last_name_folded, first_name_folded, id, due.number
  `.execute(tx);
  return { Labels: [...new Set(labels.filter(Boolean))], Dates: rows };
}

export const COMPLIANCE: Report = {
  name: COMPLIANCE_REPORT,
  title: 'Compliance Dashboard',
  description: 'Whose compliance dates are overdue today, or due in the next 30, 60 and 90 days.',
  permissions: [SEE_COMPLIANCE.permission],
  columns: [
    column('FirstName', 'First Name'),
    column('LastName', 'Last Name'),
    column('UserType', 'Type', 'userType'),
    column('Position', 'Job or Room'),
    column('Label', 'Requirement'),
    column('Date', 'Due Date', 'date'),
    column('DaysLeft', 'Days Left', 'number'),
    column('Status'),
  ],
  read: async (tx) => ({
    rows: (await readDueDates(tx)).Dates.map((due) => ({
      ...due,
      Status: dueBandOf(due.DaysLeft)?.label ?? '',
    })),
  }),
};
