import type { ReportRow } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import { readBatch } from './batches';
import { local, SANDBOX, statusInWords, yesOrNo } from './cells';
import { countedAt, isInRange, whenQueued } from './message-time';
import { column, LOCAL_RANGE, type Report } from './report';

const statusOf = (channel: string, method = '') =>
  sql`coalesce(max(${statusInWords('status')}) filter (where channel = ${channel} and method = ${method}), '')`;

export const TRANSACTION_RECEIPT: Report = {
  name: 'TransactionReceipt',
  title: 'Visitor Messaging Report',
  description: "Each transactional message, such as a visitor's check-in, and how it fared on each channel.",
  permissions: ['Reports:115'],
  localRange: LOCAL_RANGE,
  utcRange: ['@start', '@end'],
  columns: [
    column('FirstName', 'First Name'),
    column('LastName', 'Last Name'),
    column('SendDateTime', 'Date/Time', 'datetime'),
    column('LandLineVoice', 'Land Line Voice'),
    column('MobileVoice', 'Mobile Voice'),
    column('SMS'),
    column('Email'),
    SANDBOX,
  ],
  read: (tx, asked, after) =>
    readBatch<ReportRow>(tx, whenQueued(asked), after, {
      select: sql`"FirstName", "LastName", ${local(asked, 'at')} as "SendDateTime",
        "LandLineVoice", "MobileVoice", "SMS", "Email", "Sandbox"`,
      from: sql`published.template_transaction cross join lateral (
        select max(first_name) as "FirstName", max(last_name) as "LastName",
          coalesce(min(${countedAt()}) filter (where claimed_at is not null), template_transaction.created_at) as at,
          ${statusOf('Voice', 'Land Line')} as "LandLineVoice", ${statusOf('Voice', 'Mobile')} as "MobileVoice",
          ${statusOf('SMS')} as "SMS", ${statusOf('Email')} as "Email",
          ${yesOrNo(sql`bool_or(is_sandbox)`)} as "Sandbox"
        from published.delivery own where transaction_id = template_transaction.id
      ) outcome`,
      where: isInRange(asked, sql.ref('at')),
      order: ['created_at', 'id'],
    }),
};
