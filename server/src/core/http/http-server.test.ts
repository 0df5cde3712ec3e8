import { gunzipSync } from 'node:zlib';
import { portalForTests, TEST_PASSWORD } from '../../testing';

const portal = portalForTests({
  environment: {
    REQUESTS_PER_MINUTE: '5',
    TRUSTED_PROXIES: '10.0.0.0/8',
    PUBLIC_URL: 'https://portal.example',
  },
});

test('a caller past the limit is refused, whatever token they use, and their colleague is not', async () => {
  const { id, admin } = await portal.addAccount();
  const colleague = await portal.addUser(id, { roles: ['Admin'] });
  for (let sent = 0; sent < 5; sent++) expect((await admin.get('/api/v2/groups')).status).toBe(200);

  const { status, headers, body } = await (await portal.signIn(admin.userName)).get('/api/v2/groups');
  expect([status, body.Message]).toEqual([429, expect.stringContaining('5 requests a minute')]);
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await colleague.get('/api/v2/groups')).status).toBe(200);
});

test.each([
  ['a trusted proxy is believed', '10.1.2.3', '203.0.113.7'],
  ['anyone else is not', '198.51.100.9', '198.51.100.9'],
])('about the address of a visitor, %s', async (_, remoteAddress, expected) => {
  const { id, admin } = await portal.addAccount();
  await portal.app.inject({
    method: 'POST',
    url: '/api/auth/token',
    remoteAddress,
    headers: { 'x-forwarded-for': '192.0.2.1, 203.0.113.7' },
    payload: { userName: admin.userName, password: TEST_PASSWORD, grant_type: 'password' },
  });
  expect((await portal.audit(id)).at(-1)).toMatchObject({ address: expected });
});

test.each(['/healthz', '/api/v2/groups', '/api/v2/nothing'])(
  '%s answers with the security headers',
  async (path) => {
    expect(Object.fromEntries((await portal.visitor.get(path)).headers)).toMatchObject({
      'x-content-type-options': 'nosniff',
      'strict-transport-security': 'max-age=31536000',
      'x-request-id': expect.stringMatching(/^[\da-f-]{36}$/),
    });
  },
);

test('the description of the API is compressed, and is not sent again to a client that has it', async () => {
  const get = (headers = {}) => portal.app.inject({ url: '/api/openapi.json', headers });
  const [plain, packed] = [await get(), await get({ 'accept-encoding': 'gzip' })];
  expect(plain.json().openapi).toBe('3.1.0');
  expect(packed.headers['content-encoding']).toBe('gzip');
  expect(gunzipSync(packed.rawPayload).equals(plain.rawPayload)).toBe(true);
  expect((await get({ 'if-none-match': plain.headers.etag })).statusCode).toBe(304);
});
