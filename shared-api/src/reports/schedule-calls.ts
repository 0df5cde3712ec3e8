import * as v from 'valibot';
import { defineCall } from '../call';
import { id, oneOf, requiredText, wholeNumber } from '../fields';
import type { Gate } from '../rules/access';
import { timeOfDay } from '../rules/calendar-date';

export const SCHEDULE_REPORTS = { permission: 'Reports:93' } satisfies Gate;
export const REPORT_FREQUENCIES = ['Daily', 'Weekly', 'Monthly'] as const;
export type ReportFrequency = (typeof REPORT_FREQUENCIES)[number];

export const ReportScheduleForm = v.pipe(
  v.object({
    ReportName: requiredText('Choose a report', 100, 'ReportName must not exceed 100 characters'),
    Frequency: oneOf('Frequency', REPORT_FREQUENCIES),
    /** A weekday from 0 for Sunday, or a day of the month. One that a month lacks is its last. */
    Day: v.optional(wholeNumber('Day', 0, 31), 1),
    SendTime: timeOfDay('Time'),
    UserIds: v.pipe(
      v.array(id('UserIds'), 'UserIds must be a list'),
      v.nonEmpty('Choose at least one person'),
      v.maxLength(200, 'Choose at most 200 people'),
    ),
    /** For a change: the one that was read. */
    Version: v.optional(id('Version')),
  }),
  v.forward(
    v.check(
      ({ Frequency, Day }) => (Frequency === 'Weekly' ? Day <= 6 : Frequency === 'Daily' || Day >= 1),
      'Day must be a weekday from 0 to 6, or a day of the month from 1 to 31',
    ),
    ['Day'],
  ),
);
export type ReportScheduleForm = v.InferOutput<typeof ReportScheduleForm>;

export const ReportSchedule = v.object({
  Id: v.number(),
  ReportName: v.string(),
  Title: v.string(),
  Frequency: v.picklist(REPORT_FREQUENCIES),
  Day: v.number(),
  SendTime: v.string(),
  /** Those of the chosen who may still open the report. */
  UserIds: v.array(v.number()),
  /** How many of the chosen no longer may, and get no mail. */
  LeftOut: v.number(),
  NextAt: v.string(),
  LastSentAt: v.nullable(v.string()),
  Version: v.number(),
});
export type ReportSchedule = v.InferOutput<typeof ReportSchedule>;

export const ScheduledReports = v.object({
  Schedules: v.array(ReportSchedule),
  /** What the caller may schedule, each with the users who may get it. */
  Reports: v.array(
    v.object({ Name: v.string(), Title: v.string(), HasPeriod: v.boolean(), UserIds: v.array(v.number()) }),
  ),
  Users: v.array(v.object({ Id: v.number(), Name: v.string(), Email: v.string() })),
});
export type ScheduledReports = v.InferOutput<typeof ScheduledReports>;

const PATH = '/api/v2/reports/scheduled';
const one = { path: `${PATH}/:id`, params: v.object({ id: id('id') }) };

export const listScheduledReports = defineCall({
  method: 'GET',
  path: PATH,
  summary: 'The schedules of the reports that the caller may run, with the choices for a new one.',
  response: ScheduledReports,
});

export const createScheduledReport = defineCall({
  method: 'POST',
  path: PATH,
  summary: 'Mail users a link to a report every day, week or month.',
  body: ReportScheduleForm,
  response: ReportSchedule,
});

export const updateScheduledReport = defineCall({
  ...one,
  method: 'PUT',
  summary: 'Change a schedule. A stale Version gets 409.',
  body: ReportScheduleForm,
  response: ReportSchedule,
});

export const deleteScheduledReport = defineCall({
  ...one,
  method: 'DELETE',
  summary: 'End a schedule.',
});
