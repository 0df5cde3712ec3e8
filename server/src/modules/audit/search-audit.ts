import { type AuditFilter, type AuditKind, describeAction } from '@hearthline/shared-api/audit';
import { type RawBuilder, sql } from 'kysely';
import moment from 'moment-timezone';
import { withoutSorting } from '../../core/database/plans';
import { badRequest } from '../../core/http/refusal';
import { hasNameWith } from './references';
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

/** Steps through the index from one action to the next, where `distinct` would read every entry. */
async function readActions(tx: Tx, inScope: RawBuilder<boolean>): Promise<string[]> {
  const firstAfter = (action: RawBuilder<unknown>) =>
    sql`(select action from audit_entry where ${inScope} and action > ${action} order by action limit 1)`;
  const steps = sql<{ name: string }>`
    with recursive used (name) as (
      select ${firstAfter(sql`''`)} union all select ${firstAfter(sql`name`)} from used where name is not null
    ) select name from used where name is not null`;
  const { rows } = await withoutSorting(tx, () => steps.execute(tx));
  return rows.map(({ name }) => name);
}

/** The condition for the entries that match a filter. The search also finds an action by the words shown for it, and an id by its name. */
export async function matching(tx: Tx, { search, kind, start, end, scope }: AuditFilter, timeZone: string) {
  if (start && end && end < start) throw badRequest('The end date must not be before the start date.', 'end');
  const inScope = scope === 'installation' ? sql<boolean>`account_id is null` : sql<boolean>`true`;
  const used = kind || search ? await readActions(tx, inScope) : [];
  const actionIs = (test: (action: string) => boolean) => sql`action = any(${used.filter(test)}::text[])`;

  const conditions = [inScope, kind && actionIs((action) => kindOf(action) === kind)];
  if (start) conditions.push(sql`at >= ${moment.tz(start, timeZone).toDate()}`);
  if (end) conditions.push(sql`at < ${moment.tz(end, timeZone).add(1, 'day').toDate()}`);
  for (const word of search.toLowerCase().split(/\s+/).filter(Boolean)) {
    const isDescribed = actionIs((action) => describeAction(action).toLowerCase().includes(word));
    conditions.push(sql`(${isDescribed} or strpos(searched, ${word}) > 0 or ${hasNameWith(word, used)})`);
  }
  return sql<boolean>`${sql.join(conditions.filter(Boolean), sql` and `)}`;
}
