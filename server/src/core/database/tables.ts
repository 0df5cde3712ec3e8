import type { ColumnType } from 'kysely';

/** Every table by name. Each module adds its own, in its `tables.ts`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Tables {}

/** A jsonb column. Write it as `JSON.stringify(value)`, since pg would send an array as a SQL array. */
export type Json<Value> = ColumnType<Value, string, string>;

/** A jsonb column that has a default or may be null. */
export type OptionalJson<Value> = ColumnType<Value, string | null | undefined, string | null>;
