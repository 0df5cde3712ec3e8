import { formatPhone } from '@hearthline/shared-api';
import { type RawBuilder, type Selectable, sql } from 'kysely';
import type { Tables } from '../../core/database/tables';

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

const hasId = (table: string, id: RawBuilder<unknown>) =>
  sql`${sql.id(table, 'id')} = case when ${id} ~ '^[0-9]{1,9}$' then (${id})::integer end`;

const profileName = (id: RawBuilder<unknown>) => sql`(select first_name || ' ' || last_name from profile
  where profile.account_id = audit_entry.account_id and profile.id = ${id})`;

const patientName = (id: RawBuilder<unknown>) => sql`(
  select coalesce(${profileName(sql`patient.profile_id`)}, first_name || ' ' || last_name)
  from patient where ${hasId('patient', id)})`;

const columnOf = (table: string, column: string) => (id: RawBuilder<unknown>) =>
  sql`(select ${sql.id(table, column)} from ${sql.id(table)} where ${hasId(table, id)})`;

const REFERENCES: Reference[] = [
  { actions: /^patient\./, shownAs: 'patient', nameOf: patientName },
  { actions: /^surveyCall\./, idIn: 'patient', shownAs: 'patient', nameOf: patientName },
  { actions: /^profile\.(updated|unsubscribed)$/, shownAs: 'name', nameOf: profileName },
  {
    actions: /^(event\.toldByHand|template\.sent)/,
    idIn: 'profile',
    shownAs: 'profile',
    nameOf: profileName,
  },
  { actions: /^event\.missed$/, shownAs: 'name', nameOf: columnOf('event', 'name') },
  { actions: /^event\.resent$/, idIn: 'firstEvent', shownAs: 'name', nameOf: columnOf('event', 'name') },
  {
    actions: /^(text|reply)\./,
    idIn: 'conversationId',
    shownAs: 'conversation',
    nameOf: columnOf('conversation', 'profile_number'),
    format: formatPhone,
  },
];

/** For a query on `audit_entry`. It may be a patient's name, so it is only for a reader who may see patients. */
export const REFERENCED_NAME = sql<string | null>`case ${sql.join(
  REFERENCES.map(({ actions, idIn, nameOf }) => {
    const id = idIn ? sql`(audit_entry.details ->> ${sql.lit(idIn)})` : sql`audit_entry.subject`;
    return sql`when action ~ ${actions.source} then ${nameOf(id)}`;
  }),
  sql` `,
)} end`;

export type NamedEntry = Selectable<Tables['audit_entry']> & { referenced_name: string | null };

/** An entry's details, with the name in place of the id. A name that was recorded at the time stays. */
export function withName({ action, subject, details, referenced_name: name }: NamedEntry) {
  const reference = REFERENCES.find(({ actions }) => actions.test(action));
  if (!reference) return details;
  const { idIn = '', shownAs, format = String } = reference;
  const { [idIn]: id = subject, ...others } = details;
  if (id === '') return details;
  return { [shownAs]: name === null ? `deleted (ID ${String(id)})` : format(name), ...others };
}
