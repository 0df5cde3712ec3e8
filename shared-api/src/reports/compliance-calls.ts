import * as v from 'valibot';
import { defineCall } from '../call';
import type { Gate } from '../rules/access';
import { USER_TYPES } from '../rules/user-types';

export const SEE_COMPLIANCE = { permission: 'Reports:93' } satisfies Gate;
export const COMPLIANCE_REPORT = 'ComplianceDashboard';

/** Each date is in the first band that it fits. One that falls today is not overdue yet. */
export const DUE_BANDS = [
  { key: 'overdue', label: 'Overdue', mostDays: -1 },
  { key: '30', label: 'Due within 30 days', mostDays: 30 },
  { key: '60', label: 'Due in 31 to 60 days', mostDays: 60 },
  { key: '90', label: 'Due in 61 to 90 days', mostDays: 90 },
] as const;

export const dueBandOf = (daysLeft: number) => DUE_BANDS.find(({ mostDays }) => daysLeft <= mostDays);

export const DueDate = v.object({
  ProfileId: v.string(),
  FirstName: v.string(),
  LastName: v.string(),
  UserType: v.picklist(USER_TYPES),
  /** A job, or else a room. */
  Position: v.string(),
  /** Which of the profile's compliance dates, from 1. */
  Number: v.number(),
  Label: v.string(),
  Date: v.string(),
  /** Below zero when it is overdue. */
  DaysLeft: v.number(),
});
export type DueDate = v.InferOutput<typeof DueDate>;

export const getCompliance = defineCall({
  method: 'GET',
  path: '/api/v2/reports/compliance',
  summary: "The labeled compliance dates that are overdue or due within 90 days of the account's today.",
  response: v.object({ Labels: v.array(v.string()), Dates: v.array(DueDate) }),
});
