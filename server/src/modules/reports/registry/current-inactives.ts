import type { ReportRow } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import { dayOf } from '../../../core/wall-clock';
import { ON_ROSTER } from '../../people';
import { column, type Report, USAGE_REPORT } from './report';

export const CURRENT_INACTIVES: Report = {
  name: 'CurrentInactives',
  title: 'Current Inactives',
  description: 'Who is inactive today, and so is left out of broadcasts other than emergencies.',
  permissions: USAGE_REPORT.permissions,
  columns: [
    column('FirstName', 'First Name'),
    column('LastName', 'Last Name'),
    column('Type', 'Type', 'userType'),
    column('Room'),
    column('InactiveFrom', 'Inactive From', 'date'),
    column('InactiveUntil', 'Inactive Until', 'date'),
  ],
  read: (tx, { zone }) =>
    sql<ReportRow>`select first_name as "FirstName", last_name as "LastName", user_type as "Type", room as "Room",
        inactive_start as "InactiveFrom", inactive_end as "InactiveUntil"
      from published.profile where ${ON_ROSTER} and archived_at is null and is_inactive
        and ${dayOf(tx.now, zone)}::date between coalesce(inactive_start, '-infinity') and coalesce(inactive_end, 'infinity')
      order by last_name_folded, first_name_folded, id`.execute(tx),
};
