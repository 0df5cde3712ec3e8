import { IDLE_HEADER } from '@hearthline/shared-api/identity';
import { decodeJwt } from 'jose';
import { MINUTE } from '../../../core/clock';
import { accepted } from '../../../testing/planner';
import { signInForTests, USER } from '../../../testing/sign-in-calls';
import {
  changeSettings,
  CREDENTIALS,
  enter,
  invite,
  setRights,
  statusesOf,
  USERS,
} from '../../../testing/staff-calls';
import { TEST_PASSWORD } from '../../../testing/test-portal';

const { portal, account, as, requestToken, setUpMfa } = signInForTests();
const rowOf = async ({ userName }) => (await account.admin.get(`${USERS}?search=${userName}`)).body.Users[0];

/** A user of `account` whom a second account has invited. */
async function invitedElsewhere() {
  const [nurse, other] = [await portal.addUser(account.id), await portal.addAccount({ name: 'Cedar House' })];
  await accepted(invite(other.admin, nurse.userName));
  return { nurse, other, path: `${USERS}/${(await rowOf(nurse)).Id}` };
}

test("another account's invitation takes nothing from a user's own Admin until it is accepted", async () => {
  const { nurse, other, path } = await invitedElsewhere();
  expect((await rowOf(nurse)).WhyCredentialsLocked).toBeNull();
  await accepted(account.admin.put(path, { ...(await rowOf(nurse)), FirstName: 'Nora' }));
  expect(await statusesOf(account.admin, path, ['passwordreset', 'mfareset'])).toEqual([204, 204]);

  await accepted(enter(await portal.signIn(nurse.userName), other.id));
  expect(await statusesOf(account.admin, path, CREDENTIALS)).toEqual([403, 403, 403]);
});

test('a sign-in opens the account that it asks for, if the user has entered it', async () => {
  const { nurse, other } = await invitedElsewhere();
  const opened = async (AccountId: number) => {
    const { Access_Token } = await accepted(
      requestToken({ userName: nurse.userName, password: TEST_PASSWORD, AccountId }),
    );
    return decodeJwt(Access_Token).AccountId;
  };
  expect([await opened(other.id), await opened(999_999)]).toEqual([account.id, account.id]);
  await accepted(enter(nurse, other.id));
  expect(await opened(other.id)).toBe(other.id);
});

test('a right to update is stored with the right to read', async () => {
  const user = await portal.addUser(account.id);
  const saved = await accepted(
    setRights(account.admin, `${USERS}/${(await rowOf(user)).Id}`, [], ['Profiles:Update', 'Groups:Create']),
  );
  expect(saved.Permissions).toEqual(['Profiles:Read', 'Profiles:Update', 'Groups:Create']);
  const storedBefore = await portal.addUser(account.id, { permissions: ['Profiles:Update'] });
  expect((await storedBefore.get('/api/v2/Profiles')).status).toBe(200);
});

test('a poll from before a change of rights is refused without an entry, and a later attempt with one', async () => {
  const user = await portal.addUser(account.id, {
    permissions: ['Calendar:Read', 'Profiles:Read', 'Profiles:Delete'],
  });
  await accepted(setRights(account.admin, `${USERS}/${(await rowOf(user)).Id}`, [], []));
  const turnedAway = async () =>
    (await account.admin.get('/api/v2/auditlog?search=turned+away')).body.Pagination.TotalItems;
  const week = { startDate: '2041-01-06', endDate: '2041-01-12' };
  expect((await user.post('/api/v2/calendar/CalendarEventsFilter', week)).status).toBe(403);
  expect(await turnedAway()).toBe(0);

  await (await portal.signIn(user.userName)).get('/api/v2/Profiles', { 'X-Idle-Seconds': '0' });
  expect(await turnedAway()).toBe(1);
});

describe('required MFA', () => {
  const requireOf = {
    'one user': async (user) =>
      accepted(
        account.admin.put(`${USERS}/${(await rowOf(user)).Id}`, {
          ...(await rowOf(user)),
          RequiresMfa: true,
        }),
      ),
    'the account': () => changeSettings(account.admin, { RequiresMfa: true }),
  };

  test.each(Object.keys(requireOf))(
    'of %s holds from the next request, and shows in the list',
    async (whom) => {
      const user = await portal.addUser(account.id, { permissions: ['Profiles:Read'] });
      account.admin = { ...account.admin, ...as((await setUpMfa()).token) };
      await requireOf[whom](user);
      expect(await rowOf(user)).toMatchObject({
        RequiresMfa: whom === 'one user',
        AccountRequiresMfa: whom !== 'one user',
      });

      const refused = await user.get('/api/v2/Profiles');
      expect(refused).toMatchObject({ status: 403, body: { RequiredAction: 'MfaSetup' } });
      const forTheStep = refused.headers.get('extend-auth');
      expect(decodeJwt(forTheStep).RequiredAction).toEqual(['MfaSetup']);
      const { token } = await setUpMfa(as(forTheStep));
      expect((await as(token).get('/api/v2/Profiles')).status).toBe(200);
      expect((await as(forTheStep).get('/api/v2/Profiles')).status).toBe(403);
    },
  );

  test('is told before a switch, and can be set up without leaving the present account', async () => {
    const { nurse, other } = await invitedElsewhere();
    await changeSettings(other.admin, { RequiresMfa: true });
    expect(await accepted(nurse.get(`${USER}/accounts`))).toMatchObject([
      { Name: 'Cedar House', NeedsMfaSetup: true },
      { Name: 'Oak & Elm', NeedsMfaSetup: false },
    ]);
    const { Token } = await accepted(enter(as((await setUpMfa(nurse)).token), other.id));
    expect(decodeJwt(Token)).not.toHaveProperty('RequiredAction');
  });
});

describe('input in an embedded page', () => {
  const idle = (seconds: number) => ({ [IDLE_HEADER]: String(seconds) });
  const heard = async () => (await account.admin.get(USER, idle(880))).body.EmbeddedIdleSeconds;
  const logOut = (headers = {}) => account.admin.post('/api/auth/logout', undefined, headers);

  test("is told to the portal's tabs, whose own input is not", async () => {
    await accepted(account.admin.get(USER, idle(0)));
    expect(await heard()).toBeUndefined();
    await accepted(account.admin.get(`${USER}?from=embed`, idle(20)));
    portal.clock.jump(MINUTE);
    await accepted(account.admin.get(`${USER}?from=embed`, idle(500)));
    expect(await heard()).toBeCloseTo(80, -1);
  });

  test("outlasts a frozen tab's timeout, but not a logout", async () => {
    await accepted(account.admin.get(`${USER}?from=embed`, idle(5)));
    await logOut(idle(1200));
    expect((await account.admin.get(USER)).status).toBe(200);
    await logOut();
    expect((await account.admin.get(USER)).status).toBe(401);
  });

  test('must be recent to outlast a timeout', async () => {
    await accepted(account.admin.get(`${USER}?from=embed`, idle(950)));
    await logOut(idle(960));
    expect((await account.admin.get(USER)).status).toBe(401);
  });
});
