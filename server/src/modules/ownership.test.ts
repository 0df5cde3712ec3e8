import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { OWNERS } from './ownership';

const GENERATED = readFileSync(join(__dirname, '../core/database/schema.generated.ts'), 'utf8');
const TABLES = [...GENERATED.matchAll(/^ {2}(\w+): \{/gm)].map(([, name]) => name);
const OUTSIDE_MODULES = ['answered_request', 'demo_mark', 'throttle', 'write_probe'];
const BUILDERS = /^(selectFrom|insertInto|updateTable|deleteFrom|\w+Join)$/;
const IN_SQL =
  /(?:\b(?:from|join|into|update|using)\s+|^(?=[\w.]+(?:$|\s+(?:\w+\s+)?(?:left\s+)?join)))((?:published\.)?\w+)(?![\w.(])/gi;

/** The tables and views that a source names, in raw SQL or to the query builder. */
function relationsIn(source: string): string[] {
  const named = [];
  (function visit(node) {
    if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === 'sql')
      for (const [, name] of node.template.getText().slice(1, -1).matchAll(IN_SQL)) named.push(name);
    if (ts.isCallExpression(node) && BUILDERS.test(node.expression.name?.text ?? ''))
      named.push(node.arguments[0]?.text?.split(' ')[0]);
    ts.forEachChild(node, visit);
  })(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest, true));
  return named.filter((name) => TABLES.includes(name?.replace('published.', '')));
}

/** A view can only be read, which the database sees to. */
function trespassesIn(module: string, source: string): string[] {
  const place = OWNERS.findIndex((owner) => owner.module === module);
  const views = OWNERS.slice(0, place).flatMap(({ tables }) => tables.map((table) => `published.${table}`));
  return relationsIn(source).filter((name) => ![...OWNERS[place].tables, ...views].includes(name));
}

test('every table has one owner', () => {
  expect([...OWNERS.flatMap(({ tables }) => tables), ...OUTSIDE_MODULES].sort()).toEqual(TABLES.toSorted());
});

test('the owners stand in the order in which modules may import each other', () => {
  const rules = readFileSync('.dependency-cruiser.cjs', 'utf8');
  const order = /SERVER_MODULES = \[([^\]]*)\]/.exec(rules)[1].match(/\w+/g);
  expect(OWNERS.map(({ module }) => module)).toEqual(order);
});

test.each(OWNERS.map(({ module }) => module))('%s names only its own tables and earlier views', (module) => {
  const files = readdirSync(join(__dirname, module), { recursive: true }).filter(
    (file) => file.endsWith('.ts') && !/\.test\.ts$|^testing\//.test(file),
  );
  const trespasses = files.flatMap((file) =>
    trespassesIn(module, readFileSync(join(__dirname, module, file), 'utf8')).map(
      (name) => `${file}: ${name}`,
    ),
  );
  expect(trespasses).toEqual([]);
});

test.each([
  ['sql`select 1 from profile where id = ${id}`', 'profile'],
  ['sql<Row>`with gone as (DELETE FROM text_stop) select 1`', 'text_stop'],
  ['sql`update account set name = ${name}`', 'account'],
  ['sql`insert into reply (body) values (${body})`', 'reply'],
  ['sql`select 1 from delivery join published.event on true`', 'published.event'],
  ['sql`template_transaction`', 'template_transaction'],
  ['database.acrossAccounts((tx) => tx.selectFrom("phone_line as line"))', 'phone_line'],
])('in delivery, %s is caught', (source, name) => {
  expect(trespassesIn('delivery', source)).toEqual([name]);
});
