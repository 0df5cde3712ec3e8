import type { PageRequest } from '@hearthline/shared-api';
import { type AuditLogEntry, describeAction } from '@hearthline/shared-api/audit';
import { describeRule, parseRule } from '@hearthline/shared-api/events';
import { type RawBuilder, sql } from 'kysely';
import { readFoundPage, readPage } from '../../core/database/read-rows';
import { dayOf } from '../../core/wall-clock';
import { entryInWords } from './entry-in-words';
import { type NamedEntry, referencedName, withName } from './references';
import type { Tx } from './tables';

/** A rule that names no day takes it from when the event was next due. */
function withRuleInWords(details: Record<string, unknown>, timeZone: string) {
  const { rule, ...others } = details;
  if (typeof rule !== 'string' || typeof details.dueAt !== 'string') return details;
  return { ...others, repeats: describeRule(parseRule(rule), dayOf(new Date(details.dueAt), timeZone)) };
}

function toEntry(row: NamedEntry, timeZone: string): AuditLogEntry {
  const Details = withRuleInWords(withName(row), timeZone);
  return {
    Id: row.id,
    At: row.at.toISOString(),
    UserName: row.user_name,
    Address: row.address,
    Action: row.action,
    Description: describeAction(row.action),
    Subject: row.subject,
    Details,
    ...entryInWords(row, Details),
  };
}

const selectEntries = (tx: Tx, condition: RawBuilder<boolean>) =>
  tx.selectFrom('audit_entry').selectAll().select(referencedName().as('referenced_name')).where(condition);

/** Newest first. */
export async function pageOfEntries(
  tx: Tx,
  condition: RawBuilder<boolean>,
  page: PageRequest & { search: string },
  timeZone: string,
) {
  const newestFirst = sql`at desc, id desc`;
  const found = tx.selectFrom('audit_entry').select('id').where(condition).orderBy(newestFirst);
  const { rows, Pagination } = await (page.search ? readFoundPage : readPage)(found, page);
  const isShown = sql<boolean>`id = any(${rows.map(({ id }) => id)}::bigint[])`;
  const entries = await selectEntries(tx, isShown).orderBy(newestFirst).execute();
  return { Entries: entries.map((row) => toEntry(row, timeZone)), Pagination };
}

const BATCH_SIZE = 1000;

/** The next batch, oldest first. */
export async function entriesAfter(tx: Tx, condition: RawBuilder<boolean>, id: number, timeZone: string) {
  const rows = await selectEntries(tx, condition)
    .where('id', '>', id)
    .orderBy('id')
    .limit(BATCH_SIZE)
    .execute();
  return rows.map((row) => toEntry(row, timeZone));
}
