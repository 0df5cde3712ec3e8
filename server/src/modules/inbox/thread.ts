import { type PageRequest, paginate } from '@hearthline/shared-api';
import type { SmsMessage, SmsPicture, Texter } from '@hearthline/shared-api/inbox';
import { type DeliveryStatus, SENT_STATUSES, WAITING_STATUSES } from '@hearthline/shared-api/reports';
import { type RawBuilder, sql } from 'kysely';
import { notFound } from '../../core/http/refusal';
import { WRITTEN_WORDS } from '../delivery';
import { type DocumentFile, readDocument } from '../documents';
import type { AccountTx, Conversation } from './tables';
import { textersIn } from './texters';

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
  from published.reply_picture picture where reply_id = reply.id and not reply.is_hidden
)`;

/** Conditions on `reply` and on `delivery`. */
export type Texts = Record<'received' | 'sent', RawBuilder<unknown>>;

export const textsOf = ({ id, account_number, profile_number }: Conversation): Texts => ({
  received: sql`conversation_id = ${id}`,
  sent: sql`destination = ${profile_number} and sender = ${account_number}`,
});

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
  people: Texter[];
}

/** Replies, with every text that went or is going. A staff member's own shows as it was written, since Try again sends that. */
function entriesOf({ received, sent }: Texts) {
  return sql`(
    select ${REPLY_ID_PREFIX}::text || id as id, id as reply_id, null::uuid as delivery_id, 'Reply' as type, ${SHOWN_BODY} as body,
      received_at as at, id as position, is_hidden,
      'Delivered' as status, '' as error, null as sent_by, is_sandbox, null as request_key, ${SHOWN_PICTURES} as pictures
    from published.reply where ${received}
    union all
    select id::text, null, id, case when purpose = 'Inbox' then 'Direct' else 'Broadcast' end,
      case when purpose = 'Inbox' then ${WRITTEN_WORDS} else body end,
      created_at, position, false, status, case when status = 'Skipped' then note else error end, sent_by, is_sandbox,
      request_key, '[]'::jsonb
    from published.delivery
    where channel = 'SMS' and ${sent} and (status not in ('Skipped', 'Duplicate') or purpose = 'Inbox')
  ) as entry`;
}

/** A text that went once to a shared phone was for everybody who shares it. */
const PEOPLE = textersIn(sql`(
  select profile_id, first_name, last_name, user_type from published.reply_person where reply_id = entry.reply_id
  union all
  select profile_id, first_name, last_name, user_type from published.delivery where id = entry.delivery_id
  union all
  select profile_id, first_name, last_name, user_type from published.delivery where duplicate_of = entry.delivery_id
) theirs`);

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
    People: entry.people,
  };
}

export async function pageOfThread(tx: AccountTx, texts: Texts, page: PageRequest) {
  const entries = entriesOf(texts);
  const { rows } = await sql<Entry>`select *, ${PEOPLE} as people from (
      select * from ${entries} order by at desc, position desc limit ${page.perpage} offset ${(page.page - 1) * page.perpage}
    ) entry order by at desc, position desc`.execute(tx);
  const counted = await sql<{ count: number }>`select count(*) from ${entries}`.execute(tx);
  return { Messages: rows.map(toMessage), Pagination: paginate(page, counted.rows[0]?.count ?? 0) };
}

export async function readMessage(
  tx: AccountTx,
  conversation: Conversation,
  id: string,
): Promise<SmsMessage | undefined> {
  const entries = entriesOf(textsOf(conversation));
  const query = sql<Entry>`select *, ${PEOPLE} as people from ${entries} where id = ${id}`;
  return (await query.execute(tx)).rows.map(toMessage)[0];
}

/** A hidden reply's pictures are hidden with it. */
export async function readPicture(tx: AccountTx, id: number): Promise<DocumentFile> {
  const picture = await tx
    .selectFrom('published.reply_picture as reply_picture')
    .innerJoin('published.reply as reply', 'reply.id', 'reply_id')
    .select('document_id')
    .where('reply_picture.id', '=', id)
    .where('is_hidden', '=', false)
    .executeTakeFirst();
  if (!picture?.document_id) throw notFound(`Picture ${id}`);
  return readDocument(tx, picture.document_id, 'picture');
}
