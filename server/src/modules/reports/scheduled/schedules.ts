import { isDeepStrictEqual } from 'node:util';
import { hasPermission } from '@hearthline/shared-api';
import {
  type ReportSchedule,
  type ReportScheduleForm,
  SCHEDULE_REPORTS,
  type ScheduledReports,
} from '@hearthline/shared-api/reports';
import type { Actor } from '../../../core/http/actor';
import { badRequest, conflict, notFound } from '../../../core/http/refusal';
import { dayOf, momentAt } from '../../../core/wall-clock';
import { recordAudit } from '../../audit';
import type { Colleague } from '../../identity';
import type { Report } from '../registry/report';
import { findReport, reportsFor } from '../registry/run-report';
import type { AccountTx, StoredSchedule } from '../tables';
import { firstTime, type Timing } from './timing';

/** A link carries a period and nothing else. */
const isSchedulable = (report: Report) => !report.texts?.length;

export const hasPeriod = (report: Report) => Boolean(report.localRange ?? report.utcRange);

/** Those for whom the link would work: they may open the Reports page, and run this report. */
export const readersOf = (report: Report, colleagues: Colleague[]): number[] =>
  colleagues
    .filter(
      ({ rights }) =>
        hasPermission(rights, SCHEDULE_REPORTS.permission) && reportsFor(rights).includes(report),
    )
    .map(({ id }) => id);

export interface Scene {
  tx: AccountTx;
  actor: Actor;
  colleagues: Colleague[];
}

function describe(row: StoredSchedule, report: Report, colleagues: Colleague[]): ReportSchedule {
  const UserIds = readersOf(report, colleagues).filter((id) => row.user_ids.includes(id));
  return {
    Id: row.id,
    ReportName: report.name,
    Title: report.title,
    Frequency: row.frequency,
    Day: row.day,
    SendTime: row.send_time,
    UserIds,
    LeftOut: row.user_ids.length - UserIds.length,
    NextAt: row.next_at.toISOString(),
    LastSentAt: row.last_sent_at?.toISOString() ?? null,
    Version: row.version,
  };
}

export async function listSchedules({ tx, actor, colleagues }: Scene): Promise<ScheduledReports> {
  const reports = reportsFor(actor)
    .filter(isSchedulable)
    .sort((one, other) => one.title.localeCompare(other.title));
  const rows = await tx.selectFrom('scheduled_report').selectAll().orderBy('id').execute();
  const Reports = reports.map((report) => ({
    Name: report.name,
    Title: report.title,
    HasPeriod: hasPeriod(report),
    UserIds: readersOf(report, colleagues),
  }));
  return {
    Schedules: reports.flatMap((report) =>
      rows.filter((row) => row.report_name === report.name).map((row) => describe(row, report, colleagues)),
    ),
    Reports,
    Users: colleagues
      .filter(({ id }) => Reports.some(({ UserIds }) => UserIds.includes(id)))
      .map(({ id, name, email }) => ({ Id: id, Name: name, Email: email })),
  };
}

function check({ actor, colleagues }: Scene, form: ReportScheduleForm) {
  const report = findReport(actor, form.ReportName);
  if (!isSchedulable(report))
    throw badRequest(`${report.title} needs more than a period, so it cannot be scheduled.`, 'ReportName');
  const user_ids = readersOf(report, colleagues).filter((id) => form.UserIds.includes(id));
  if (form.UserIds.some((id) => !user_ids.includes(id)))
    throw badRequest(`Choose only users of this account who may run ${report.title}.`, 'UserIds');
  const day = form.Frequency === 'Daily' ? 1 : form.Day;
  return {
    report,
    columns: { report_name: report.name, frequency: form.Frequency, day, send_time: form.SendTime, user_ids },
  };
}

function audit({ tx, actor, colleagues }: Scene, verb: string, row: StoredSchedule, report: Report) {
  const to = colleagues.filter(({ id }) => row.user_ids.includes(id)).map(({ name }) => name);
  const details = { report: report.title, frequency: row.frequency, time: row.send_time, recipients: to };
  return recordAudit(tx, actor, { action: `scheduledReport.${verb}`, subject: row.id, details });
}

const timingOf = ({ frequency, day, send_time }: Timing): Timing => ({ frequency, day, send_time });

export async function addSchedule(scene: Scene, form: ReportScheduleForm): Promise<ReportSchedule> {
  const { tx, actor, colleagues } = scene;
  const { report, columns } = check(scene, form);
  const row = await tx
    .insertInto('scheduled_report')
    .values({
      ...columns,
      next_at: firstTime(columns, actor.timeZone, tx.now),
      created_by: actor.userName,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await audit(scene, 'created', row, report);
  return describe(row, report, colleagues);
}

/** The schedule of a report that the caller may not run is not there for them. */
async function lockSchedule({ tx, actor }: Scene, id: number) {
  const row = await tx
    .selectFrom('scheduled_report')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirst();
  const report = reportsFor(actor).find(({ name }) => name === row?.report_name);
  if (!row || !report) throw notFound('The scheduled report');
  return { row, report };
}

export async function changeSchedule(
  scene: Scene,
  id: number,
  form: ReportScheduleForm,
): Promise<ReportSchedule> {
  const { tx, actor, colleagues } = scene;
  const { row: before } = await lockSchedule(scene, id);
  if (form.Version !== undefined && form.Version !== before.version)
    throw conflict('Somebody else changed this schedule while you were editing it.');
  const { report, columns } = check(scene, form);
  // A mail that has just come due still goes, unless its time is what changed.
  const next_at = isDeepStrictEqual(timingOf(before), timingOf(columns))
    ? before.next_at
    : firstTime(columns, actor.timeZone, tx.now, before.last_sent_at);
  const row = await tx
    .updateTable('scheduled_report')
    .set({ ...columns, next_at, version: before.version + 1 })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await audit(scene, 'updated', row, report);
  return describe(row, report, colleagues);
}

export async function removeSchedule(scene: Scene, id: number): Promise<void> {
  const { row, report } = await lockSchedule(scene, id);
  await scene.tx.deleteFrom('scheduled_report').where('id', '=', id).execute();
  await audit(scene, 'deleted', row, report);
}

/** A mail's period follows from the day on which it is due, so that day must not change with the zone. */
export async function keepSchedulesOnWallClock(tx: AccountTx, from: string, to: string): Promise<void> {
  const schedules = await tx.selectFrom('scheduled_report').selectAll().orderBy('id').forUpdate().execute();
  for (const { id, next_at, send_time } of schedules) {
    await tx
      .updateTable('scheduled_report')
      .set({ next_at: momentAt(dayOf(next_at, from), send_time, to) })
      .where('id', '=', id)
      .execute();
  }
}
