import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'yaml';

const read = (path) => readFileSync(path, 'utf8');
const root = JSON.parse(read('package.json'));
const { catalog } = parse(read('pnpm-workspace.yaml'));

describe('the root package, which npm must be able to install', () => {
  const declared = Object.entries({ ...root.dependencies, ...root.devDependencies });

  test('names exact versions, never catalog: or workspace:', () => {
    expect(declared.filter(([, version]) => !/^\d+\.\d+\.\d+$/.test(version))).toEqual([]);
    expect(root.workspaces).toBeUndefined();
  });

  test('agrees with the catalog', () => {
    expect(declared.filter(([name, version]) => name in catalog && catalog[name] !== version)).toEqual([]);
  });

  test.each(['server', 'sandbox', 'shared-api'])('holds every outside dependency of %s', (folder) => {
    const { dependencies } = JSON.parse(read(`${folder}/package.json`));
    const outside = Object.keys(dependencies).filter((name) => !name.startsWith('@hearthline/'));
    expect(root.dependencies).toMatchObject(Object.fromEntries(outside.map((name) => [name, catalog[name]])));
  });

  test('has a lockfile that names no registry', () => {
    const { packages } = parse(read('pnpm-lock.yaml'));
    const sources = Object.values(packages).flatMap(({ resolution }) => Object.keys(resolution));
    expect(new Set(sources)).toEqual(new Set(['integrity']));
  });
});

describe('prepare', () => {
  let bin;
  beforeAll(() => {
    bin = mkdtempSync(join(tmpdir(), 'hearthline-prepare-'));
    writeFileSync(join(bin, 'npx'), '#!/bin/sh\necho "$@"\nexit 7\n', { mode: 0o755 });
  });
  afterAll(() => rmSync(bin, { recursive: true }));

  const npm = { npm_command: 'install', npm_config_user_agent: 'npm/11.0.0', INIT_CWD: process.cwd() };
  const prepare = (env) =>
    spawnSync(process.execPath, ['scripts/prepare.js'], {
      env: { ...npm, ...env, PATH: bin },
      encoding: 'utf8',
    });

  test.each([
    ['npm pack', { npm_command: 'pack' }],
    ['npm publish', { npm_command: 'publish' }],
    ['an install from a git URL', { INIT_CWD: tmpdir() }],
  ])('builds for %s, and fails with the build', (_name, env) => {
    expect(prepare(env)).toMatchObject({
      status: 7,
      stdout: '',
      stderr: `--yes ${root.packageManager} run build\n`,
    });
  });

  test.each([
    ['npm install in the checkout', {}],
    ['pnpm install', { npm_config_user_agent: 'pnpm/10.0.0 npm/?', INIT_CWD: tmpdir() }],
    ['the install inside its own build', { npm_command: 'pack', HEARTHLINE_PREPARING: 'true' }],
  ])('does nothing for %s', (_name, env) => {
    expect(prepare(env)).toMatchObject({ status: 0, stderr: '' });
  });
});
