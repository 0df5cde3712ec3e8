// Writes the types of the server's tables from its migrations: npm run table-types
import { writeFile } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import { migrations } from '../server/src/migrations';

const TYPES_FILE = 'server/src/core/database/schema.generated.ts';

/** As the pools' parsers deliver them. */
const TYPES: Record<string, string> = {
  bool: 'boolean',
  bytea: 'Buffer',
  date: 'string',
  float8: 'number',
  int2: 'number',
  int4: 'number',
  int8: 'number',
  jsonb: 'unknown',
  text: 'string',
  timestamptz: 'Date',
  uuid: 'string',
  xid8: 'string',
};

interface Column {
  table_name: string;
  column_name: string;
  udt_name: string;
  is_nullable: boolean;
  has_default: boolean;
  is_generated: boolean;
}

function typeOf({
  table_name,
  column_name,
  udt_name,
  is_nullable,
  has_default,
  is_generated,
}: Column): string {
  const scalar = TYPES[udt_name.replace(/^_/, '')];
  if (!scalar) throw new Error(`${table_name}.${column_name} has the type ${udt_name}, which TYPES lacks`);
  const orNull = is_nullable ? ' | null' : '';
  const value = `Narrow<'${table_name}', '${column_name}', ${scalar}${udt_name.startsWith('_') ? '[]' : ''}>${orNull}`;
  if (is_generated) return `GeneratedAlways<${value}>`;
  if (udt_name === 'jsonb')
    return `Json<${value}, string${orNull}${is_nullable || has_default ? ' | undefined' : ''}>`;
  return has_default ? `Generated<${value}>` : value;
}

async function generateTableTypes(): Promise<string> {
  const database = await PGlite.create();
  await database.exec(
    `select set_config('hearthline.now', now()::text, true); ${Object.values(migrations).join('')}`,
  );
  const { rows } = await database.query<Column>(`
    select table_name, column_name, udt_name, is_nullable = 'YES' as is_nullable,
      column_default is not null or is_identity = 'YES' as has_default, is_generated = 'ALWAYS' as is_generated
    from information_schema.columns where table_schema = 'public' order by table_name, column_name`);
  const views = await database.query<{ name: string; columns: string }>(`
    select table_name as name, string_agg(quote_literal(column_name), ' | ' order by column_name) as columns
    from information_schema.columns where table_schema = 'published' group by table_name order by table_name`);
  await database.close();
  const published = views.rows.map(
    ({ name, columns }) => `  'published.${name}': Pick<Tables['${name}'], ${columns}>;\n`,
  );
  const tables = [...new Set(rows.map(({ table_name }) => table_name))].map((table) => {
    const columns = rows.filter(({ table_name }) => table_name === table);
    return `  ${table}: {\n${columns.map((column) => `    ${column.column_name}: ${typeOf(column)};\n`).join('')}  };\n`;
  });
  return `// Generated from the migrations by \`npm run table-types\`.
import type { Generated, GeneratedAlways } from 'kysely';
import type { Json, Narrow } from './tables';

export interface Tables {
${tables.join('')}${published.join('')}}
`;
}

const types = await generateTableTypes();
if (process.argv.includes('--print')) process.stdout.write(types);
else await writeFile(TYPES_FILE, types);
