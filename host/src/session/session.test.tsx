import { FakeApi, signInAs } from '@hearthline/platform/testing';
import {
  endSession,
  getMfaKey,
  listOwnAccounts,
  requestToken,
  selectAccount,
} from '@hearthline/shared-api/identity';
import { announceUnsavedWork, getSession, signOut } from '@hearthline/shared-auth';
import { act, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { App } from '../app';
import { startWithRelease } from '../release/release-store';
import { rememberLeftPage } from '../sign-in/left-page';

const gated = (path, permission) => ({ path, title: path, module: `.${path}`, gate: { permission } });
const desk = {
  name: 'desk',
  version: '1.0.0',
  container: 'remote_desk',
  entry: 'entry.js',
  integrity: `sha384-${'a'.repeat(64)}`,
  fills: [],
  navigation: [],
  routes: [gated('/questions', 'Survey Question Lists:Update'), gated('/people', 'Profiles:Read')],
};
const release = { id: '1', host: { version: '1.0.0', provides: {} }, remotes: { desk } };
const account = (Id, Name, more) => ({
  Id,
  Name,
  UnreadConversationCount: 0,
  CustomerType: 'Standalone',
  ...more,
});

const user = userEvent.setup({ pointerEventsCheck: 0 });
const heading = (name) => screen.findByRole('heading', { name });
const click = async (name) => user.click(await screen.findByRole('button', { name }));
let api;

beforeEach(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));

async function open(path, { before = () => {}, cedar = {}, rights = { permissions: [] } } = {}) {
  api = new FakeApi()
    .on(endSession, undefined)
    .on(listOwnAccounts, [account(1, 'Maple Court'), account(2, 'Cedar House', cedar)])
    .on(getMfaKey, { Key: 'ABCD', Uri: 'otpauth://totp/x' })
    .on(selectAccount, () => new Promise(() => {}));
  Object.assign(globalThis, { fetch: api.fetch, innerWidth: 1366 });
  await signInAs(api, rights);
  api.on(requestToken, { Access_Token: getSession().token, Refresh_Token: 'r' });
  before();
  history.replaceState(null, '', path);
  startWithRelease({ ...release, resolvedFor: { sessionId: 'test', accountId: 1 } });
  render(<App config={{ signInLinks: {} }} />);
}

describe('after an idle logout', () => {
  async function logInAgain(userName, leftBy) {
    await open('/changePassword');
    await heading('Change Password');
    await act(() => signOut('timeout'));
    await heading('Welcome back');
    if (leftBy) {
      const loginAddress = location.href;
      history.replaceState(null, '', '/changePassword');
      rememberLeftPage(leftBy);
      history.replaceState(null, '', loginAddress);
    }
    await user.clear(screen.getByLabelText(/^Username/));
    await user.type(screen.getByLabelText(/^Username/), userName);
    await user.type(screen.getByLabelText(/^Password/), 'a long password');
    await click('Login');
  }

  test('the same user asks for the account that she was in, and is back on her page', async () => {
    await logInAgain('Dana@maple.example');
    await heading('Change Password');
    expect(api.requests(requestToken)[0].body.AccountId).toBe(1);
  });

  test.each([
    ['another user', { unique_name: 'joy@maple.example', AccountId: 1 }, undefined],
    ['she, if that account is no longer hers,', { unique_name: 'dana@maple.example', AccountId: 2 }, 2],
  ])('%s gets the start page', async (_, leftBy, AccountId) => {
    await logInAgain('dana@maple.example', leftBy);
    await heading('Welcome');
    expect([location.pathname, api.requests(requestToken)[0].body.AccountId]).toEqual(['/', AccountId]);
  });
});

describe('an account switch', () => {
  /** What a form in another tab has stored, as this tab finds it. */
  function typeInAnotherTab() {
    document.title = 'New Profile | Hearthline';
    const takeBack = announceUnsavedWork();
    const [key, title] = Object.entries(localStorage).find(([name]) => name.includes('unsaved'));
    takeBack();
    localStorage.setItem(key, title);
  }

  test('asks first when another tab has unsaved changes', async () => {
    await open('/account/2', { before: typeInAnotherTab });
    expect(await screen.findByText('Another tab has unsaved changes: New Profile')).toBeVisible();
    expect(api.requests(selectAccount)).toEqual([]);
    await click('Switch anyway');
    await waitFor(() => expect(api.requests(selectAccount)).toHaveLength(1));
  });

  test('does not ask otherwise', async () => {
    await open('/account/2');
    await waitFor(() => expect(api.requests(selectAccount)).toHaveLength(1));
  });

  test('into an account that requires MFA offers its setup, and a way back', async () => {
    await open('/account/2', { cedar: { NeedsMfaSetup: true } });
    await heading('Set up MFA to continue');
    await click('Stay in Maple Court');
    await heading('Welcome');
    expect(api.requests(selectAccount)).toEqual([]);
  });
});

test.each([
  ['/people', { permissions: [] }, /An administrator of your account can give you access/],
  ['/questions', { roles: ['Admin'] }, /Only Super, who runs this installation/],
  ['/questions', { roles: ['Super'] }, /you can give it to yourself/],
])('access denied at %s for %j names who can give it', async (path, rights, words) => {
  await open(path, { rights });
  expect(await screen.findByText(words)).toBeVisible();
});
