import { sql } from 'kysely';
import type { Database } from '../../../core/database/database';

export interface DueWork {
  /** Occurrences and follow-up calls whose time has come. */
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
}

/** The simulation's one look inside the server. It tells when to stop waiting, and no check rests on it. */
export async function readDueWork(database: Database, accountId: number): Promise<Outlook> {
  const { rows } = await database.acrossAccounts((tx) =>
    sql<Outlook>`
      select
        (select count(*) from occurrence where account_id = ${accountId} and status = 'Scheduled' and due_at <= ${tx.now})
        + (select count(*) from survey_call where account_id = ${accountId} and (next_at <= ${tx.now} or exists (
          select from delivery where delivery.id = survey_call.delivery_id
            and status in ('Answered', 'Voicemail', 'NoAnswer', 'Failed', 'Skipped')
        ))) as unstarted,
        -- A jump of the clock between a claim and its send puts the message back for a second, with no error.
        count(*) filter (where channel <> 'Email'
          and (status in ('Queued', 'Held') and not_before <= ${tx.now}
            or status = 'Queued' and attempts > 0 and error = '' and not_before <= clock_now() + interval '1 second')) as queued,
        count(*) filter (where status in ('Queued', 'Held') and not_before <= ${tx.now} and channel = 'Email') as "queuedMails",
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
        ) as "nextAt"
      from delivery where account_id = ${accountId} and status in ('Queued', 'Held', 'Sending', 'Sent')
    `.execute(tx),
  );
  return rows[0] as Outlook;
}
