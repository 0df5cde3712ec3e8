import { COMPLIANCE_REPORT, dueBandOf, SEE_COMPLIANCE } from '@hearthline/shared-api';
import { column, type Report } from '../registry/report';
import { readDueDates } from './due-dates';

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
