import { type AuditFilter, type AuditKind, describeAction } from '@hearthline/shared-api/audit';
import { type RawBuilder, sql } from 'kysely';
import moment from 'moment-timezone';
import { anyOf } from '../../core/database/clauses';
import { withoutSorting } from '../../core/database/plans';
import { badRequest } from '../../core/http/refusal';
import { UNKNOWN_USER } from './entry-in-words';
import { hasNameWith } from './references';
import { GLOSSARIES } from './screen-words';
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

/** A condition on entries of these actions: something in them is shown in words that hold this one. */
function isShownWith(word: string, actions: string[]) {
  const storedAs = (words: Record<string, string> = {}) =>
    Object.keys(words).filter((stored) => words[stored]?.toLowerCase().includes(word));
  return anyOf(
    GLOSSARIES.flatMap(({ actions: pattern, names, values, subjects }) => {
      const own = actions.filter((action) => pattern.test(action));
      const parts = [...storedAs(names).map((name) => `"${name}":`), ...storedAs(values)]
        .map((part) => part.toLowerCase())
        .filter((part) => !part.includes(word));
      const holds = parts.map((part) => sql`strpos(searched, ${part}) > 0`);
      const named = storedAs(subjects);
      if (named.length > 0) holds.push(sql`subject = any(${named}::text[])`);
      return own.length > 0 && holds.length > 0
        ? sql`(action = any(${own}::text[]) and ${anyOf(holds)})`
        : [];
    }),
  );
}

/** The condition for the entries that match a filter. The search also finds what is shown in words, and an id by its name. */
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
    const ways = [
      isDescribed,
      sql`strpos(searched, ${word}) > 0`,
      isShownWith(word, used),
      hasNameWith(word, used),
    ];
    if (UNKNOWN_USER.toLowerCase().includes(word)) ways.push(sql`user_name = ''`);
    conditions.push(anyOf(ways));
  }
  return sql<boolean>`${sql.join(conditions.filter(Boolean), sql` and `)}`;
}
