import {
  type DeliveryStatus,
  type PageRequest,
  paginate,
  SENT_STATUSES,
  type SmsMessage,
  WAITING_STATUSES,
} from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { AccountTx } from '../../core/database/database';
import type { Conversation } from './tables';

export const DIRECT_SOURCE = 'direct:';
export const REPLY_ID_PREFIX = 'reply-';

interface Entry {
  id: string;
  type: SmsMessage['MessageType'];
  body: string;
  at: Date;
  is_hidden: boolean;
  status: DeliveryStatus;
  error: string;
  sent_by: string | null;
  is_sandbox: boolean;
}

/** Replies, with every text that went or is going to the number. What was sent is kept once, in its delivery row. */
function entriesOf({ id, account_number, profile_number }: Conversation) {
  return sql`(
    select ${REPLY_ID_PREFIX}::text || id as id, 'Reply' as type, body, received_at as at, id as position, is_hidden,
      'Delivered' as status, '' as error, null as sent_by, is_sandbox
    from reply where conversation_id = ${id}
    union all
    select id::text, case when starts_with(source, ${DIRECT_SOURCE}) then 'Direct' else 'Broadcast' end,
      body, created_at, position, false, status, case when status = 'Skipped' then note else error end, sent_by, is_sandbox
    from delivery
    where channel = 'SMS' and destination = ${profile_number} and sender = ${account_number}
      and (status not in ('Skipped', 'Duplicate') or starts_with(source, ${DIRECT_SOURCE}))
  ) as entry`;
}

function toMessage(entry: Entry): SmsMessage {
  const isWaiting = WAITING_STATUSES.includes(entry.status);
  const status = isWaiting ? 'New' : SENT_STATUSES.includes(entry.status) ? 'Sent' : 'Failed';
  return {
    MessageId: entry.id,
    MessageType: entry.type,
    MessageContent: entry.body,
    MessageDateUTC: entry.at.toISOString(),
    IsHidden: entry.is_hidden,
    Status: status,
    ErrorMessage: status === 'Failed' ? entry.error : null,
    SentBy: entry.sent_by,
    IsSandbox: entry.is_sandbox,
  };
}

export async function pageOfThread(tx: AccountTx, conversation: Conversation, page: PageRequest) {
  const entries = entriesOf(conversation);
  const { rows } = await sql<Entry>`select * from ${entries} order by at desc, position desc
    limit ${page.perpage} offset ${(page.page - 1) * page.perpage}`.execute(tx);
  const counted = await sql<{ count: number }>`select count(*) from ${entries}`.execute(tx);
  return { Messages: rows.map(toMessage), Pagination: paginate(page, counted.rows[0]?.count ?? 0) };
}

export async function readMessage(
  tx: AccountTx,
  conversation: Conversation,
  id: string,
): Promise<SmsMessage | undefined> {
  const { rows } = await sql<Entry>`select * from ${entriesOf(conversation)} where id = ${id}`.execute(tx);
  return rows.map(toMessage)[0];
}
