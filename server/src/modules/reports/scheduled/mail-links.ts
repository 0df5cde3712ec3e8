import moment from 'moment-timezone';
import { attemptEach, succeeds, type Work } from '../../../core/attempt';
import { after, DAY, SECOND } from '../../../core/clock';
import type { Context } from '../../../core/context';
import { withinAccount } from '../../../core/database/database';
import { createLoop } from '../../../core/loop';
import { dayOf, momentAt } from '../../../core/wall-clock';
import { HEARTHLINE, recordAudit } from '../../audit';
import { type Colleague, listColleagues, readAccount, tellAdmins, tellUsers } from '../../identity';
import { REPORTS } from '../registry/run-report';
import { hasPeriod, readersOf } from './schedules';
import { dayAfter, firstTime, periodBefore } from './timing';
import type { AccountTx } from '../tables';

const inWords = (day: string) => moment.utc(day).format('MMMM D, YYYY');

const lockIfDue = (tx: AccountTx, id: number) =>
  tx
    .selectFrom('scheduled_report')
    .selectAll()
    .where('id', '=', id)
    .where('next_at', '<=', tx.now)
    .forUpdate()
    .executeTakeFirst();

/** The notice commits with the move to the next time, under the row's lock, so that it is made once. */
async function mailLink(tx: AccountTx, id: number, colleagues: Colleague[]): Promise<void> {
  const row = await lockIfDue(tx, id);
  if (!row) return;

  const { time_zone: zone } = await readAccount(tx);
  const timeAfter = (day: string) => momentAt(dayAfter(row, day), row.send_time, zone);
  // After an outage, only the latest period is mailed.
  let day = dayOf(row.next_at, zone);
  while (timeAfter(day) <= tx.now) day = dayAfter(row, day);

  const report = REPORTS.find(({ name }) => name === row.report_name);
  const readers = report ? readersOf(report, colleagues).filter((one) => row.user_ids.includes(one)) : [];
  await tx
    .updateTable('scheduled_report')
    .set({ next_at: timeAfter(day), last_sent_at: readers.length > 0 ? tx.now : row.last_sent_at })
    .where('id', '=', id)
    .execute();
  if (!report || readers.length === 0) return;

  const period = periodBefore(row, day);
  const days = [...new Set([period.start, period.end])].map(inWords).join(' to ');
  const subject = hasPeriod(report) ? `${report.title} for ${days}` : report.title;
  const text = `Your ${row.frequency.toLowerCase()} report is ready: ${subject}. Sign in to read or export it.`;
  const context = report.isEnterprise ? 'Organization' : 'Account';
  const path = `/reports?${new URLSearchParams({ report: report.name, context, ...period })}`;
  await tellUsers(tx, { subject, text, path }, readers);
  const details = { report: report.title, ...period, recipients: readers.length };
  await recordAudit(tx, HEARTHLINE, { action: 'scheduledReport.mailed', subject: id, details });
}

/** Passes over a mail that cannot be made, and tells the Admins. Where the timing is at fault, it waits a day. */
async function setAside(tx: AccountTx, id: number): Promise<void> {
  const row = await lockIfDue(tx, id);
  if (!row) return;
  let next_at = after(tx.now, DAY);
  await succeeds(tx, async () => (next_at = firstTime(row, (await readAccount(tx)).time_zone, tx.now)));
  await tx.updateTable('scheduled_report').set({ next_at }).where('id', '=', id).execute();
  const title = REPORTS.find(({ name }) => name === row.report_name)?.title ?? row.report_name;
  const task = `mail the scheduled report ${title}`;
  await recordAudit(tx, HEARTHLINE, { action: 'work.setAside', subject: id, details: { task } });
  await tellAdmins(tx, {
    subject: 'A scheduled report was not mailed',
    text: `Hearthline failed each time that it tried to ${task}, so it has left this one out. You can still run the report yourself.`,
    path: '/reports',
  });
}

export function createLinkMailer(context: Context) {
  const { database, log } = context;
  return createLoop(log, 5 * SECOND, async () => {
    const due = await database.acrossAccounts((tx) =>
      tx.selectFrom('scheduled_report').select(['id', 'account_id']).where('next_at', '<=', tx.now).execute(),
    );
    const mails = due.map(({ id, account_id }): Work => ({
      key: `scheduled-report:${id}`,
      async run() {
        const colleagues = await database.acrossAccounts((tx) => listColleagues(tx, account_id));
        await database.asAccount(account_id, (tx) => mailLink(tx, id, colleagues));
      },
      setAside: (tx) => withinAccount(tx, account_id, (own) => setAside(own, id)),
    }));
    await attemptEach(context, mails);
    return undefined;
  });
}
