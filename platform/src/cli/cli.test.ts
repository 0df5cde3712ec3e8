import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { archiveOf } from './archive';
import { isBuilt, recordInputs, sourcesHash } from './build-inputs';
import { run } from './run';

const COMMANDS = [
  'create',
  'dev',
  'build',
  'publish',
  'promote',
  'rollout',
  'rollback',
  'withdraw',
  'status',
];
const MOVED = {
  ReleaseId: 'r2',
  Changes: [{ Name: 'menus', From: '1.0.0', To: '1.1.0' }],
  EndedRollout: null,
};

let root, remote, env, answer, received;

const portal = createServer(async (request, response) => {
  const body = Buffer.concat(await request.toArray()).toString();
  received = { call: `${request.method} ${request.url}`, token: request.headers.authorization, body };
  const [status, json, headers] = answer;
  response.writeHead(status, headers).end(typeof json === 'object' ? JSON.stringify(json) : json);
});

function write(files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
}

async function tool(line, cwd = remote) {
  const result = { out: '', err: '' };
  const code = await run(line.split(' ').filter(Boolean), {
    cwd,
    env,
    toolDir: join(root, 'tool'),
    out: (text) => (result.out += text),
    err: (text) => (result.err += text),
  });
  return { code, ...result };
}

beforeAll(() => once(portal.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void portal.close());
afterEach(() => rmSync(root, { recursive: true }));
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'hearthline-tool-'));
  remote = join(root, 'menus');
  write({
    'menus/package.json': '\uFEFF{ "name": "remote-menus", "version": "1.1.0" }',
    'menus/src/remote.ts': '',
  });
  env = { HEARTHLINE_URL: `http://127.0.0.1:${portal.address().port}/`, HEARTHLINE_TOKEN: 'secret\n' };
  [answer, received] = [[200, MOVED], undefined];
});

test.each(COMMANDS)('%s has help that names --json and the exit codes', async (command) => {
  const { code, out } = await tool(`${command} --help`);
  expect(code).toBe(0);
  expect(out).toMatch(new RegExp(`hearthline-remote ${command}[^]*--json[^]*7  the gate refused`));
});

test.each([
  ['', 'Name a command'],
  ['promot', 'Did you mean promote'],
  ['promote latest', 'A version looks like'],
  ['promote --channel live', 'production, staging'],
  ['promote --name inbox', 'Give a version'],
  ['rollout', '--account or --percent'],
  ['rollout --percent 101', 'from 0 to 100'],
  ['rollout --stop --percent 5', 'cannot be used with'],
  ['build', 'Run npm install'],
  ['create Menus', 'lower-case letters'],
  ['create login', 'belongs to the portal'],
  ['create host', 'cannot be called "host"'],
  ['create meals --dir .', 'is not empty'],
  ['create meals --dir package.json', 'is a file'],
  ['create meals', 'have not been packed'],
])('"%s" is wrong use, and says "%s"', async (line, cause) => {
  const { code, out } = await tool(`${line} --json`);
  expect(code).toBe(2);
  expect(JSON.parse(out)).toMatchObject({
    ok: false,
    error: 'usage',
    message: expect.stringContaining(cause),
  });
  expect(received).toBeUndefined();
});

test.each([
  ['promote', 'POST /channels/production/promote', { Name: 'menus', Version: '1.1.0' }],
  [
    'promote 2.0.0 --name host --channel staging',
    'POST /channels/staging/promote',
    { Name: 'host', Version: '2.0.0' },
  ],
  ['rollback', 'POST /channels/production/rollback', { Name: 'menus' }],
  [
    'rollout --account 7 --account Oak --percent 5',
    'PUT /rollouts/menus',
    { Version: '1.1.0', Accounts: [7, 'Oak'], Percent: 5 },
  ],
  ['rollout --stop', 'DELETE /rollouts/menus', undefined],
  ['withdraw 1.0.0', 'POST /artifacts/menus/1.0.0/withdraw', undefined],
])('"%s" makes its call', async (line, call, body) => {
  await tool(line, join(remote, 'src'));
  expect(received).toEqual({
    call: call.replace(' ', ' /api/v2/releases'),
    token: 'Bearer secret',
    body: JSON.stringify(body) ?? '',
  });
});

test('a result is a sentence, or JSON', async () => {
  expect(await tool('promote')).toEqual({
    code: 0,
    out: 'menus 1.1.0 is live on production, in place of 1.0.0.\n',
    err: '',
  });
  expect(JSON.parse((await tool('promote --json')).out)).toMatchObject({
    ok: true,
    version: '1.1.0',
    releaseId: 'r2',
  });
});

test.each([
  [[401, { Message: 'It was revoked.' }], 4, 'HEARTHLINE_TOKEN. It was revoked.'],
  [[403, { Message: 'It is for inbox.' }], 4, 'It is for inbox.'],
  [[502, 'Bad gateway'], 5, 'answered 502'],
  [[200, '<html>'], 5, 'not as a Hearthline portal'],
  [[308, '', { location: '/elsewhere' }], 2, 'redirects to /elsewhere'],
  [[404, { Message: 'It is not published.' }], 6, 'It is not published.'],
  [[409, { Message: 'a\nb', Problems: ['a', 'b'] }], 7, 'nothing changed:\n  - a\n  - b'],
])('the answer %j exits with %i', async (given, code, cause) => {
  answer = given;
  expect(await tool('promote')).toEqual({ code, out: '', err: expect.stringContaining(cause) });
});

test.each([
  [{ HEARTHLINE_TOKEN: '' }, 4, 'Set HEARTHLINE_TOKEN'],
  [{ HEARTHLINE_URL: undefined }, 2, 'Set HEARTHLINE_URL'],
  [{ HEARTHLINE_URL: 'localhost:3000' }, 2, 'must start with http'],
])('publish with %j fails before it builds', async (change, code, cause) => {
  Object.assign(env, change);
  expect(await tool('publish')).toMatchObject({ code, err: expect.stringContaining(cause) });
});

test('a portal that has stopped is named', async () => {
  const stopped = createServer().listen(0, '127.0.0.1');
  await once(stopped, 'listening');
  env.HEARTHLINE_URL = `http://127.0.0.1:${stopped.address().port}`;
  await once(stopped.close(), 'close');
  expect(await tool('status')).toMatchObject({
    code: 5,
    err: expect.stringContaining(`${env.HEARTHLINE_URL} could not be reached`),
  });
});

test("status tells a bundled version from a team's", async () => {
  const live = (Name, Origin) => ({
    Name,
    Version: '2.0.0',
    Origin,
    BundledVersion: '1.0.0',
    RollsBackTo: null,
  });
  const Live = [live('host', 'bundled'), live('inbox', 'team')];
  answer = [200, { Channels: [{ Name: 'production', ReleaseId: 'r1', Live }], Rollouts: [], Artifacts: [] }];
  expect((await tool('status', root)).out).toBe(
    "production (release r1)\n  host   2.0.0  bundled\n  inbox  2.0.0  team's own, in place of the bundled 1.0.0\n",
  );
});

test('in the workspace, create writes a package of it', async () => {
  write({ 'pnpm-workspace.yaml': '', 'platform/package.json': '{ "name": "@hearthline/platform" }' });
  expect((await tool('create meal-plans')).code).toBe(0);
  const { dependencies } = JSON.parse(readFileSync(join(root, 'remote-meal-plans/package.json'), 'utf8'));
  expect(dependencies).toMatchObject({ '@hearthline/platform': 'workspace:^', react: 'catalog:' });
  expect(existsSync(join(root, 'remote-meal-plans/vendor'))).toBe(false);
  expect((await tool('create meals --dir remote-food', root)).err).toContain('must be called remote-meals');
});

test.each([
  ['menus/src/remote.ts', false],
  ['menus/src/new-page.tsx', false],
  ['menus/package.json', false],
  ['menus/assets/logo.svg', false],
  ['menus/node_modules/@hearthline/shared-ui/src/index.ts', false],
  ['menus/README.md', true],
  ['remote-other/src/remote.ts', true],
])('after a change of %s, that the build is current is %s', (file, expected) => {
  write({ 'menus/dist/manifest.json': '{}', 'menus/assets/logo.svg': '' });
  recordInputs(remote, sourcesHash(remote), [join(remote, 'assets/logo.svg')]);
  write({ [file]: 'changed' });
  expect(isBuilt(remote)).toBe(expected);
});

test('the same files give the same archive', async () => {
  const files = ['a.js', 'b.js'].map((name) => [name, Buffer.from(name)]);
  expect(await archiveOf(new Map(files))).toEqual(await archiveOf(new Map(files.toReversed())));
});
