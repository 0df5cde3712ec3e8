import {
  type DeliveryStatus,
  type PageRequest,
  paginate,
  SENT_STATUSES,
  type SmsMessage,
  type SmsPicture,
  WAITING_STATUSES,
} from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { AccountTx } from '../../core/database/database';
import { WRITTEN_WORDS } from '../delivery';
import type { Conversation } from './tables';

export const REPLY_ID_PREFIX = 'reply-';

/** Zero, which no reply has, for anything but a reply's MessageId. */
export const replyIdOf = (messageId: string) => Number(/^reply-(\d{1,15})$/.exec(messageId)?.[1] ?? 0);

/** Columns of `reply` as they may leave the server: a hidden one has neither words nor pictures. */
export const SHOWN_BODY = sql<string>`case when is_hidden then '' else body end`;
export const SHOWN_PICTURES = sql<SmsPicture[]>`(
  select coalesce(jsonb_agg(jsonb_build_object(
    'PictureId', picture.id,
    'Status', case when document_id is not null then 'Stored' when problem is null then 'Fetching' else 'Unavailable' end,
    'Problem', problem
  ) order by picture.id), '[]')
  from reply_picture picture where reply_id = reply.id and not reply.is_hidden
)`;

/** Two numbers, with their conversation if they have one. */
type Parties = Pick<Conversation, 'account_number' | 'profile_number'> & { id: number | null };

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
  request_key: string | null;
  pictures: SmsPicture[];
}

/** Replies, with every text that went or is going to the number. What was sent is kept once, in its delivery row. A staff member's own shows as it was written, since Try again sends that. */
function entriesOf({ id, account_number, profile_number }: Parties) {
  return sql`(
    select ${REPLY_ID_PREFIX}::text || id as id, 'Reply' as type, ${SHOWN_BODY} as body,
      received_at as at, id as position, is_hidden,
      'Delivered' as status, '' as error, null as sent_by, is_sandbox, null as request_key, ${SHOWN_PICTURES} as pictures
    from reply where conversation_id = ${id}
    union all
    select id::text, case when purpose = 'Inbox' then 'Direct' else 'Broadcast' end,
      case when purpose = 'Inbox' then ${WRITTEN_WORDS} else body end,
      created_at, position, false, status, case when status = 'Skipped' then note else error end, sent_by, is_sandbox,
      request_key, '[]'::jsonb
    from delivery
    where channel = 'SMS' and destination = ${profile_number} and sender = ${account_number}
      and (status not in ('Skipped', 'Duplicate') or purpose = 'Inbox')
  ) as entry`;
}

function toMessage(entry: Entry): SmsMessage {
  const isWaiting = WAITING_STATUSES.includes(entry.status);
  const status = isWaiting ? 'New' : SENT_STATUSES.includes(entry.status) ? 'Sent' : 'Failed';
  return {
    MessageId: entry.id,
    MessageType: entry.type,
    MessageContent: entry.body,
    Pictures: entry.pictures,
    MessageDateUTC: entry.at.toISOString(),
    IsHidden: entry.is_hidden,
    Status: status,
    ErrorMessage: status === 'Failed' ? entry.error : null,
    MayHaveArrived: entry.status === 'Unknown',
    IdempotencyKey: entry.type === 'Direct' ? entry.request_key : null,
    SentBy: entry.sent_by,
    IsSandbox: entry.is_sandbox,
  };
}

export async function pageOfThread(tx: AccountTx, conversation: Parties, page: PageRequest) {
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
