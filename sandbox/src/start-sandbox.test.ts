import { once } from 'node:events';
import { get } from 'node:http';
import { startSandbox } from '.';
import { Journal } from './journal';
import { isLoopbackUrl } from './loopback';
import { accountSid, authToken, benchForTests } from './testing/bench';

const bench = benchForTests();

describe('limits', () => {
  test.each(['port', 'smtpPort'])('a %s in use rejects with the listener’s error', async (setting) => {
    const port = Number(new URL(bench.portalUrl).port);
    const options = {
      port: 0,
      smtpPort: 0,
      accountSid,
      authToken,
      portalUrl: bench.portalUrl,
      [setting]: port,
    };
    await expect(startSandbox(options)).rejects.toMatchObject({ code: 'EADDRINUSE', port });
  });

  test('a request under another host name is refused', async () => {
    const [response] = await once(
      get(bench.sandbox.phoneUrl, { headers: { Host: 'portal.example' } }),
      'response',
    );
    expect(response.resume().statusCode).toBe(403);
  });

  test.each([
    ['http://127.0.0.1:3000/hooks', true],
    ['https://localhost/hooks', true],
    ['http://[::1]/hooks', true],
    ['http://127.0.0.1.portal.example/', false],
    ['http://localhost@portal.example/', false],
    ['http://192.0.2.1/', false],
    ['ftp://localhost/', false],
  ])('%s is loopback: %s', (url, expected) => {
    expect(isLoopbackUrl(url)).toBe(expected);
  });

  test('the oldest entries are forgotten, by count and by size', () => {
    const journal = new Journal({ entries: 3, characters: 20 });
    for (const entry of [1, 2, 3, 4]) journal.add(entry);
    expect(journal.entries).toEqual([2, 3, 4]);
    journal.add('x'.repeat(17));
    expect(journal.entries).toEqual([4, 'x'.repeat(17)]);
  });
});
