import { FakeApi, refusal, signInAs } from '@hearthline/platform/testing';
import { toBase64 } from '@hearthline/shared-api';
import { endSession, getUserInfo, requestToken } from '@hearthline/shared-api/identity';
import { countUnreadConversations } from '@hearthline/shared-api/inbox';
import { callApi, getSession, restoreSession, signOut, useRefresh } from '@hearthline/shared-auth';
import { useUnsavedChangesGuard } from '@hearthline/shared-ui';
import { act, render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { App } from './app';
import { startWithRelease } from './release/release-store';
import { sameOriginPath } from './sign-in/same-origin-path';
import { saveUserName } from './sign-in/saved-user-name';

const route = (path, title, gate = {}) => ({ path, title, module: `.${path}`, gate });
const item = (path, label, order, more = {}) => ({
  path,
  label,
  order,
  section: label,
  icon: 'x',
  drawing: [],
  ...more,
});
const badge = { path: countUnreadConversations.path, label: 'unread', refreshSeconds: 60 };
const release = {
  id: '1',
  host: { version: '1.0.0', provides: {} },
  remotes: {
    desk: {
      name: 'desk',
      version: '1.0.0',
      container: 'remote_desk',
      entry: 'entry.js',
      integrity: `sha384-${'a'.repeat(64)}`,
      fills: [],
      routes: [
        route('/calendar', 'Calendar', { permission: 'Calendar:Read' }),
        route('/draft', 'Draft', { permission: 'Draft:Read' }),
        route('/faulty', 'Faulty'),
        {
          ...route('/inbox', 'Inbox', { permission: 'Inbox:Read', feature: 'sms-inbox' }),
          featureOffMessage: 'The inbox is off',
        },
      ],
      navigation: [
        item('/inbox', 'Inbox', 2, { badge }),
        item('/calendar', 'Calendar', 1, { bottomBar: 'Home' }),
      ],
    },
  },
};
const demo = {
  password: 'demo-password',
  phoneUrl: 'http://localhost:1/phone',
  users: [{ userName: 'nurse@demo.example', description: 'A nurse' }],
};

let isFaulty;
const pages = {
  './calendar': () => <h1>The calendar</h1>,
  './inbox': function Inbox() {
    const refresh = useRefresh();
    return <button onClick={() => refresh(countUnreadConversations)}>Mark as read</button>;
  },
  './draft': function Draft() {
    useUnsavedChangesGuard(true);
    return (
      <>
        <h1>A draft</h1>
        <input aria-label="Subject" />
      </>
    );
  },
  './faulty': () => {
    if (isFaulty) throw new Error('A fault in a page');
    return <h1>Mended</h1>;
  },
};

// jsdom fetches no scripts, so this answers for the network: it defines the container as the entry would.
const entryRequests = [];
new MutationObserver((changes) => {
  for (const script of changes.flatMap((change) => [...change.addedNodes]).filter((node) => node.src)) {
    entryRequests.push(script.src.replace(location.origin, ''));
    globalThis.remote_desk = { init() {}, get: async (module) => () => ({ default: pages[module] }) };
    script.dispatchEvent(new Event('load'));
  }
}).observe(document.head, { childList: true });

const user = userEvent.setup({ pointerEventsCheck: 0 });
const address = () => location.pathname + location.search;
const heading = (name) => screen.findByRole('heading', { name });
const click = async (role, name) => user.click(await screen.findByRole(role, { name }));
let api;

async function open(path, { signedIn = true, width = 1366, signInLinks = {}, ...rights } = {}) {
  api = new FakeApi().on(endSession, undefined).on(countUnreadConversations, 0);
  Object.assign(globalThis, { fetch: api.fetch, innerWidth: width });
  await signInAs(api, rights);
  api.on(requestToken, { Access_Token: getSession().token });
  // As at a first visit, with no reason to give.
  if (!signedIn) await signOut(null);
  saveUserName('');
  history.replaceState(null, '', path);
  startWithRelease({ ...release, resolvedFor: { sessionId: 'test', accountId: 1 } });
  render(<App config={{ demo, signInLinks }} />);
}

async function logIn() {
  await click('button', /nurse@demo.example/);
  await click('button', 'Login');
}

describe('signing in', () => {
  test('leads back to the page that was asked for', async () => {
    await open('/inbox?search=a%26b', { signedIn: false });
    expect([address(), document.title]).toEqual([
      '/login?redirectTo=%2Finbox%3Fsearch%3Da%2526b',
      'Login | Hearthline',
    ]);
    await logIn();
    await screen.findByRole('button', { name: 'Mark as read' });
    expect([address(), document.title]).toEqual(['/inbox?search=a%26b', 'Inbox | Hearthline']);
    expect(api.requests(requestToken)[0].body).toMatchObject({
      userName: 'nurse@demo.example',
      password: 'demo-password',
    });
  });

  test('goes to the start path in place of an outside address', async () => {
    await open('/login?redirectTo=//other.example/inbox', { signedIn: false });
    await logIn();
    await heading('The calendar');
  });

  test.each([
    'https://other.example',
    '//other.example',
    '/\\other.example',
    '/\t/other.example',
    '/.//other.example',
    'javascript:alert(1)',
    '//',
    '',
  ])('%j is no path of ours', (text) => expect(sameOriginPath(text)).toBeUndefined());

  test('says what is missing or wrong, and keeps what was typed', async () => {
    await open('/login?Reason=timeout', { signedIn: false });
    expect(screen.getByRole('status')).toHaveTextContent('Your session has expired. Please log in again.');
    await click('button', 'Login');
    expect(screen.getByText('Please fill in username')).toBeVisible();
    expect(screen.getByText('Password must be supplied')).toBeVisible();
    expect(api.requests(requestToken)).toEqual([]);

    api.on(requestToken, refusal(400, 'The username or password is incorrect.'));
    await logIn();
    expect(await screen.findByRole('alert')).toHaveTextContent('The username or password is incorrect.');
    expect(screen.getByLabelText('Username')).toHaveValue('nurse@demo.example');
    expect(screen.getByLabelText('Password')).toHaveFocus();
  });

  test('again in another tab, as by a link from the partner, keeps what was typed in this one', async () => {
    await open('/draft');
    await user.type(await screen.findByLabelText('Subject'), 'Half a thought');
    const claims = { ...getSession().user, role: ['Admin'], sid: 'second' };
    const token = `unsigned.${toBase64(JSON.stringify(claims))}.unsigned`;
    document.cookie = `hearthline_token=${token}; Path=/`;
    await act(async () => dispatchEvent(new Event('storage')));

    await waitFor(() =>
      expect(api.requests(getUserInfo).at(-1).headers.get('Authorization')).toBe(`Bearer ${token}`),
    );
    expect(await screen.findByLabelText('Subject')).toHaveValue('Half a thought');
  });

  test('offers Retry when the account cannot be loaded', async () => {
    await open('/calendar');
    const info = getSession().info;
    api.on(getUserInfo, refusal(503, 'The database does not answer.'));
    await act(restoreSession);
    expect(screen.getByRole('alert')).toHaveTextContent('The database does not answer.');
    api.on(getUserInfo, info);
    await click('button', 'Retry');
    await heading('The calendar');
  });
});

describe('leaving', () => {
  test('logging out asks about unsaved changes first', async () => {
    await open('/draft');
    await heading('A draft');
    await click('button', 'Log out');
    const abandon = await screen.findByRole('button', { name: 'Abandon changes' });
    expect(api.requests(endSession)).toHaveLength(0);
    await user.click(abandon);
    await screen.findByText('You have been logged out');
    expect([address(), api.requests(endSession).length]).toEqual(['/login?reason=logout', 1]);

    await logIn();
    await heading('The calendar');
  });

  test('an expired session remembers its page', async () => {
    await open('/calendar?view=week');
    await heading('The calendar');
    api.on(getUserInfo, refusal(401, 'Expired'));
    await act(() => callApi(getUserInfo).catch(() => {}));
    await screen.findByText('Your session has expired. Please log in again.');
    expect(address()).toBe('/login?redirectTo=%2Fcalendar%3Fview%3Dweek&reason=timeout');
  });
});

describe('routes and navigation', () => {
  const links = async (name) =>
    within(await screen.findByRole('navigation', { name }))
      .queryAllByRole('link')
      .map((link) => link.textContent.trim());

  test('a user who may not open the start path lands on the first page that they may', async () => {
    await open('/', { permissions: ['Inbox:Read'] });
    await screen.findByRole('button', { name: 'Mark as read' });
    expect(await links('Main')).toEqual(['Inbox']);
    expect(screen.getByRole('link', { name: 'Inbox' })).toHaveAttribute('aria-current', 'page');
  });

  test.each([
    ['/', { permissions: [] }, 'You do not have access to any page yet', '/'],
    ['/calendar', { permissions: [] }, 'Access denied', '/403'],
    ['/inbox', { features: [] }, 'The inbox is off', '/inbox'],
    ['/nowhere', {}, 'Page not found', '/nowhere'],
    ['/404', {}, 'Page not found', '/404'],
    ['/500', {}, 'Something went wrong', '/500'],
  ])('%s with %j shows "%s"', async (path, rights, text, endsAt) => {
    await open(path, rights);
    expect(await screen.findByText(text)).toBeVisible();
    expect(address()).toBe(endsAt);
  });

  test('access denied gives the support contact', async () => {
    const signInLinks = { supportPhone: '(800) 555-0100', supportEmail: 'help@example.org' };
    await open('/calendar', { permissions: [], signInLinks });
    expect(await screen.findByText('(800) 555-0100')).toBeVisible();
    expect(screen.getByRole('link', { name: 'help@example.org' })).toHaveAttribute(
      'href',
      'mailto:help@example.org',
    );
  });

  test("a remote's refresh updates its badge", async () => {
    await open('/inbox');
    await waitFor(() => expect(api.requests(countUnreadConversations)).toHaveLength(1));
    expect(await links('Main')).toEqual(['Calendar', 'Inbox']);
    api.on(countUnreadConversations, 100);
    await click('button', 'Mark as read');
    await screen.findByRole('link', { name: 'Inbox 99+ unread' });
  });

  test('a phone has a bottom bar, and the rest in a menu', async () => {
    await open('/calendar', { width: 390 });
    await heading('The calendar');
    expect(await links('Shortcuts')).toEqual(['Home']);
    await click('button', 'Menu');
    await click('link', 'Inbox');
    await screen.findByRole('button', { name: 'Mark as read' });
  });

  test('a page that throws leaves the shell standing, and Retry asks for its remote again', async () => {
    const logged = jest.spyOn(console, 'error').mockImplementation(() => {});
    isFaulty = true;
    await open('/faulty');
    await heading(/Faulty.*unavailable/);
    expect(await links('Main')).toEqual(['Calendar', 'Inbox']);
    isFaulty = false;
    await click('button', 'Retry');
    await heading('Mended');
    expect(entryRequests).toEqual([
      '/remotes/desk/1.0.0/entry.js',
      expect.stringContaining('/remotes/desk/1.0.0/entry.js?attempt=2'),
    ]);
    logged.mockRestore();
  });
});
