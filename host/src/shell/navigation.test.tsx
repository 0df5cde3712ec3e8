import { FakeApi, refusal, signInAs } from '@hearthline/platform/testing';
import { getUserInfo, issueExchangeToken, listOwnAccounts } from '@hearthline/shared-api/identity';
import { countUnreadConversations } from '@hearthline/shared-api/inbox';
import { getSession, restoreSession } from '@hearthline/shared-auth';
import { act, cleanup, render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { App } from '../app';
import { startWithRelease } from '../release/release-store';

const OLDER = 'https://older.example';
const route = (path, permission, more = {}) => ({
  path,
  title: path,
  module: '.',
  gate: { permission },
  ...more,
});
const item = (path, label, order, more = {}) => ({
  path,
  label,
  order,
  section: 'Work',
  drawing: [],
  ...more,
});
const desk = {
  name: 'desk',
  version: '1.0.0',
  container: 'remote_desk',
  entry: 'entry.js',
  integrity: `sha384-${'a'.repeat(64)}`,
  fills: [],
  routes: [
    route('/calendar', 'Calendar:Read'),
    route('/events/1', 'Calendar:Read'),
    route('/templates', 'Templates:Read'),
    route('/profiles', 'Profiles:Read'),
    route('/smsinbox', 'Inbox:Read', { toStartWhenDenied: true }),
  ],
  navigation: [
    item('/calendar', 'Calendar', 1, { bottomBar: 'Home' }),
    item('/templates', 'Templates', 2, { bottomBar: 'Templates' }),
    item('/smsinbox', 'Inbox', 3, {
      badge: { path: countUnreadConversations.path, label: 'unread', refreshSeconds: 60 },
    }),
    item('/profiles', 'Profiles', 4, { bottomBar: 'Profiles' }),
  ],
};
const usersFill = {
  slot: 'legacy-page@1',
  key: 'accountsettings/users',
  label: 'Users',
  module: '.',
  gate: {},
  order: 0,
};

// jsdom fetches no scripts, so this defines the container as its entry would.
globalThis.remote_desk = { init() {}, get: async () => () => ({ default: () => <p>A native page</p> }) };
new MutationObserver((changes) => {
  for (const node of changes.flatMap((change) => [...change.addedNodes]))
    if (node.src) node.dispatchEvent(new Event('load'));
}).observe(document.head, { childList: true });

const user = userEvent.setup({ pointerEventsCheck: 0 });
const texts = (elements) => elements.map((one) => one.textContent.replace('(opens in a new tab)', '').trim());
const links = (name = 'Main') => [...screen.getByLabelText(name).querySelectorAll('a')];
const tabs = () => texts(screen.getAllByRole('tab'));
let api;

async function open(
  path,
  { config = {}, account, accounts = 1, unread = 0, fills = [], width = 1366, ...rights } = {},
) {
  const own = Array.from({ length: accounts }, (_, index) => ({ Id: index + 1, Name: `House ${index}` }));
  api = new FakeApi()
    .on(countUnreadConversations, unread)
    .on(listOwnAccounts, own)
    .on(issueExchangeToken, { Token: 'once' });
  Object.assign(globalThis, { fetch: api.fetch, innerWidth: width });
  await signInAs(api, rights);
  if (account) {
    const { info } = getSession();
    api.on(getUserInfo, { ...info, AccountDetail: { ...info.AccountDetail, ...account } });
    await restoreSession();
  }
  history.replaceState(null, '', path);
  startWithRelease({
    id: '1',
    host: { version: '1.0.0', provides: {} },
    remotes: { desk: { ...desk, fills } },
    resolvedFor: { sessionId: 'test', accountId: 1 },
  });
  render(<App config={config} />);
  await screen.findByLabelText(width < 1024 ? 'Shortcuts' : 'Main');
}
const withOlderSite = { config: { legacyUrl: OLDER } };

beforeEach(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));

describe('the items', () => {
  test.each([
    [['Virtual Meeting:Read', 'Survey & Check In:Read'], 1, ['Virtual Meetings', 'Wellness']],
    [['Appointment Reminders:Read', 'Activity Attendence:Read'], 1, ['Appointment Reminders', 'Attendance']],
    [['Enterprise:Read', 'Reports:93'], 2, ['Multi-Account Messages', 'Usage Reports']],
  ])('%j in %i accounts gives %j', async (permissions, accounts, labels) => {
    await open('/404', { ...withOlderSite, permissions, accounts });
    await waitFor(() => expect(texts(links())).toEqual(labels));
  });

  test('Multi-Account Messages needs a second account', async () => {
    await open('/legacy/multiaccountsend', { ...withOlderSite, permissions: ['Enterprise:Read'] });
    await screen.findByText('Access denied');
    expect(links()).toEqual([]);
  });

  test('without an older site or a partner, an Admin has only what remotes bring', async () => {
    await open('/legacy/wellness', { fills: [usersFill] });
    await screen.findByText('Page not found');
    expect(texts(links())).toEqual(['Calendar', 'Templates', 'Inbox', 'Profiles', 'Account Settings']);
    expect([screen.queryByText('Help'), screen.queryByText('Build info')]).toEqual([null, null]);
  });

  test("the partner's pages and the help open in a new window, and Super has the build info", async () => {
    const config = { helpUrl: 'https://help.example/' };
    await open('/404', { config, account: { CaremergeFacilityID: 7 }, roles: ['Super'] });
    const outside = [...links('Engagement'), screen.getByText('Help').closest('a')];
    expect(outside.map((link) => `${link.target} ${link.getAttribute('href')}`)).toEqual([
      '_blank /link-partner?page=cc',
      '_blank /link-partner?page=ce',
      '_blank /link-partner?page=dashboard',
      '_blank https://help.example/',
    ]);
    expect(screen.getByText('Build info')).toBeVisible();
  });

  test.each([
    [false, ['/changePassword?source=userChangePassword', '/mfa-create']],
    [true, ['/mfa-create']],
  ])("with IconUsersOnly %s the user's menu leads to %j", async (IconUsersOnly, paths) => {
    await open('/404', { account: { IconUsersOnly } });
    await user.click(screen.getByText('Dana Reyes'));
    expect((await screen.findAllByRole('menuitem')).map((one) => one.getAttribute('href'))).toEqual(paths);
  });

  test('the inbox without its permission leads to the start page', async () => {
    await open('/smsinbox', { permissions: ['Profiles:Read'] });
    await waitFor(() => expect(location.pathname).toBe('/profiles'));
  });

  test("a phone's bar has Home, Profiles, Templates and Menu", async () => {
    await open('/404', { width: 390 });
    expect(texts([...screen.getByLabelText('Shortcuts').children])).toEqual([
      'Home',
      'Profiles',
      'Templates',
      'Menu',
    ]);
  });
});

describe('what is remembered', () => {
  test('the item, for a page that has none and for a new tab', async () => {
    await open('/profiles');
    cleanup();
    await open('/events/1');
    expect(texts(links().filter((link) => link.hasAttribute('aria-current')))).toEqual(['Profiles']);
    cleanup();
    sessionStorage.clear();
    await open('/');
    await waitFor(() => expect(location.pathname).toBe('/profiles'));
  });

  test('a folded heading, which keeps the current item and the badges in sight', async () => {
    await open('/profiles', { unread: 100 });
    await user.click(screen.getByText('Work'));
    await screen.findByRole('button', { name: 'Work 99+ unread', expanded: false });
    cleanup();
    await open('/calendar');
    expect(texts(links())).toEqual(['Calendar']);
  });
});

describe('legacy pages', () => {
  test('a tab is native where a remote fills it, and otherwise framed with a token', async () => {
    await open('/legacy/accountsettings', { ...withOlderSite, fills: [usersFill] });
    await within(await screen.findByRole('tabpanel')).findByText('A native page');
    expect(tabs()).toEqual([
      'User Management',
      'Permission Management',
      'Account Management',
      'Custom Fields Management',
    ]);
    await user.click(screen.getByText('Account Management'));
    expect(await screen.findByTitle('Account Management')).toHaveAttribute(
      'src',
      `${OLDER}/aspx/accountsettings/account.aspx?token=once&IFrame=true`,
    );
    expect(api.requests(issueExchangeToken).map(({ body }) => body)).toEqual([{ Origin: OLDER }]);
  });

  test('an IconUsersOnly account has no tabs for users, by address either', async () => {
    await open('/legacy/accountsettings', { ...withOlderSite, account: { IconUsersOnly: true } });
    await screen.findByTitle('Account Management');
    expect(tabs()).toEqual(['Account Management', 'Custom Fields Management']);
    cleanup();
    await open('/legacy/accountsettings/users', { ...withOlderSite, account: { IconUsersOnly: true } });
    await screen.findByText('Access denied');
  });

  test('a frame waits for its token, and offers Retry when it gets none', async () => {
    await open('/404', withOlderSite);
    let answer;
    api.on(issueExchangeToken, () => new Promise((resolve) => (answer = resolve)));
    await user.click(screen.getByText('Wellness'));
    await screen.findByText('Fetching account information...');
    await waitFor(() => expect(answer).toBeDefined());
    api.on(issueExchangeToken, { Token: 'second' });
    await act(async () => answer(refusal(429, 'Too many requests.')));
    await user.click(await screen.findByText('Retry'));
    expect((await screen.findByTitle('Wellness')).src).toContain('token=second');
  });
});
