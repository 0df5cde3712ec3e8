import { MAILED_NOT_CONFIRMED, type ReportRow } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import { IS_REACHED, IS_UNCONFIRMED, policyOf, type Purpose, WITH_OUTCOME } from '../../delivery';
import { readBatch } from './batches';
import { local, SANDBOX, statusInWords, yesOrNo } from './cells';
import { OCCURRENCE_NAME, OCCURRENCES } from './event-reports';
import { countedAt, isInRange, whenQueued } from './message-time';
import { column, type Report, USAGE_REPORT } from './report';

const CAUSE_NAME = sql`coalesce(
  (select ${OCCURRENCE_NAME} from ${OCCURRENCES} where occurrence.id = own.occurrence_id),
  (select template_name from published.template_transaction where id = own.transaction_id)
)`;

export const MESSAGE_REPORT: Report = {
  ...USAGE_REPORT,
  holdsPatients: true,
  name: 'MessageReport',
  title: 'Message Report',
  description: 'Every call, text and email, with whom it was for and what became of it.',
  columns: [
    column('DateTime', 'Date/Time', 'datetime'),
    column('Name', 'Message'),
    column('FirstName', 'First Name'),
    column('LastName', 'Last Name'),
    column('Type', 'Type', 'userType'),
    column('Room'),
    column('Channel'),
    column('PhoneNumber', 'Phone Number', 'phone'),
    column('Email'),
    column('Status'),
    column('Reached'),
    column('Detail'),
    column('SentAt', 'Sent At', 'datetime'),
    column('SentBy', 'Sent By'),
    SANDBOX,
  ],
  async read(tx, asked, after) {
    const { rows, next } = await readBatch<ReportRow & { purpose: Purpose }>(tx, whenQueued(asked), after, {
      select: sql`${local(asked, countedAt('sent'))} as "DateTime", ${CAUSE_NAME} as "Name", own.purpose,
        own.first_name as "FirstName", own.last_name as "LastName", own.user_type as "Type",
        own.room as "Room", own.channel as "Channel",
        case when own.channel = 'Email' then '' else own.destination end as "PhoneNumber",
        case when own.channel = 'Email' then own.destination else '' end as "Email",
        ${statusInWords('own.status')} as "Status", ${yesOrNo(IS_REACHED)} as "Reached",
        case when ${IS_UNCONFIRMED} then ${MAILED_NOT_CONFIRMED} else coalesce(nullif(sent.error, ''), own.note) end as "Detail",
        ${local(asked, 'sent.sent_at')} as "SentAt",
        coalesce(own.sent_by, '') as "SentBy", ${yesOrNo(sql`sent.is_sandbox`)} as "Sandbox"`,
      from: WITH_OUTCOME,
      where: isInRange(asked, countedAt('sent')),
      order: ['own.created_at', 'own.position'],
    });
    return {
      rows: rows.map(({ purpose, ...row }) => ({ ...row, Name: row.Name ?? policyOf({ purpose }).label })),
      next,
    };
  },
};
