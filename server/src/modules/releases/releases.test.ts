import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { integrityOf } from '@hearthline/platform/integrity';
import { portalForTests } from '../../testing';
import { releaseBundledArtifacts } from './bundled-artifacts';

const artifactsDir = mkdtempSync(join(tmpdir(), 'hearthline-artifacts-'));
afterAll(() => rmSync(artifactsDir, { recursive: true }));

function writeBuild(manifest, contents) {
  const dir = join(artifactsDir, manifest.name);
  mkdirSync(dir, { recursive: true });
  const files = {};
  for (const [file, text] of Object.entries(contents)) {
    writeFileSync(join(dir, file), text);
    files[file] = { integrity: integrityOf(Buffer.from(text)), size: text.length };
  }
  writeFileSync(join(dir, 'manifest.json'), JSON.stringify({ api: '^1.0.0', ...manifest, files }));
}

const TITLE = '</script><script>alert(1)</script>';

function writePeople(version, list = `list of ${version}`) {
  const routes = [
    { path: '/profiles', title: TITLE, module: './list', files: ['list.js'] },
    { path: '/profiles/:id/edit', title: 'Edit', module: './edit', files: ['Edit.js'] },
  ];
  writeBuild(
    {
      kind: 'remote',
      name: 'people',
      version,
      container: 'remote_people',
      entry: 'entry.js',
      shared: {},
      routes,
      navigation: [],
    },
    { 'entry.js': 'entry', 'list.js': list, 'Edit.js': 'edit' },
  );
}

writeBuild(
  {
    kind: 'host',
    name: 'host',
    version: '1.0.0',
    entry: 'main.js',
    favicon: 'icon.svg',
    portalFiles: ['portal.js'],
    provides: { react: '19.3.1' },
  },
  { 'main.js': 'main', 'portal.js': 'portal', 'icon.svg': '<svg/>', 'inter.woff2': 'font' },
);
writeFileSync(join(artifactsDir, 'host', 'main.js.br'), brotliCompressSync('main'));
writePeople('1.0.0');

const portal = portalForTests({ artifactsDir });
const get = (path, headers?) => portal.visitor.get(path, headers);
const releaseAgain = () => releaseBundledArtifacts(portal.context.database, artifactsDir);
const liveRelease = async () => (await get('/release.json')).body;
const block = (html, id) => JSON.parse(new RegExp(`id="${id}">(.*?)</script>`).exec(html)![1]);
const preloads = (html) =>
  [...html.matchAll(/rel="preload" as="script" href="(.*?)"/g)].map((match) => match[1]);

describe('pages', () => {
  test.each(['/', '/login?redirectTo=/a.b', '/Profiles/7/edit/', '/apis', '/no/such/page'])(
    '%s is the page, with the live release inlined as text',
    async (path) => {
      const { status, headers, body } = await get(path);
      expect([status, headers.get('cache-control')]).toEqual([200, 'no-store']);
      expect(headers.get('content-security-policy')).toContain("script-src 'self';");
      expect(body).toContain('<script defer src="/remotes/host/1.0.0/main.js">');
      expect(body).not.toContain(TITLE);
      expect(block(body, 'hearthline-release')).toEqual(await liveRelease());
      expect(block(body, 'hearthline-release').remotes.people.routes[0].title).toBe(TITLE);
      expect(block(body, 'hearthline-config')).toEqual({});
    },
  );

  test("preload the shell and the route's own files, but only for a browser with a session", async () => {
    const cookie = `theme=x; hearthline_token_${new URL(portal.url).port}=abc`;
    expect(preloads((await get('/profiles/7/edit?tab=1', { cookie })).body)).toEqual([
      '/remotes/host/1.0.0/portal.js',
      '/remotes/people/1.0.0/entry.js',
      '/remotes/people/1.0.0/Edit.js',
    ]);
    expect(preloads((await get('/profiles/7/edit', { cookie: 'hearthline_token_1=abc' })).body)).toEqual([]);
  });

  test.each([
    '/api',
    '/API/v2/nothing',
    '/hooks/nothing',
    '/favicon.ico',
    '/remotes/people',
    '/remotes/people/1.0.0/',
    '/remotes/people/1.0.0/missing.js',
    '/remotes/people/1.0.0/main.js',
    '/remotes/people/1.0.0/a%00.js',
    '/remotes/people/1.0.0/..%2F..%2Fhost%2F1.0.0%2Fmain.js',
    '/remotes/people/9.9.9/entry.js',
  ])('%s is a real 404, and is not cached', async (path) => {
    const { status, headers, body } = await get(path);
    expect([status, body]).toEqual([404, { Message: 'There is nothing at this address.' }]);
    expect(headers.get('cache-control') ?? '').not.toContain('max-age');
  });
});

describe('files', () => {
  test.each([
    ['main.js', 'gzip, deflate, br', 'br', 'main'],
    ['portal.js', 'br', 'br', 'portal'],
    ['main.js', 'gzip, br;q=0', 'gzip', 'main'],
    ['main.js', 'identity', null, 'main'],
    ['inter.woff2', 'gzip, br', null, 'font'],
  ])('%s for "%s" is encoded as %s', async (file, accepted, encoding, text) => {
    const { headers, body } = await get(`/remotes/host/1.0.0/${file}`, { 'accept-encoding': accepted });
    expect([headers.get('content-encoding'), body]).toEqual([encoding, text]);
    expect(headers.get('cache-control')).toContain('immutable');
    expect(headers.get('vary')).toBe('Accept-Encoding');
  });

  test('a name keeps its case, and a query changes nothing', async () => {
    const { headers, body } = await get('/remotes/people/1.0.0/Edit.js?attempt=2');
    expect([headers.get('content-type'), body]).toEqual(['text/javascript; charset=utf-8', 'edit']);
  });
});

describe('bundled artifacts', () => {
  const promotions = () =>
    portal.context.database.acrossAccounts((tx) =>
      tx
        .selectFrom('audit_entry')
        .select('subject')
        .where('action', '=', 'release.promoted')
        .orderBy('id')
        .execute(),
    );

  test('a new build goes live at the next start, and open tabs keep the old one', async () => {
    const before = await liveRelease();
    await portal.restart({}, () => writePeople('1.1.0'));
    const after = await liveRelease();

    expect(after).toMatchObject({ host: { version: '1.0.0' }, remotes: { people: { version: '1.1.0' } } });
    expect((await get('/remotes/people/1.1.0/list.js')).body).toBe('list of 1.1.0');
    expect((await get('/remotes/people/1.0.0/list.js')).body).toBe('list of 1.0.0');

    await releaseAgain();
    expect(await promotions()).toEqual([{ subject: before.id }, { subject: after.id }]);
  });

  test('a published version never changes', async () => {
    writePeople('1.0.0', 'other bytes');
    await releaseAgain();
    expect((await get('/remotes/people/1.0.0/list.js')).body).toBe('list of 1.0.0');
    await expect(
      portal.context.database.acrossAccounts((tx) =>
        tx.updateTable('artifact').set({ manifest: '{}' }).execute(),
      ),
    ).rejects.toThrow('permission denied');
  });

  test.each([
    ['list.js does not match its hash', () => writeFileSync(join(artifactsDir, 'people', 'list.js'), 'x')],
    ['list.js is missing', () => rmSync(join(artifactsDir, 'people', 'list.js'))],
    ['The manifest is not valid', () => writeFileSync(join(artifactsDir, 'people', 'manifest.json'), '{}')],
  ])('a damaged build is refused with its cause, and the live release stays: %s', async (cause, damage) => {
    const before = await liveRelease();
    writePeople('2.0.0');
    damage();
    await expect(releaseAgain()).rejects.toThrow(`people cannot be published: ${cause}`);
    expect(await liveRelease()).toEqual(before);
    expect((await get('/remotes/people/2.0.0/entry.js')).status).toBe(404);
  });
});
