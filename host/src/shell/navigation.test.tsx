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
  section: label,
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
    route('/blueprints', 'Templates:Read', { under: '/templates' }),
    route('/smsinbox', 'Inbox:Read', { toStartWhenDenied: true }),
  ],
  navigation: [
    item('/calendar', 'Calendar', 1, { bottomBar: 'Home' }),
    item('/templates', 'Templates', 2, { bottomBar: 'Templates' }),
    item('/smsinbox', 'Inbox', 3, {
      bottomBar: 'Inbox',
      badge: { path: countUnreadConversations.path, label: 'unread', refreshSeconds: 60 },
    }),
    item('/profiles', 'Profiles', 4, { section: 'People', bottomBar: 'Profiles' }),
  ],
};
/** Another team's remote, with a tab for an item of the first and an item of its own. */
const dining = {
  ...desk,
  name: 'dining',
  routes: [route('/diets', 'Diets:Read'), route('/menus', 'Menus:Read')],
  navigation: [
    item('/diets', 'Diets', 5, {
      section: 'People',
      badge: { path: countUnreadConversations.path, label: 'to check', refreshSeconds: 60 },
    }),
    item('/menus', 'Menus', 50, { section: 'Community' }),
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
  { config = {}, account, accounts = 1, unread = 0, fills = [], remotes, width = 1366, ...rights } = {},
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
    remotes: { desk: { ...desk, fills }, ...remotes },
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
    [['Enterprise:Read', 'Survey & Check In:Read'], 2, ['Wellness', 'Multi-Account Messages']],
  ])('%j in %i accounts gives the older pages %j', async (permissions, accounts, labels) => {
    await open('/404', { ...withOlderSite, permissions, accounts });
    await user.click(await screen.findByRole('link', { name: 'Older Pages' }));
    expect(texts(links('Older Pages tabs'))).toEqual(labels);
    expect(texts(links())).toEqual(['Older Pages']);
  });

  test('a section is one item, with the tabs and the badges of every remote', async () => {
    await open('/profiles', { remotes: { dining }, unread: 3 });
    await screen.findByRole('link', { name: 'People 3 to check', current: 'page' });
    expect(texts(links())).toEqual(['Calendar', 'Templates', 'Inbox 3 unread', 'People 3 to check', 'Menus']);
    expect(texts(links('People tabs'))).toEqual(['Profiles', 'Diets 3 to check']);

    await user.click(screen.getByText('Diets'));
    await screen.findByRole('link', { name: 'Diets 3 to check', current: 'page' });
    expect(screen.getByRole('link', { name: 'People 3 to check' })).toHaveAttribute('aria-current', 'true');
  });

  test('somebody who may open one tab has that page as the item, and no tabs', async () => {
    await open('/diets', { remotes: { dining }, permissions: ['Diets:Read'] });
    expect(texts(links())).toEqual(['Diets']);
    expect(screen.queryByLabelText(/ tabs$/)).toBeNull();
  });

  test('a page is under the entry that it names, and so is the whole of a legacy page', async () => {
    const current = () => texts(links().filter((link) => link.hasAttribute('aria-current')));
    await open('/blueprints');
    expect(current()).toEqual(['Templates']);
    cleanup();
    const fills = [{ ...usersFill, key: 'usagereports/messages', under: '/calendar' }];
    await open('/legacy/usagereports/voice-assistant', { ...withOlderSite, fills });
    expect(current()).toEqual(['Calendar']);
    expect(texts(links())).not.toContain('Usage Reports');
  });

  test('a legacy page that a remote has replaced leaves the older pages', async () => {
    await open('/legacy/attendance', { ...withOlderSite, fills: [{ ...usersFill, key: 'wellness' }] });
    expect(texts(links())).toContain('Wellness');
    expect(texts(links('Older Pages tabs'))).not.toContain('Wellness');
  });

  test("the older pages and the partner's share one menu", async () => {
    await open('/404', { ...withOlderSite, account: { CaremergeFacilityID: 7 } });
    await user.click(screen.getByRole('button', { name: 'Other Sites' }));
    expect(await screen.findByRole('group', { name: 'Engagement' })).toHaveTextContent('Care Coordination');
    await user.click(screen.getByRole('menuitem', { name: 'Wellness' }));
    await screen.findByTitle('Wellness');
    expect(texts(links('Other Sites tabs'))).not.toContain('Care Coordination');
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
    await user.click(screen.getByRole('button', { name: 'Engagement' }));
    const outside = [...(await screen.findAllByRole('menuitem')), screen.getByText('Help').closest('a')];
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

  test("a phone's bar has Home, the inbox with its badge, Profiles, Templates and Menu", async () => {
    await open('/404', { width: 390, unread: 100 });
    await screen.findByText('99+');
    expect(texts([...screen.getByLabelText('Shortcuts').children])).toEqual([
      'Home',
      'Inbox 99+ unread',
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
    await open('/404', { ...withOlderSite, permissions: ['Survey & Check In:Read'] });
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
