import { sql } from 'kysely';
import type { Database } from '../../../core/database/database';

export interface DueWork {
  /** Occurrences and follow-up calls whose time has come, and sends that have people left to plan. */
  unstarted: number;
  /** Texts and calls that may leave now. */
  queued: number;
  queuedMails: number;
  sending: number;
  /** Texts and calls whose outcome is not known yet. */
  unreported: number;
  /** Messages that only the slower loops settle: expired, abandoned or never reported on. */
  overdue: number;
}

interface Outlook extends DueWork {
  /** When the next thing falls due. */
  nextAt: Date | null;
  /** The first time of what is counted as due a little early. */
  soonAt: Date | null;
}

/**
 * The simulation's one look inside the server. It tells when to stop waiting, and no check rests on it. What falls due
 * by `horizon` counts, and in any case within a second, since a row may have been written after `tx.now` was read.
 */
export async function readDueWork(database: Database, accountId: number, horizon: number): Promise<Outlook> {
  const { rows } = await database.acrossAccounts((tx) => {
    const by = new Date(Math.max(horizon, tx.now.getTime() + 1000));
    return sql<Outlook>`
      select
        (select count(*) from occurrence where account_id = ${accountId}
          and (status = 'Scheduled' and due_at <= ${by} or planned_through is not null))
        + (select count(*) from survey_call where account_id = ${accountId} and (next_at <= ${by} or exists (
          select from delivery where delivery.id = survey_call.delivery_id
            and status in ('Answered', 'Voicemail', 'NoAnswer', 'Failed', 'Skipped')
        ))) as unstarted,
        count(*) filter (where status in ('Queued', 'Held') and not_before <= ${by} and channel <> 'Email') as queued,
        count(*) filter (where status in ('Queued', 'Held') and not_before <= ${by} and channel = 'Email') as "queuedMails",
        count(*) filter (where status = 'Sending') as sending,
        count(*) filter (where status = 'Sent' and channel <> 'Email') as unreported,
        count(*) filter (where case status
          when 'Sent' then check_at <= ${tx.now}
          when 'Sending' then claimed_at < ${tx.now}::timestamptz - interval '1 minute'
          else created_at < ${tx.now}::timestamptz - interval '24 hours' end) as overdue,
        least(
          (select min(due_at) from occurrence where account_id = ${accountId} and status = 'Scheduled'),
          (select min(next_at) from survey_call where account_id = ${accountId}),
          min(case when status = 'Sent' then check_at else least(not_before, created_at + interval '24 hours') end)
        ) as "nextAt",
        least(
          (select min(next_at) from survey_call where account_id = ${accountId} and next_at between ${tx.now} and ${by}),
          min(not_before) filter (where status in ('Queued', 'Held') and not_before between ${tx.now} and ${by})
        ) as "soonAt"
      from delivery where account_id = ${accountId} and status in ('Queued', 'Held', 'Sending', 'Sent')
    `.execute(tx);
  });
  return rows[0] as Outlook;
}
