import { type RawBuilder, sql } from 'kysely';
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
  format?(name: string): string;
}

const references: Reference[] = [];

/** A module says how to name the things that its entries hold by id. */
export const registerAuditNames = (...more: Reference[]) => void references.push(...more);

/** The name of the row with this id, as `name` gives it, in a table whose ids are numbers. */
export const nameIn = (table: RawBuilder<unknown>, name: RawBuilder<unknown>) => (id: RawBuilder<unknown>) =>
  sql`(select ${name} from ${table} where id = case when ${id} ~ '^[0-9]{1,9}$' then (${id})::integer end)`;

/** For a query on `audit_entry`. It may be a patient's name, so it is only for a reader who may see patients. */
export const referencedName = () =>
  sql<string | null>`case ${sql.join(
    references.map(({ actions, idIn, nameOf }) => {
      const id = idIn ? sql`(audit_entry.details ->> ${sql.lit(idIn)})` : sql`audit_entry.subject`;
      return sql`when action ~ ${actions.source} then ${nameOf(id)}`;
    }),
    sql` `,
  )} end`;

export type NamedEntry = Row<'audit_entry'> & { referenced_name: string | null };

/** An entry's details, with the name in place of the id. A name that was recorded at the time stays. */
export function withName({ action, subject, details, referenced_name: name }: NamedEntry) {
  const reference = references.find(({ actions }) => actions.test(action));
  if (!reference) return details;
  const { idIn = '', shownAs, format = String } = reference;
  const { [idIn]: id = subject, ...others } = details;
  if (id === '') return details;
  return { [shownAs]: name === null ? `deleted (ID ${String(id)})` : format(name), ...others };
}
