import {
  type Channel,
  type DeliveryStatus,
  FAILED_STATUSES,
  type OccurrenceStatus,
  SENT_STATUSES,
  WAITING_STATUSES,
} from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { AccountTx } from '../../../core/database/database';
import { countReached } from '../../delivery';
import { readBatch } from './batches';
import { local, SANDBOX, yesOrNo } from './cells';
import { type Asked, column, ENTERPRISE_REPORT, type Report, USAGE_REPORT } from './report';

export const OCCURRENCES = sql`occurrence join event on event.id = occurrence.event_id`;
/** The name that it was sent under, whatever its event has been called since. */
export const OCCURRENCE_NAME = sql<string>`coalesce(occurrence.details ->> 'name', event.name)`;

interface Listed {
  id: number;
  event_id: number;
  local_date: string;
  name: string;
  date: string;
  time: string;
  status: OccurrenceStatus;
  sender: string;
  channels: Channel[];
  emergency: string;
  deleted: string;
}

/** A batch of occurrences, those of deleted events too, each with the counts of its messages. */
async function readOccurrences(tx: AccountTx, asked: Asked, after?: string) {
  const { rows, next } = await readBatch<Listed>(tx, asked, after, {
    select: sql`occurrence.id, occurrence.event_id, occurrence.local_date,
      ${OCCURRENCE_NAME} as name, occurrence.status, event.created_by as sender,
      ${local(asked, 'due_at', 'date')} as date, ${local(asked, 'due_at', 'time')} as time,
      coalesce(occurrence.details -> 'channels', to_jsonb(event.channels)) as channels,
      ${yesOrNo(sql`coalesce((occurrence.details ->> 'is_emergency')::boolean, event.is_emergency)`)} as emergency,
      ${yesOrNo(sql`event.deleted_at is not null`)} as deleted`,
    from: OCCURRENCES,
    where: sql`occurrence.status <> 'Deleted'`,
    order: ['occurrence.due_at', 'occurrence.id'],
  });
  const counts = await tx
    .selectFrom('delivery')
    .select(({ fn }) => [
      'occurrence_id',
      'channel',
      'status',
      'is_sandbox',
      fn.countAll<number>().as('count'),
    ])
    .where(sql<boolean>`occurrence_id = any(${rows.map(({ id }) => id)}::integer[])`)
    .groupBy(['occurrence_id', 'channel', 'status', 'is_sandbox'])
    .execute();

  const occurrences = rows.map((row) => {
    const own = counts.filter((one) => one.occurrence_id === row.id);
    return {
      ...row,
      hasMessages: own.length > 0,
      sandbox: own.some(({ is_sandbox }) => is_sandbox) ? 'Yes' : 'No',
      count: (statuses: readonly DeliveryStatus[], channel?: Channel) =>
        own
          .filter((one) => statuses.includes(one.status) && one.channel === (channel ?? one.channel))
          .reduce((sum, { count }) => sum + count, 0),
    };
  });
  return { occurrences, next };
}

export const ENTERPRISE_SUMMARY: Report = {
  ...ENTERPRISE_REPORT,
  name: 'EnterpriseSummary',
  title: 'Enterprise Summary',
  description: 'Each send, with how many of its calls, texts and emails went out and how many failed.',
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
    const { occurrences, next } = await readOccurrences(tx, asked, after);
    const rows = occurrences
      .filter(({ hasMessages }) => hasMessages)
      .map(({ name, date, time, count, sandbox, event_id, local_date }) => ({
        Account_Name: asked.accountName,
        eventname: name,
        scheduledsenddatelocal: date,
        sendtime: time,
        voiceSent: count(SENT_STATUSES, 'Voice'),
        voiceFailed: count(FAILED_STATUSES, 'Voice'),
        smsSent: count(SENT_STATUSES, 'SMS'),
        smsFailed: count(FAILED_STATUSES, 'SMS'),
        emailSent: count(SENT_STATUSES, 'Email'),
        emailFailed: count(FAILED_STATUSES, 'Email'),
        Sandbox: sandbox,
        // No columns: they name the send's results.
        AccountId: tx.accountId,
        EventId: event_id,
        OccurrenceDate: local_date,
      }));
    return { rows, next };
  },
};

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
    const { occurrences, next } = await readOccurrences(tx, asked, after);
    const reach = await countReached(
      tx,
      occurrences.map(({ id }) => id),
    );
    const rows = occurrences.map((one) => {
      const progress = one.count(WAITING_STATUSES) > 0 ? 'Sending' : 'Complete';
      return {
        Date: one.date,
        Time: one.time,
        Name: one.name,
        Status: one.status === 'Started' ? progress : one.status,
        SentBy: one.sender,
        Channels: one.channels.join(', '),
        People: reach.get(one.id)?.people ?? 0,
        Reached: reach.get(one.id)?.reached ?? 0,
        Emergency: one.emergency,
        Deleted: one.deleted,
        Sandbox: one.sandbox,
      };
    });
    return { rows, next };
  },
};
