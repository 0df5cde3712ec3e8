import { decodeJwt } from 'jose';
import { Secret } from 'otpauth';
import { idOf, signInForTests, USER } from '../../../testing/sign-in-calls';
import { stepOfCode } from './totp';

const { portal, account, change, as, signIn, refresh, codeOf, setUpMfa } = signInForTests();

const NEW_PASSWORD = 'a new password for tests';

describe('MFA', () => {
  test.each([
    [59, '287082'],
    [1111111109, '081804'],
    [1111111111, '050471'],
    [1234567890, '005924'],
    [2000000000, '279037'],
    [20000000000, '353130'],
  ])("takes RFC 6238's code for %i seconds", (seconds, code) => {
    const secret = Secret.fromLatin1('12345678901234567890').base32;
    expect(stepOfCode(secret, code, new Date(seconds * 1000), 0)).toBe(Math.floor(seconds / 30));
    expect(stepOfCode(secret, code, new Date((seconds + 90) * 1000))).toBeUndefined();
  });

  test("is set up with two consecutive codes of the server's own secret, which is stored encrypted", async () => {
    const { Key } = (await account.admin.get(`${USER}/mfa`)).body;
    const create = (fields) => account.admin.post(`${USER}/mfa/create`, fields);
    const own = new Secret().base32;
    expect((await create({ key: own, code1: codeOf(own, -1), code2: codeOf(own) })).status).toBe(400);
    for (const [first, second] of [
      [0, 0],
      [-1, 1],
      [0, -1],
    ]) {
      expect((await create({ code1: codeOf(Key, first), code2: codeOf(Key, second) })).body.Message).toBe(
        'Please enter the correct pin',
      );
    }

    expect((await setUpMfa()).secret).toBe(Key);
    expect(await account.admin.get(`${USER}/mfa`)).toMatchObject({
      status: 409,
      body: { Message: 'This user has set MFA up already' },
    });
    const stored = await portal.context.database.asAccount(account.id, (tx) =>
      tx.selectFrom('staff_user').selectAll().execute(),
    );
    expect(JSON.stringify(stored)).not.toContain(Key);
  });

  test('keeps a waiting token from every other use, comes before the password change, and takes a code once', async () => {
    const { secret } = await setUpMfa();
    await change('staff_user', { must_change_password: true }, { id: idOf(account.admin) });
    const { Access_Token, Refresh_Token } = (await signIn()).body;
    const waiting = as(Access_Token);
    expect(decodeJwt(Access_Token)).toMatchObject({ RequiredAction: ['Mfa', 'ChangePassword'], role: [] });
    expect((await waiting.post(`${USER}/changePassword`, { Password: NEW_PASSWORD })).status).toBe(403);
    expect((await as((await refresh(Refresh_Token)).body.Access_Token).get(USER)).status).toBe(403);

    expect((await waiting.post(`${USER}/mfa`, { pin: codeOf(secret) })).body.Message).toBe(
      'Please enter the correct pin',
    );
    const pin = codeOf(secret, 1);
    const changing = as((await waiting.post(`${USER}/mfa`, { pin })).body.Token);
    expect((await as((await signIn()).body.Access_Token).post(`${USER}/mfa`, { pin })).status).toBe(400);

    expect((await changing.get(USER)).status).toBe(403);
    const done = as((await changing.post(`${USER}/changePassword`, { Password: NEW_PASSWORD })).body.Token);
    expect([(await done.get(USER)).status, (await waiting.get(USER)).status]).toEqual([200, 403]);
    expect((await changing.post(`${USER}/changePassword`, { Password: `${NEW_PASSWORD}!` })).status).toBe(
      400,
    );
  });

  test('that is required must be set up before anything else', async () => {
    await change('membership', { requires_mfa: true }, { user_id: idOf(account.admin) });
    const owing = as((await signIn()).body.Access_Token);
    expect((await owing.get(USER)).body.RequiredAction).toBe('MfaSetup');
    expect((await as((await setUpMfa(owing)).token).get(USER)).body.HasMfa).toBe(true);
  });

  test('codes cannot be guessed for long', async () => {
    const { secret } = await setUpMfa();
    const waiting = as((await signIn()).body.Access_Token);
    const guesses = await Promise.all(
      Array.from({ length: 9 }, () => waiting.post(`${USER}/mfa`, { pin: 'abcdef' })),
    );
    expect(guesses.filter(({ status }) => status === 400)).toHaveLength(5);
    expect((await waiting.post(`${USER}/mfa`, { pin: codeOf(secret, 1) })).status).toBe(429);
  });
});
