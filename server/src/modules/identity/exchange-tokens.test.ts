import { MINUTE } from '../../core/clock';
import { readSettings } from '../../core/settings';
import { portalForTests } from '../../testing';

const OLDER = 'https://older.example';
const INTRANET = 'https://intranet.example:8443';
const portal = portalForTests({
  environment: { LEGACY_URL: `${OLDER}/app/`, EMBED_ORIGINS: ` ${INTRANET}/, ` },
});
let account;
beforeEach(async () => (account = await portal.addAccount()));

const issue = (body) => account.admin.post('/api/v2/user/exchangeToken', body);
const tokenFor = async (Origin) => (await issue({ Origin })).body.Token;
const redeem = (Token, Origin = OLDER) => portal.visitor.post('/api/auth/exchange', { Token }, { Origin });
const infoWith = (token) => portal.visitor.get('/api/v2/user/info', { Authorization: `Bearer ${token}` });

test('a token works once, even when two ask together, and its session ends with the first', async () => {
  const token = await tokenFor(OLDER);
  expect((await infoWith(token)).status).toBe(401);
  const answers = await Promise.all([redeem(token), redeem(token)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 401]);
  const { Access_Token } = answers.find(({ status }) => status === 200).body;
  expect((await infoWith(Access_Token)).body.AccountDetail.AccountID).toBe(account.id);
  expect((await portal.audit(account.id)).map(({ action }) => action)).toContain('session.handed-over');

  const unused = await tokenFor(OLDER);
  await account.admin.post('/api/auth/logout');
  expect([(await infoWith(Access_Token)).status, (await redeem(unused)).status]).toEqual([401, 401]);
});

test('a token lasts a minute', async () => {
  const [early, late] = [(await issue()).body.Token, await tokenFor(OLDER)];
  portal.clock.jump(MINUTE / 2);
  expect((await redeem(early)).status).toBe(200);
  portal.clock.jump(MINUTE / 2);
  expect((await redeem(late)).status).toBe(401);
});

test('a token is for one configured site, and for a user who is signed in', async () => {
  expect((await redeem(await tokenFor(INTRANET), OLDER)).status).toBe(401);
  expect(await issue({ Origin: 'https://other.example' })).toMatchObject({
    status: 403,
    body: { Message: expect.stringContaining('EMBED_ORIGINS') },
  });
  expect((await portal.visitor.post('/api/v2/user/exchangeToken', {})).status).toBe(401);
});

test.each([
  [OLDER, OLDER],
  [INTRANET, INTRANET],
  ['https://intranet.example', null],
  ['https://older.example.other.example', null],
  ['null', null],
])('a page on %s may read the API: %s', async (Origin, allowed) => {
  for (const method of ['OPTIONS', 'GET']) {
    const { headers } = await fetch(`${portal.url}/api/v2/user/info`, { method, headers: { Origin } });
    expect(headers.get('Access-Control-Allow-Origin')).toBe(allowed);
  }
});

test('only the configured sites may frame the hand-over', async () => {
  const { headers } = await portal.visitor.get('/embed/session');
  expect(headers.get('Content-Security-Policy')).toMatch(new RegExp(`frame-ancestors ${OLDER} ${INTRANET}$`));
});

test.each(['*', 'older.example', 'https://*.example'])('EMBED_ORIGINS=%s is refused', (EMBED_ORIGINS) => {
  expect(() => readSettings({ EMBED_ORIGINS })).toThrow(/EMBED_ORIGINS/);
});

describe('/aspx', () => {
  const cookie = () => ({ Cookie: `hearthline_token_${new URL(portal.url).port}=${account.admin.token}` });
  const targetOf = async (path, headers?) =>
    (await portal.visitor.get(path, headers)).headers.get('Location');

  test('leads to the older site, with a token of the session in place of one that the link brought', async () => {
    const target = new URL(await targetOf('/aspx/Report.aspx?id=7&Token=theirs', cookie()));
    const token = target.searchParams.get('token');
    expect(target.href).toBe(`${OLDER}/app/aspx/Report.aspx?token=${token}&id=7`);
    const { Access_Token } = (await redeem(token)).body;
    expect((await infoWith(Access_Token)).body.AccountDetail.AccountID).toBe(account.id);
  });

  test('carries no token without a session', async () => {
    expect(await targetOf('/aspx/Public.aspx')).toBe(`${OLDER}/app/aspx/Public.aspx`);
    await account.admin.post('/api/auth/logout');
    expect(await targetOf('/ASPX/a.aspx', cookie())).toBe(`${OLDER}/app/ASPX/a.aspx`);
  });
});
