import type { Channel, OccurrenceStatus } from '@hearthline/shared-api/events';
import { FAILED_STATUSES, type ReportRow, SENT_STATUSES } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import { after as shifted, DAY } from '../../../core/clock';
import { countReachedWithin } from '../../delivery';
import { IS_WAITING, progressOf } from '../../scheduling';
import { readBatch } from './batches';
import { local, SANDBOX, yesOrNo } from './cells';
import { countedAt, isInRange } from './message-time';
import { column, ENTERPRISE_REPORT, type Report, USAGE_REPORT } from './report';

export const OCCURRENCES = sql`published.occurrence join published.event on event.id = occurrence.event_id`;
/** The name that it was sent under, whatever its event has been called since. */
export const OCCURRENCE_NAME = sql<string>`coalesce(occurrence.details ->> 'name', event.name)`;

/** A send may start two hours late, its call may wait a day, and the land line that follows it another. */
const LONGEST_SEND = 3 * DAY;

const sentAndFailed = (channel: Channel) => {
  const count = (statuses: readonly string[], key: string) =>
    sql`count(*) filter (where channel = ${channel} and status = any(${statuses}::text[])) as ${sql.id(channel.toLowerCase() + key)}`;
  return sql`${count(SENT_STATUSES, 'Sent')}, ${count(FAILED_STATUSES, 'Failed')}`;
};

export const ENTERPRISE_SUMMARY: Report = {
  ...ENTERPRISE_REPORT,
  name: 'EnterpriseSummary',
  title: 'Enterprise Summary',
  description:
    'Each send, by the day on which its calls, texts and emails left: how many went out and how many failed.',
  columns: [
    column('Account_Name', 'Account'),
    column('eventname', 'Name'),
    column('scheduledsenddatelocal', 'Date', 'date'),
    column('sendtime', 'Time', 'time'),
    column('voiceSent', 'Voice Sent', 'number'),
    column('voiceFailed', 'Voice Errors', 'number'),
    column('smsSent', 'SMS Sent', 'number'),
    column('smsFailed', 'SMS Errors', 'number'),
    column('emailSent', 'Email Sent', 'number'),
    column('emailFailed', 'Email Errors', 'number'),
    SANDBOX,
  ],
  async read(tx, asked, after) {
    const due = { ...asked, from: shifted(asked.from, -LONGEST_SEND) };
    const { rows, next } = await readBatch<{ days: ReportRow[] | null }>(tx, due, after, {
      // The ids are no columns: they name the send's results.
      select: sql`${OCCURRENCE_NAME} as eventname,
        occurrence.account_id as "AccountId", event_id as "EventId", local_date as "OccurrenceDate",
        (select json_agg(counts order by scheduledsenddatelocal) from (
          select ${local(asked, countedAt(), 'date')} as scheduledsenddatelocal,
            ${local(asked, sql`min(${countedAt()})`, 'time')} as sendtime,
            ${sentAndFailed('Voice')}, ${sentAndFailed('SMS')}, ${sentAndFailed('Email')},
            ${yesOrNo(sql`bool_or(is_sandbox)`)} as "Sandbox"
          from published.delivery own
          where occurrence_id = occurrence.id and ${isInRange(asked)}
            and status = any(${[...SENT_STATUSES, ...FAILED_STATUSES, 'Unknown']}::text[])
          group by 1
        ) counts) as days`,
      from: OCCURRENCES,
      order: ['occurrence.due_at', 'occurrence.id'],
    });
    const byDay = rows.flatMap(({ days, ...send }) =>
      (days ?? []).map((day) => ({ Account_Name: asked.accountName, ...send, ...day })),
    );
    return { rows: byDay, next };
  },
};

/** A year of sends that have no totals yet is counted in many transactions. */
const COUNTING_MS = 30;

interface Logged {
  id: number;
  status: OccurrenceStatus;
  is_waiting: boolean;
  has_rows: boolean;
  channels: Channel[];
}

export const EVENT_LOG: Report = {
  ...USAGE_REPORT,
  name: 'EventLog',
  title: 'Event Logs / Status',
  description:
    'Each time that an event was due: what became of it, who sent it and how many people it reached.',
  columns: [
    column('Date', 'Date', 'date'),
    column('Time', 'Time', 'time'),
    column('Name'),
    column('Status'),
    column('SentBy', 'Sent By'),
    column('Channels'),
    column('People', 'People', 'number'),
    column('Reached', 'Reached', 'number'),
    column('Emergency'),
    column('Deleted'),
    SANDBOX,
  ],
  async read(tx, asked, after) {
    const { rows, next, nextAfter } = await readBatch<Logged>(tx, asked, after, {
      select: sql`occurrence.id, occurrence.status, ${IS_WAITING} as is_waiting,
        exists (select from published.delivery where occurrence_id = occurrence.id offset 0) as has_rows,
        ${local(asked, 'due_at', 'date')} as "Date", ${local(asked, 'due_at', 'time')} as "Time",
        ${OCCURRENCE_NAME} as "Name", event.created_by as "SentBy",
        coalesce(occurrence.details -> 'channels', to_jsonb(event.channels)) as channels,
        ${yesOrNo(sql`coalesce((occurrence.details ->> 'is_emergency')::boolean, event.is_emergency)`)} as "Emergency",
        ${yesOrNo(sql`event.deleted_at is not null`)} as "Deleted"`,
      from: OCCURRENCES,
      where: sql`occurrence.status <> 'Deleted'`,
      order: ['occurrence.due_at', 'occurrence.id'],
    });
    const ids = rows.filter(({ has_rows }) => has_rows).map(({ id }) => id);
    const { totals: reach, firstLeftOut } = await countReachedWithin(tx, ids, COUNTING_MS);
    const shown = firstLeftOut
      ? rows.slice(
          0,
          rows.findIndex(({ id }) => id === firstLeftOut),
        )
      : rows;
    const logged = shown.map(({ id, status, is_waiting, has_rows: _hasRows, channels, ...row }) => ({
      ...row,
      Status: progressOf(status, is_waiting),
      Channels: channels.join(', '),
      People: reach.get(id)?.people ?? 0,
      Reached: reach.get(id)?.reached ?? 0,
      Sandbox: reach.get(id)?.is_sandbox ? 'Yes' : 'No',
    }));
    return { rows: logged, next: firstLeftOut ? nextAfter(shown.length) : next };
  },
};
