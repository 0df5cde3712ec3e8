import { smsSegments } from '@hearthline/shared-api';
import { FAILED_STATUSES, SENT_STATUSES } from '@hearthline/shared-api/reports';
import { type RawBuilder, sql } from 'kysely';
import type { AccountTx } from '../../../core/database/database';
import { addDays, dayOf, daysBetween, momentAt } from '../../../core/wall-clock';
import { local } from './cells';
import { countedAt, isInRange, whenQueued } from './message-time';
import { type Asked, column, type Report, USAGE_REPORT } from './report';

const DAYS_IN_BATCH = 7;

const FIGURES = {
  Texts: 'Texts Sent',
  Segments: 'Text Segments',
  Calls: 'Calls Sent',
  CallMinutes: 'Call Minutes',
  Emails: 'Emails Sent',
  Errors: 'Errors',
  Replies: 'Replies',
  SignIns: 'Sign-ins',
  Sandbox: 'Sandbox Messages',
};
type Figure = keyof typeof FIGURES;
type Tally = { day: string } & Partial<Record<Figure, number>>;

/** Parts of each day's figures, to be added up. */
async function readTallies(tx: AccountTx, asked: Asked): Promise<Tally[]> {
  const day = (time: string | RawBuilder<Date>) => sql`${local(asked, time, 'date')} as day`;
  const inRange = (time: string, range = asked) => isInRange(range, sql.ref(time));
  const messages = sql`delivery own
    where ${inRange('created_at', whenQueued(asked))} and ${isInRange(asked)}`;
  const isSent = sql`status = any(${SENT_STATUSES}::text[])`;
  const hasFailed = sql`status = any(${FAILED_STATUSES}::text[])`;

  const sent = await sql<Tally>`select ${day(countedAt())},
      count(*) filter (where ${isSent} and channel = 'SMS') as "Texts",
      count(*) filter (where ${isSent} and channel = 'Voice') as "Calls",
      count(*) filter (where ${isSent} and channel = 'Email') as "Emails",
      count(*) filter (where ${hasFailed}) as "Errors",
      count(*) filter (where is_sandbox and (${isSent} or ${hasFailed})) as "Sandbox",
      sum((duration_seconds + 59) / 60) as "CallMinutes"
    from ${messages} group by 1`.execute(tx);
  const texts = await sql<{ day: string; body: string; count: number }>`
    select ${day(countedAt())}, body, count(*) from ${messages} and ${isSent} and channel = 'SMS' group by 1, 2
  `.execute(tx);
  const replies = await sql<Tally>`select ${day('received_at')}, count(*) as "Replies"
    from published.reply where ${inRange('received_at')} and not is_hidden group by 1`.execute(tx);
  const signIns = await sql<Tally>`select ${day('at')}, count(*) as "SignIns"
    from published.audit_entry where ${inRange('at')} and action = 'session.started' group by 1`.execute(tx);

  const segments = texts.rows.map((one) => ({ day: one.day, Segments: smsSegments(one.body) * one.count }));
  return [...sent.rows, ...segments, ...replies.rows, ...signIns.rows];
}

export const SYSTEM_USAGE: Report = {
  ...USAGE_REPORT,
  holdsPatients: true,
  name: 'SystemUsage',
  title: 'Account System Usage Report',
  description:
    'For each day up to today: messages by channel, text segments, call minutes, replies and sign-ins.',
  columns: [
    column('Date', 'Date', 'date'),
    ...Object.entries(FIGURES).map(([key, label]) => column(key, label, 'number')),
  ],
  async read(tx, asked, after) {
    const { zone } = asked;
    const first = after ?? dayOf(asked.from, zone);
    const last = dayOf(new Date(Math.min(+asked.until - 1, +tx.now)), zone);
    const daysLeft = daysBetween(first, last) + 1;
    const next = daysLeft > DAYS_IN_BATCH ? addDays(first, DAYS_IN_BATCH) : undefined;
    const tallies = await readTallies(tx, {
      ...asked,
      from: after ? momentAt(after, '00:00', zone) : asked.from,
      until: next ? momentAt(next, '00:00', zone) : asked.until,
    });
    const rows = Array.from({ length: Math.min(daysLeft, DAYS_IN_BATCH) }, (_, at) => {
      const day = addDays(first, at);
      const own = tallies.filter((one) => one.day === day);
      const total = (figure: Figure) => own.reduce((sum, one) => sum + (one[figure] ?? 0), 0);
      const figures = (Object.keys(FIGURES) as Figure[]).map((figure) => [figure, total(figure)] as const);
      return { Date: day, ...Object.fromEntries(figures) };
    });
    return { rows, next };
  },
};
