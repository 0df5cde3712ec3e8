import { type RawBuilder, sql } from 'kysely';
import { anyOf } from '../../core/database/clauses';
import type { Row } from '../../core/database/tables';

/** Something that an entry holds only by its id. Its name is looked up at each read, and so is never in the log. */
interface Reference {
  /** PostgreSQL reads it too. */
  actions: RegExp;
  /** The detail that holds the id. Without one, the subject does. */
  idIn?: string;
  /** The detail under which the name is shown. */
  shownAs: string;
  nameOf(id: RawBuilder<unknown>): RawBuilder<unknown>;
  /** A query for the `id` and `name` of them all. Where entries are many, a search reads it in place of a look-up for each. */
  all?: RawBuilder<unknown>;
  format?(name: string): string;
}

const references: Reference[] = [];

/** A module says how to name the things that its entries hold by id. */
export const registerAuditNames = (...more: Reference[]) => void references.push(...more);

/** The name of the row with this id, as `name` gives it, in a table whose ids are numbers. */
export const nameIn = (table: RawBuilder<unknown>, name: RawBuilder<unknown>) => (id: RawBuilder<unknown>) =>
  sql`(select ${name} from ${table} where id = (select case when ${id} ~ '^[0-9]{1,9}$' then (${id})::integer end))`;

const idOf = ({ idIn }: Reference) =>
  idIn ? sql`(audit_entry.details ->> ${sql.lit(idIn)})` : sql`audit_entry.subject`;

/** Without the `select`, row-level security keeps the look-up off its index. */
const lookUp = (one: Reference) => one.nameOf(sql`(select ${idOf(one)})`);

const referenceOf = (action: string) => references.find(({ actions }) => actions.test(action));

/** For a query on `audit_entry`. It may be a patient's name, so it is only for a reader who may see patients. */
export const referencedName = () =>
  sql<string | null>`case ${sql.join(
    references.map((one) => sql`when action ~ ${one.actions.source} then ${lookUp(one)}`),
    sql` `,
  )} end`;

/** A condition on entries of these actions: that name holds a word, which is in lower case. */
export function hasNameWith(word: string, actions: string[]) {
  const holdsWord = (name: RawBuilder<unknown>) =>
    sql`strpos(lower(${name} collate "und-x-icu"), ${word}) > 0`;
  return anyOf(
    references.flatMap((one) => {
      const own = actions.filter((action) => referenceOf(action) === one);
      // Plain ASCII is put in lower case several times faster without ICU.
      const isNamed = one.all
        ? sql`${idOf(one)} in (select id from (${one.all} offset 0) named where case when octet_length(name) = length(name)
            then strpos(lower(name collate "C"), ${word}) > 0 else ${holdsWord(sql`name`)} end)`
        : holdsWord(lookUp(one));
      return own.length > 0 ? sql`(action = any(${own}::text[]) and ${isNamed})` : [];
    }),
  );
}

export type NamedEntry = Row<'audit_entry'> & { referenced_name: string | null };

/** An entry's details, with the name in place of the id. A name that was recorded at the time stays. */
export function withName({ action, subject, details, referenced_name: name }: NamedEntry) {
  const reference = referenceOf(action);
  if (!reference) return details;
  const { idIn = '', shownAs, format = String } = reference;
  const { [idIn]: id = subject, ...others } = details;
  if (id === '') return details;
  return { [shownAs]: name === null ? `deleted (ID ${String(id)})` : format(name), ...others };
}
