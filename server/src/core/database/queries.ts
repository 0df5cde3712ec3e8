import type * as kysely from 'kysely';
import type { Tables } from './tables';

type Name = keyof Tables;

/**
 * Kysely's four statements, for some tables only. The tables stand in the methods' own type parameters, which
 * TypeScript leaves out when it compares two of these, so that one module can hand its transaction to another.
 */
export interface Queries<Own extends Name, Views extends Name, Seen = Pick<Tables, Own | Views>>
  extends kysely.QueryExecutorProvider {
  selectFrom<T extends keyof Db, Db extends Seen = Seen>(table: T): kysely.SelectQueryBuilder<Db, T, object>;
  selectFrom<T extends keyof Db & string, Alias extends string, Db extends Seen = Seen>(
    table: `${T} as ${Alias}`,
  ): kysely.SelectQueryBuilder<Db & Record<Alias, Db[T]>, Alias, object>;
  insertInto<T extends Own & keyof Db, Db extends Seen = Seen>(
    table: T,
  ): kysely.InsertQueryBuilder<Db, T, kysely.InsertResult>;
  updateTable<T extends Own & keyof Db, Db extends Seen = Seen>(
    table: T,
  ): kysely.UpdateQueryBuilder<Db, T, T, kysely.UpdateResult>;
  deleteFrom<T extends Own & keyof Db, Db extends Seen = Seen>(
    table: T,
  ): kysely.DeleteQueryBuilder<Db, T, kysely.DeleteResult>;
}
