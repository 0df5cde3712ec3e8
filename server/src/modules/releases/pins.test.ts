import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hostBuild } from '../../testing/builds';
import { API, registryForTests } from '../../testing/registry-calls';
import { Lineups } from './lineups';
import { readPinsFile } from './pins';

const { portal, maple, folder, publish, withdraw, release, running, ship } = registryForTests();

describe('pins', () => {
  const addQa = () => portal.addUser(maple.id, { permissions: ['Releases:Pin'] });
  const pin = (client, Pins) => client.put(`${API}/pins`, { Pins });
  const cookieOf = ({ token }) => ({ cookie: `hearthline_token_${new URL(portal.url).port}=${token}` });
  beforeAll(async () => {
    for (const version of ['1.0.0', '2.0.0', '3.0.0']) await ship('pinned', version);
  });

  test('hold for one session, never fall back, and end at logout', async () => {
    const qa = await addQa();
    expect((await pin(qa, { pinned: '2.0.0', inbox: 'none' })).body).toEqual({ Problems: [] });
    const { remotes, pins } = await release(qa);
    expect([remotes.pinned.version, remotes.pinned.fallback, remotes.inbox, pins.by]).toEqual([
      '2.0.0',
      undefined,
      undefined,
      'user',
    ]);
    expect((await portal.visitor.get('/pinned', cookieOf(qa))).body).toContain(
      '/remotes/pinned/2.0.0/entry.js',
    );
    expect(await running('pinned', await portal.signIn(qa.userName))).toBe('3.0.0');
    await qa.post('/api/auth/logout');
    expect(await running('pinned', qa)).toBe('3.0.0');
  });

  test('are ignored once the permission is gone, and never taken from an address', async () => {
    const qa = await addQa();
    await pin(qa, { pinned: '1.0.0' });
    await portal.context.database.asAccount(maple.id, (tx) =>
      tx
        .updateTable('membership')
        .set({ permissions: [] })
        .where('permissions', '@>', [['Releases:Pin']])
        .execute(),
    );
    expect(await running('pinned', qa)).toBe('3.0.0');
    expect((await pin(maple.admin, { pinned: '1.0.0' })).status).toBe(403);
    expect((await maple.root.get('/release.json?pins=pinned@1.0.0')).body.remotes.pinned.version).toBe(
      '3.0.0',
    );
  });

  test.each([
    [{ pinned: 'http://127.0.0.1:1/entry.js' }, 400, 'A pin is a version'],
    [{ '//127.0.0.1': '1.0.0' }, 400, 'A name is lower-case'],
    [{ host: 'none' }, 400, 'The host cannot be left out.'],
    [{ pinned: '9.0.0' }, 404, 'pinned 9.0.0 has not been published.'],
  ])('%j are refused', async (pins, code, cause) => {
    expect(await pin(maple.root, pins)).toMatchObject({
      status: code,
      body: { Message: expect.stringContaining(cause) },
    });
  });

  test('lapse when their version is withdrawn', async () => {
    const qa = await addQa();
    await pin(qa, { pinned: '2.0.0' });
    await withdraw('pinned', '2.0.0');
    expect(await running('pinned', qa)).toBe('3.0.0');
    expect((await pin(qa, { pinned: '2.0.0' })).status).toBe(409);
  });

  test('may take a host that the gate would refuse, and a page without script resets them', async () => {
    const qa = await addQa();
    await publish(hostBuild('3.0.0', '3.0.0'));
    expect((await pin(qa, { host: '3.0.0' })).body.Problems).toContainEqual(
      expect.stringContaining('host 3.0.0 has 3.0.0'),
    );
    expect((await portal.visitor.get('/', cookieOf(qa))).body).toMatch(
      /host\/3\.0\.0\/main\.js.*href="\/reset-pins"/s,
    );
    expect((await portal.visitor.get('/reset-pins', cookieOf(qa))).body).toContain('<form method="post">');
    expect((await release(qa)).host.version).toBe('3.0.0');
    expect((await portal.visitor.post('/reset-pins', new URLSearchParams(), cookieOf(qa))).status).toBe(303);
    expect((await release(qa)).host.version).toBe('1.0.0');
  });

  test('from PINS_FILE hold for every visitor', async () => {
    const PINS_FILE = join(folder, 'pins.json');
    writeFileSync(PINS_FILE, '{ "pinned": "8.0.0" }');
    await expect(readPinsFile(portal.context.database, new Lineups(), PINS_FILE)).rejects.toThrow(
      'pinned 8.0.0 has not been published',
    );

    writeFileSync(PINS_FILE, '\ufeff{ "pinned": "1.0.0" }\r\n', 'utf16le');
    await portal.restart({ environment: { PINS_FILE } });
    expect(await release()).toMatchObject({
      pins: { by: 'installation' },
      remotes: { pinned: { version: '1.0.0', source: 'pin' } },
    });
    expect((await pin(maple.root, { pinned: '3.0.0' })).status).toBe(409);
    await portal.restart({ environment: {} });
  });
});
