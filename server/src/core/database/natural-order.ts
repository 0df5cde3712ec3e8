import { sql } from 'kysely';

/** A sort key for names: "Floor 2" comes before "Floor 10", because each number is padded to twelve digits. */
export const naturalOrder = (column: string) =>
  sql<string>`regexp_replace(
    regexp_replace(${sql.ref(column)}, '[0-9]+', '00000000000\\&', 'g'), '0*([0-9]{12,})', '\\1', 'g'
  ) collate "und-x-icu"`;
