import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import config from '../.dependency-cruiser.cjs';

const modules = 'server/src/modules';

/** An importing file, what it imports, and the rule that this breaks. */
const imports = [
  ['remote-new/src/a.ts', 'shared-ui/src/index.ts', null],
  ['remote-new/src/a.ts', 'platform/src/index.ts', null],
  ['remote-new/src/a.ts', 'remote-new/src/b.ts', null],
  ['remote-new/src/a.ts', 'remote-newer/src/b.ts', 'apps-stand-alone'],
  ['remote-new/src/a.ts', 'host/src/b.ts', 'apps-stand-alone'],
  ['host/src/a.ts', 'remote-new/src/b.ts', 'apps-stand-alone'],
  ['host/src/a.ts', 'server/src/b.ts', 'apps-stand-alone'],
  ['platform/src/a.ts', 'host/src/b.ts', 'platform-imports-shared'],
  ['shared-ui/src/a.ts', 'shared-api/src/index.ts', null],
  ['shared-ui/src/a.ts', 'platform/src/index.ts', 'shared-imports-shared'],
  ['shared-messages/src/a.ts', 'platform/src/index.ts', null],
  ['shared-messages/src/a.ts', 'server/src/b.ts', 'messages-imports-shared'],
  ['host/src/a.ts', 'shared-messages/src/index.ts', 'messages-only-in-remotes'],
  ['shared-api/src/a.ts', 'shared-ui/src/index.ts', 'stands-on-nothing'],
  ['sandbox/src/a.ts', 'server/src/b.ts', 'stands-on-nothing'],

  ['server/src/a.ts', 'shared-api/src/index.ts', null],
  ['server/src/a.ts', 'platform/src/manifest/index.ts', null],
  ['server/src/a.ts', 'platform/src/index.ts', 'server-imports-contract'],
  ['server/src/a.ts', '@hearthline/shared-ui', 'server-imports-contract'],
  ['server/src/cli/demo.ts', 'sandbox/src/index.ts', null],
  ['server/src/demo/a.ts', 'sandbox/src/index.ts', null],
  ['server/src/testing/a.ts', 'sandbox/src/index.ts', null],
  ['server/src/a.test.ts', 'sandbox/src/index.ts', null],
  ['server/src/cli/serve.ts', 'sandbox/src/index.ts', 'sandbox-only-in-demo'],

  ['remote-new/src/features/one/a.ts', 'remote-new/src/features/one/parts/b.ts', null],
  ['remote-new/src/features/one/a.ts', 'remote-new/src/lists/b.ts', null],
  ['remote-new/src/features/one/a.ts', 'remote-new/src/features/one-more/b.ts', 'features-stand-alone'],
  ['remote-new/src/lists/a.ts', 'remote-new/src/features/one/b.ts', 'features-stand-on-top'],

  ['shared-ui/src/a.ts', '@chakra-ui/react', null],
  ['remote-declared/src/a.ts', '@chakra-ui/react', null],
  ['remote-new/src/a.ts', '@chakra-ui/react', 'remote-declares-chakra'],
  ['remote-new/src/a.ts', '@chakra-ui/not-installed', 'remote-declares-chakra'],
  ['host/src/a.ts', '@chakra-ui/react', 'chakra-through-shared-ui'],

  [`${modules}/inbox/a.ts`, `${modules}/people/index.ts`, null],
  [`${modules}/inbox/a.ts`, `${modules}/inbox/threads/b.ts`, null],
  [`${modules}/inbox/a.ts`, `${modules}/scheduling/index.ts`, 'module-order'],
  [`${modules}/audit/a.ts`, `${modules}/identity/index.ts`, 'module-order'],
  [`${modules}/inbox/a.ts`, `${modules}/people/b.ts`, 'module-through-index'],
  [`${modules}/billing/a.ts`, `${modules}/people/index.ts`, 'module-has-a-place'],
  ['server/src/core/a.ts', `${modules}/audit/index.ts`, 'core-knows-no-module'],
  ['server/src/providers/a.ts', `${modules}/audit/index.ts`, 'core-knows-no-module'],

  ['host/src/egg.ts', 'host/src/hen.ts', 'no-cycles'],
  ['host/src/a.ts', '@hearthline/remote-new', 'resolvable'],
];

let workspace, violations;

function write(path, content = '') {
  mkdirSync(dirname(join(workspace, path)), { recursive: true });
  appendFileSync(join(workspace, path), content);
}

beforeAll(() => {
  workspace = mkdtempSync(join(tmpdir(), 'hearthline-imports-'));
  write('package.json', '{}');
  write('node_modules/@chakra-ui/react/index.js');
  write('remote-declared/package.json', JSON.stringify({ dependencies: { '@chakra-ui/react': '3' } }));
  write('shared-ui/package.json', JSON.stringify({ exports: './src/index.ts' }));
  mkdirSync(join(workspace, 'node_modules/@hearthline'));
  symlinkSync(
    join(workspace, 'shared-ui'),
    join(workspace, 'node_modules/@hearthline/shared-ui'),
    'junction',
  );
  write('host/src/hen.ts', "import './egg';");
  for (const [from, to] of imports) {
    if (!to.startsWith('@')) write(to);
    write(from, `import ${JSON.stringify(to.startsWith('@') ? to : `./${relative(dirname(from), to)}`)};\n`);
  }

  const cli = resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [cli, '.', '--config', resolve('.dependency-cruiser.cjs'), '--output-type', 'json'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: workspace, encoding: 'utf8' });
  if (!stdout) throw new Error(stderr);
  violations = JSON.parse(stdout).modules.flatMap(({ source, dependencies }) =>
    dependencies.map(({ module, resolved, rules = [] }) => ({ source, names: [module, resolved], rules })),
  );
});

afterAll(() => rmSync(workspace, { recursive: true, force: true }));

test.each(imports)('%s importing %s breaks %s', (from, to, broken) => {
  const { rules } = violations.find(({ source, names }) => source === from && names.includes(to));
  expect(rules).toEqual(broken ? [{ name: broken, severity: 'error' }] : []);
});

test('every rule has a case that breaks it', () => {
  const covered = imports.map(([, , broken]) => broken).filter(Boolean);
  expect(new Set(covered)).toEqual(new Set(config.forbidden.map(({ name }) => name)));
});
