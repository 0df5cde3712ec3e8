import { gzipSync } from 'node:zlib';
import { archiveOf, hostBuild, remoteBuild, routeAt } from '../../testing/builds';
import { API, needsUi, registryForTests } from '../../testing/registry-calls';
import { isInRollout } from './rollouts';

const {
  portal,
  maple,
  upload,
  publish,
  promote,
  rollBack,
  withdraw,
  release,
  running,
  status,
  history,
  ship,
} = registryForTests();

describe('publishing', () => {
  test('the same bytes again is harmless, and other bytes under that version are refused', async () => {
    const build = remoteBuild('menu', '1.0.0');
    expect((await publish(build)).body).toEqual({ Name: 'menu', Version: '1.0.0', IsNew: true });
    expect((await publish(build)).body.IsNew).toBe(false);
    expect(await publish(remoteBuild('menu', '1.0.0', {}, 'other'))).toMatchObject({
      status: 409,
      body: { Message: 'menu 1.0.0 is already published with other bytes. Give this build a new version.' },
    });
    expect((await portal.visitor.get('/remotes/menu/1.0.0/Page.js')).body).toBe('menu 1.0.0');
    expect((await portal.visitor.get('/remotes/menu/1.0.0/manifest.json')).body.name).toBe('menu');
    expect(await running('menu')).toBeUndefined();
  });

  test('takes an archive as tar writes it on a Mac, and serves no compressed copy that no hash covers', async () => {
    const build = { ...remoteBuild('mac', '1.0.0'), '._Page.js': 'x', 'Page.js.br': 'not the page' };
    const dotted = Object.fromEntries(Object.entries(build).map(([name, text]) => [`./${name}`, text]));
    expect((await upload(await archiveOf(dotted, { name: './', type: 'directory' }))).status).toBe(200);
    expect((await portal.visitor.get('/remotes/mac/1.0.0/Page.js', { 'accept-encoding': 'br' })).body).toBe(
      'mac 1.0.0',
    );
  });

  const bad = remoteBuild('bad', '1.0.0');
  const { 'Page.js': _page, ...incomplete } = bad;
  test.each([
    ['is not a gzipped tar', 400, async () => Buffer.from('PK')],
    ['is not a gzipped tar', 400, async () => gzipSync('x'.repeat(2000))],
    ['larger than the limit of 20 MB', 413, async () => Buffer.alloc(21 * 2 ** 20)],
    [
      'unpacks to more than the limit of 60 MB',
      413,
      async () => gzipSync(Buffer.alloc(61 * 2 ** 20), { level: 1 }),
    ],
    [
      'more than the limit of 2000 files',
      413,
      () => archiveOf(bad, ...Array.from({ length: 2001 }, (_, at) => ({ name: `${at}.js` }))),
    ],
    ['"../x.js" leads outside', 400, () => archiveOf({ ...bad, '../x.js': '' })],
    ['"/etc/x.js" leads outside', 400, () => archiveOf({ ...bad, '/etc/x.js': '' })],
    ['is a symlink', 400, () => archiveOf(bad, { name: 'link.js', type: 'symlink', linkname: 'Page.js' })],
    ['is in the archive twice', 400, () => archiveOf(bad, { name: './Page.js' })],
    ['has no manifest.json', 400, () => archiveOf({ 'a.js': '' })],
    ['manifest.json is not valid JSON', 400, () => archiveOf({ 'manifest.json': '{' })],
    ['holds a NUL', 400, () => archiveOf(remoteBuild('bad', '1.0.0', { routes: [routeAt('/bad', '\0')] }))],
    [
      'belongs to the portal itself',
      400,
      () => archiveOf(remoteBuild('bad', '1.0.0', { routes: [routeAt('/login')] })),
    ],
    ['Page.js is missing', 400, () => archiveOf(incomplete)],
    ['Page.js does not match its hash', 400, () => archiveOf({ ...bad, 'Page.js': 'bad 1.0.1' })],
    [
      '"extra.js" is in the archive, but not in its manifest',
      400,
      () => archiveOf({ ...bad, 'extra.js': '' }),
    ],
  ])('refuses with "%s", and changes nothing', async (cause, code, archive) => {
    const before = await status();
    expect(await upload(await archive())).toMatchObject({
      status: code,
      body: { Message: expect.stringContaining(cause) },
    });
    expect(await status()).toEqual(before);
  });
});

describe('the gate', () => {
  test.each([
    [
      '2.0.1',
      needsUi('^2'),
      'people 2.0.1 needs shared-ui ^2; the live host has 1.4.0. Build people against shared-ui 1.4.0',
    ],
    ['2.0.2', { shared: { swr: '^2.0.0' } }, 'people 2.0.2 needs swr ^2.0.0; the live host has none.'],
    ['2.0.3', { api: '^9.0.0' }, 'people 2.0.3 needs the API ^9.0.0; this server has'],
    ['2.0.4', { routes: [routeAt('/Inbox/')] }, 'inbox 1.0.0 and people 2.0.4 both have the route /Inbox/.'],
    ['2.0.5', { needs: ['picker@1'] }, 'people 2.0.5 needs the slot picker@1, which no remote would fill.'],
  ])('refuses people %s, to promote or to roll out', async (Version, manifest, cause) => {
    const before = await release();
    await publish(remoteBuild('people', Version, manifest));
    for (const answer of [
      await promote('people', Version),
      await maple.root.put(`${API}/rollouts/people`, { Version, Percent: 100 }),
    ]) {
      expect(answer).toMatchObject({ status: 409, body: { Problems: [expect.stringContaining(cause)] } });
    }
    expect([await release(), (await status()).Rollouts]).toEqual([before, []]);
  });

  test('refuses a host that the live remotes cannot use, naming each', async () => {
    await publish(hostBuild('2.0.0', '2.0.0'));
    expect((await promote('host', '2.0.0')).body.Problems).toEqual([
      expect.stringContaining('inbox 1.0.0 needs shared-ui ^1.0.0; host 2.0.0 has 2.0.0.'),
      expect.stringContaining('people 1.0.0 needs shared-ui ^1.0.0; host 2.0.0 has 2.0.0.'),
    ]);
  });

  test('refuses a rollback that takes away a slot which another remote needs', async () => {
    await ship('filler', '1.0.0');
    await ship('filler', '1.1.0', {
      fills: [{ slot: 'picker@1', module: './page', label: 'Picker', files: [] }],
    });
    await ship('needy', '1.0.0', { needs: ['picker@1'] });
    expect((await rollBack('filler')).body.Message).toContain('needy 1.0.0 needs the slot picker@1');
    expect((await release()).remotes.filler).not.toHaveProperty('fallback');
    await rollBack('needy');
    expect((await rollBack('filler')).status).toBe(200);
  });

  test('refuses a version whose file the database has lost, and one that was never published', async () => {
    const manifest = { ...JSON.parse(remoteBuild('lost', '1.0.0')['manifest.json']) };
    await portal.context.database.acrossAccounts((tx) =>
      tx
        .insertInto('artifact')
        .values({
          name: 'lost',
          version: '1.0.0',
          manifest: JSON.stringify(manifest),
          origin: 'team',
          published_by: '',
        })
        .execute(),
    );
    expect((await promote('lost', '1.0.0')).body.Message).toContain('Page.js of lost 1.0.0 is missing');
    expect(await promote('lost', '9.0.0')).toMatchObject({
      status: 404,
      body: { Message: 'lost 9.0.0 has not been published.' },
    });
  });
});

describe('a channel', () => {
  test('rolls back step by step, keeps its history, and falls back only to what was good', async () => {
    for (const version of ['1.0.0', '2.0.0', '3.0.0']) await ship('steps', version);
    expect((await release()).remotes.steps).toMatchObject({
      version: '3.0.0',
      fallback: { version: '2.0.0' },
    });
    await rollBack('steps');
    expect((await release()).remotes.steps).toMatchObject({
      version: '2.0.0',
      fallback: { version: '1.0.0' },
    });
    expect((await history())[0]).toMatchObject({
      Action: 'rollback',
      By: maple.root.userName,
      Changes: [{ Name: 'steps', From: '3.0.0', To: '2.0.0' }],
    });
    await rollBack('steps');
    expect(await running('steps')).toBe('1.0.0');
    await rollBack('steps');
    expect(await running('steps')).toBeUndefined();
    expect((await portal.visitor.get('/remotes/steps/3.0.0/Page.js')).status).toBe(200);
  });

  test("never rolls back the product's own remote into nothing", async () => {
    expect((await rollBack('inbox')).body.Message).toContain('inbox has no earlier version');
  });

  test('keeps every promotion when teams promote at the same moment', async () => {
    const names = ['team-a', 'team-b', 'team-c', 'constructor'];
    await Promise.all(names.map((name) => publish(remoteBuild(name, '1.0.0'))));
    await Promise.all(names.map((name) => promote(name, '1.0.0')));
    expect(Object.keys((await release()).remotes)).toEqual(expect.arrayContaining(names));
  });

  test('lets only one of two simultaneous promotions have a route', async () => {
    const names = ['rival-a', 'rival-b'];
    for (const name of names) await publish(remoteBuild(name, '1.0.0', { routes: [routeAt('/prize')] }));
    const answers = await Promise.all(names.map((name) => promote(name, '1.0.0')));
    expect(answers.map((answer) => answer.status).sort()).toEqual([200, 409]);
  });

  test('staging changes nothing for users', async () => {
    await publish(remoteBuild('trial', '1.0.0'));
    await promote('trial', '1.0.0', maple.root, 'staging');
    expect(await running('trial')).toBeUndefined();
    expect((await status()).Channels[1].Live).toContainEqual(
      expect.objectContaining({ Name: 'trial', Origin: 'team' }),
    );
  });

  test('does not give up what is live, and passes over what is withdrawn', async () => {
    for (const version of ['1.0.0', '2.0.0', '3.0.0']) await ship('worn', version);
    expect((await withdraw('worn', '3.0.0')).body.Message).toContain('is live on production');
    expect((await withdraw('worn', '2.0.0')).status).toBe(204);
    expect((await release()).remotes.worn.fallback.version).toBe('1.0.0');
    expect((await promote('worn', '2.0.0')).body.Message).toContain('has been withdrawn');
    expect((await rollBack('worn')).body.Changes).toMatchObject([{ To: '1.0.0' }]);
  });
});

describe('a rollout', () => {
  test('reaches its accounts only, falls back to the live version, and ends with a rollback', async () => {
    const other = await portal.addAccount();
    await ship('canary', '1.0.0');
    await publish(remoteBuild('canary', '1.1.0'));
    expect(
      (await maple.root.put(`${API}/rollouts/canary`, { Version: '1.1.0', Accounts: ['nowhere'] })).status,
    ).toBe(404);
    await maple.root.put(`${API}/rollouts/canary`, { Version: '1.1.0', Accounts: ['maple'] });

    expect((await release(maple.admin)).remotes.canary).toMatchObject({
      version: '1.1.0',
      source: 'rollout',
      fallback: { version: '1.0.0' },
    });
    expect([await running('canary', other.admin), await running('canary')]).toEqual(['1.0.0', '1.0.0']);
    expect((await rollBack('canary')).body).toMatchObject({ EndedRollout: '1.1.0', Changes: [] });
    expect(await running('canary', maple.admin)).toBe('1.0.0');
  });

  test('by percentage takes about that share, and keeps its accounts as it grows', () => {
    const ids = Array.from({ length: 2000 }, (_, id) => id);
    const share = (percent: number) =>
      ids.filter((id) => isInRollout({ name: 'people', account_ids: [], percent }, id));
    expect([0, 10, 50, 100].map((percent) => Math.round(share(percent).length / 200))).toEqual([0, 1, 5, 10]);
    expect(share(50)).toEqual(expect.arrayContaining(share(10)));
  });
});

test('load failures and fallbacks are counted by version', async () => {
  const report = (fields) =>
    maple.admin.post(`${API}/load-failures`, { Name: 'inbox', Version: '1.0.0', Kind: 'load', ...fields });
  await Promise.all([report({}), report({ FellBackTo: '0.9.0' }), report({ Kind: 'timeout' })]);
  expect((await report({ Version: '5.0.0' })).status).toBe(404);
  expect((await status()).Artifacts).toContainEqual(
    expect.objectContaining({ Name: 'inbox', Version: '1.0.0', LoadFailures: 3, Fallbacks: 1, Bytes: 16 }),
  );
});
