import type { ReportRow } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { readBatch } from './batches';
import { local, SANDBOX, statusInWords, yesOrNo } from './cells';
import { column, type Report } from './report';

const statusOf = (channel: string, method = '') =>
  sql`coalesce(max(${statusInWords('status')}) filter (where channel = ${channel} and method = ${method}), '')`;

export const TRANSACTION_RECEIPT: Report = {
  name: 'TransactionReceipt',
  title: 'Visitor Messaging Report',
  description: "Each transactional message, such as a visitor's check-in, and how it fared on each channel.",
  permissions: ['Reports:115'],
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
  async read(tx, asked, after) {
    const { rows: sends, next } = await readBatch<{ id: number; at: string }>(tx, asked, after, {
      select: sql`id, ${local(asked, 'created_at')} as at`,
      from: sql`template_transaction`,
      order: ['created_at', 'id'],
    });
    const { rows: outcomes } = await sql<ReportRow & { transaction_id: number }>`
      select transaction_id, max(first_name) as "FirstName", max(last_name) as "LastName",
        ${statusOf('Voice', 'Land Line')} as "LandLineVoice", ${statusOf('Voice', 'Mobile')} as "MobileVoice",
        ${statusOf('SMS')} as "SMS", ${statusOf('Email')} as "Email",
        ${yesOrNo(sql`bool_or(is_sandbox)`)} as "Sandbox"
      from delivery where transaction_id = any(${sends.map(({ id }) => id)}::integer[])
      group by transaction_id`.execute(tx);
    const byId = new Map(outcomes.map(({ transaction_id, ...outcome }) => [transaction_id, outcome]));
    const rows = sends.map(({ id, at }) => ({ ...byId.get(id), SendDateTime: at }));
    return { rows, next };
  },
};
