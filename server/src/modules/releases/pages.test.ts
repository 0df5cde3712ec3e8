import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { portalForTests } from '../../testing';
import { hostBuild, remoteBuild, routeAt, writeBuilds } from '../../testing/builds';

const artifactsDir = mkdtempSync(join(tmpdir(), 'hearthline-artifacts-'));
afterAll(() => rmSync(artifactsDir, { recursive: true }));

const TITLE = '</script><script>alert(1)</script>';
const routes = [routeAt('/profiles', TITLE), routeAt('/profiles/:id/edit')];
writeBuilds(artifactsDir, hostBuild('1.0.0'), remoteBuild('people', '1.0.0', { routes }));

const portal = portalForTests({ artifactsDir });
const get = (path, headers?) => portal.visitor.get(path, headers);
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
      expect(headers.get('content-security-policy')).toMatch(/script-src 'self' 'sha256-[^']+';/);
      expect(body).toContain('<script defer src="/remotes/host/1.0.0/main.js" integrity="sha384-');
      expect(body).not.toContain(TITLE);
      expect(block(body, 'hearthline-release')).toEqual(await liveRelease());
      expect(block(body, 'hearthline-release').remotes.people.routes[0].title).toBe(TITLE);
      expect(block(body, 'hearthline-config')).toEqual({ signInLinks: {} });
    },
  );

  test('are compressed for a browser that asks for it', async () => {
    const encodingFor = async (offer) =>
      (await get('/', { 'accept-encoding': offer })).headers.get('content-encoding');
    expect([await encodingFor('gzip, br'), await encodingFor('identity')]).toEqual(['gzip', null]);
  });

  test("preload the shell and the route's own files, but only for a browser with a session", async () => {
    const cookie = `theme=x; hearthline_token_${new URL(portal.url).port}=abc`;
    expect(preloads((await get('/profiles/7/edit?tab=1', { cookie })).body).sort()).toEqual([
      '/remotes/host/1.0.0/portal.js',
      '/remotes/people/1.0.0/Page.js',
      '/remotes/people/1.0.0/entry.js',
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
    const { headers, body } = await get('/remotes/people/1.0.0/Page.js?attempt=2');
    expect([headers.get('content-type'), body]).toEqual(['text/javascript; charset=utf-8', 'people 1.0.0']);
  });
});

describe('a remote in development', () => {
  const policyOf = ({ headers }) => headers.get('content-security-policy');

  test('is refused unless the installation allows it', async () => {
    expect(await get('/profiles?dev=http://127.0.0.1:4000')).toMatchObject({
      status: 403,
      body: expect.stringContaining('ALLOW_DEV_REMOTES'),
    });
    const cookie = `hearthline_dev_${new URL(portal.url).port}=http://127.0.0.1:4000`;
    expect(policyOf(await get('/profiles', { cookie }))).not.toContain('4000');
  });

  test('is let in from loopback only, and only for the browser that asked', async () => {
    await portal.restart({ environment: { ALLOW_DEV_REMOTES: 'true' } });
    for (const origin of [
      'http://example.org',
      'http://127.0.0.1.example.org',
      'http://localhost@example.org',
      'x',
    ]) {
      expect([origin, (await get(`/profiles?dev=${origin}`)).status]).toEqual([origin, 403]);
    }
    const cookie = (await get('/profiles?dev=http://127.0.0.1:4000/x')).headers
      .get('set-cookie')!
      .split(';')[0];
    const page = await get('/profiles', { cookie });
    expect(policyOf(page)).toContain("script-src 'self' http://127.0.0.1:4000 'sha256-");
    expect(block(page.body, 'hearthline-release').devOrigin).toBe('http://127.0.0.1:4000');
    expect(policyOf(await get('/profiles'))).not.toContain('4000');
    expect(policyOf(await get('/profiles?dev=off', { cookie }))).not.toContain('4000');
  });
});
