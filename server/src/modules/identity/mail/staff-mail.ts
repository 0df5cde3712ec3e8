import type { StaffMail } from '@hearthline/shared-api/administration';
import { sql } from 'kysely';
import type { Row } from '../../../core/database/tables';
import type { Member } from '../members';
import type { Tx } from '../tables';

export type QueuedMail = Row<'staff_mail'>;

/** A mail to staff is one link, with words around it. */
export interface Wording {
  subject: string;
  opening: string;
  link: string;
  action: string;
  closing: string;
}

/** Mails a user if this transaction commits. For one who is not in the account, it takes as long and mails nobody. */
export async function queueMail(
  tx: Tx,
  { id, account_id }: Pick<Member, 'id' | 'account_id'>,
  kind: StaffMail['Kind'],
  { details = {}, askedBy }: { details?: object; askedBy?: number } = {},
): Promise<void> {
  const membership = tx
    .selectFrom('membership')
    .where('user_id', '=', id)
    .where('account_id', '=', account_id);
  // A link that is asked for again replaces one that the mail server has been refusing, or both would arrive.
  if (kind !== 'Notice')
    await tx
      .deleteFrom('staff_mail')
      .where('membership_id', 'in', membership.select('id'))
      .where('kind', '=', kind)
      .where('status', '=', 'Queued')
      .where('attempts', '>', 0)
      .execute();
  await tx
    .insertInto('staff_mail')
    .columns(['account_id', 'membership_id', 'kind', 'details', 'asked_by'])
    .expression(
      membership.select([
        'account_id',
        'id',
        sql`${kind}::text`.as('kind'),
        sql`${JSON.stringify(details)}::jsonb`.as('details'),
        sql`${askedBy ?? null}::integer`.as('asked_by'),
      ]),
    )
    .execute();
}

/** For a query of memberships: the latest mail of each kind. */
export const LATEST_MAILS = sql<StaffMail[]>`(
  select coalesce(jsonb_agg(mail), '[]') from (
    select distinct on (kind) kind as "Kind", replace(status, 'Sending', 'Queued') as "Status", error as "Error",
      to_char(ended_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as "EndedAt"
    from staff_mail where membership_id = membership.id order by kind, position desc
  ) mail
)`;
