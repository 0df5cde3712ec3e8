import type { ColumnType, Selectable } from 'kysely';
import type { Tables } from './schema.generated';

export type { Tables };
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;

/**
 * What SQL cannot say of a column: the words that a text may be, or the shape of its JSON. Each module adds its own, in
 * its `tables.ts`.
 * @public
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Columns {}

export type Narrow<Table, Column, Otherwise> = Table extends keyof Columns
  ? Column extends keyof Columns[Table]
    ? Columns[Table][Column]
    : Otherwise
  : Otherwise;

/** A jsonb column. Write it as `JSON.stringify(value)`, since pg would send an array as a SQL array. */
export type Json<Value, Written> = ColumnType<Value, Written, Exclude<Written, undefined>>;
