import { type AuditFilter, type AuditKind, describeAction } from '@hearthline/shared-api';
import { sql } from 'kysely';
import moment from 'moment-timezone';
import { badRequest } from '../../core/http/refusal';
import { referencedName } from './references';
import type { Tx } from './tables';

/** By the action's name, the first that matches, so that a new action needs no entry here. */
const KINDS: [AuditKind, RegExp][] = [
  ['Refusals', /(refused|forbidden|Reused)$/i],
  ['Exports', /exported$/i],
  ['Views', /^patient\.opened$/],
  ['SignIns', /^session\.|^partner\.opened$/],
  ['Messages', /^(event|occurrence|text)\.|^template\.sent$|^content\.tested$/],
];

const kindOf = (action: string): AuditKind =>
  KINDS.find(([, pattern]) => pattern.test(action))?.[0] ?? 'Changes';

/** The condition for the entries that match a filter. The search also finds an action by the words shown for it, and an id by its name. */
export async function matching(tx: Tx, { search, kind, start, end, scope }: AuditFilter, timeZone: string) {
  if (start && end && end < start) throw badRequest('The end date must not be before the start date.', 'end');
  const inScope = scope === 'installation' ? sql<boolean>`account_id is null` : sql<boolean>`true`;
  const used =
    kind || search
      ? await tx.selectFrom('audit_entry').select('action').distinct().where(inScope).execute()
      : [];
  const actionIs = (test: (action: string) => boolean) =>
    sql`action = any(${used.map(({ action }) => action).filter(test)}::text[])`;

  const conditions = [inScope, kind && actionIs((action) => kindOf(action) === kind)];
  if (start) conditions.push(sql`at >= ${moment.tz(start, timeZone).toDate()}`);
  if (end) conditions.push(sql`at < ${moment.tz(end, timeZone).add(1, 'day').toDate()}`);
  for (const word of search.toLowerCase().split(/\s+/).filter(Boolean)) {
    const text = sql`lower(concat_ws(' ', user_name, address, action, subject, details::text, ${referencedName()}) collate "und-x-icu")`;
    conditions.push(
      sql`(strpos(${text}, ${word}) > 0 or ${actionIs((action) => describeAction(action).toLowerCase().includes(word))})`,
    );
  }
  return sql<boolean>`${sql.join(conditions.filter(Boolean), sql` and `)}`;
}
