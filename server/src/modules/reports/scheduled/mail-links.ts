import moment from 'moment-timezone';
import { SECOND } from '../../../core/clock';
import type { Context } from '../../../core/context';
import type { AccountTx } from '../../../core/database/database';
import { createLoop } from '../../../core/loop';
import { dayOf, momentAt } from '../../../core/wall-clock';
import { recordAudit } from '../../audit';
import { type Colleague, listColleagues, readAccount, tellUsers } from '../../identity';
import { REPORTS } from '../registry/reports';
import { hasPeriod, readersOf } from './readers';
import { dayAfter, periodBefore } from './timing';

const inWords = (day: string) => moment.utc(day).format('MMMM D, YYYY');

/** The notice commits with the move to the next time, under the row's lock, so that it is made once. */
async function mailLink(tx: AccountTx, id: number, colleagues: Colleague[]): Promise<void> {
  const row = await tx
    .selectFrom('scheduled_report')
    .selectAll()
    .where('id', '=', id)
    .where('next_at', '<=', tx.now)
    .forUpdate()
    .executeTakeFirst();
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
  const path = `/reports?${new URLSearchParams({ report: report.name, context: row.context_type, ...period })}`;
  await tellUsers(tx, { subject, text, path }, readers);
  const details = { report: report.title, ...period, recipients: readers.length };
  await recordAudit(
    tx,
    { userName: 'Hearthline' },
    { action: 'scheduledReport.mailed', subject: id, details },
  );
}

export const createLinkMailer = ({ database, log }: Context) =>
  createLoop(log, 5 * SECOND, async () => {
    const due = await database.acrossAccounts((tx) =>
      tx.selectFrom('scheduled_report').select(['id', 'account_id']).where('next_at', '<=', tx.now).execute(),
    );
    for (const { id, account_id } of due) {
      const colleagues = await database.acrossAccounts((tx) => listColleagues(tx, account_id));
      await database
        .asAccount(account_id, (tx) => mailLink(tx, id, colleagues))
        .catch((error: unknown) => log.error(error, 'A scheduled report could not be mailed'));
    }
    return undefined;
  });
