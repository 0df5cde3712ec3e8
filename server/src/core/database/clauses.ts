import { type OnConflictBuilder, type RawBuilder, sql } from 'kysely';

export const anyOf = (conditions: RawBuilder<unknown>[]) =>
  sql<boolean>`(${sql.join([sql`false`, ...conditions], sql` or `)})`;

export const allOf = (conditions: RawBuilder<unknown>[]) =>
  sql<boolean>`(${sql.join([sql`true`, ...conditions], sql` and `)})`;

/** For `onConflict`: a row that is there already stays as it is. */
export const doNothing = <Db, Table extends keyof Db>(clash: OnConflictBuilder<Db, Table>) =>
  clash.doNothing();
