import { namesOf, type Texter } from '@hearthline/shared-api/inbox';
import { sql } from 'kysely';
import type { AccountTx } from '../../../core/database/database';
import { WRITERS } from '../../inbox';
import { readBatch } from './batches';
import { local, SANDBOX, yesOrNo } from './cells';
import { type Asked, column, ENTERPRISE_REPORT, type Report, USAGE_REPORT } from './report';

type Reply = Record<'SenderNumber' | 'SentTo' | 'RespondTime' | 'MessageContent' | 'Sandbox', string> & {
  writers: Texter[];
};

/** A reply is named as in the inbox: after those whose number it was then. */
async function readReplies(tx: AccountTx, asked: Asked, after?: string) {
  const { rows, next } = await readBatch<Reply>(tx, asked, after, {
    select: sql`${WRITERS} as writers, profile_number as "SenderNumber", account_number as "SentTo",
      ${local(asked, 'received_at')} as "RespondTime",
      case when body = '' and exists (select from published.reply_picture where reply_id = reply.id) then '(Picture)'
        else body end as "MessageContent",
      ${yesOrNo(sql`is_sandbox`)} as "Sandbox"`,
    from: sql`published.reply join published.conversation on conversation.id = reply.conversation_id`,
    where: sql`not reply.is_hidden`,
    order: ['reply.received_at', 'reply.id'],
  });
  return { rows: rows.map(({ writers, ...row }) => ({ ProfileName: namesOf(writers), ...row })), next };
}

const SENDER = [column('ProfileName', 'Profile Name'), column('SenderNumber', 'Sender Number', 'phone')];
const WORDS = [column('RespondTime', 'Date/Time', 'datetime'), column('MessageContent', 'Message Content')];

export const ENTERPRISE_TEXT_REPORT: Report = {
  ...ENTERPRISE_REPORT,
  holdsPatients: true,
  name: 'EnterpriseTextReport',
  title: 'Enterprise Text Report',
  description: 'The texts that people sent to each account. Hidden replies are left out.',
  columns: [column('AccountName', 'Account'), ...SENDER, ...WORDS, SANDBOX],
  async read(tx, asked, after) {
    const { rows, next } = await readReplies(tx, asked, after);
    return {
      rows: rows.map(({ SentTo: _line, ...row }) => ({ AccountName: asked.accountName, ...row })),
      next,
    };
  },
};

export const TEXT_REPLIES: Report = {
  ...USAGE_REPORT,
  holdsPatients: true,
  name: 'TextReplies',
  title: 'Text Message Reply Report',
  description:
    'The texts that people sent in, and the number that each went to. Hidden replies are left out.',
  columns: [...SENDER, column('SentTo', 'Sent To', 'phone'), ...WORDS, SANDBOX],
  read: readReplies,
};
