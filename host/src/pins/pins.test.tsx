import { FakeApi, refusal, signInAs } from '@hearthline/platform/testing';
import { paginate } from '@hearthline/shared-api';
import { requestToken } from '@hearthline/shared-api/identity';
import {
  checkPins,
  getRegistryStatus,
  listChannelMoves,
  resetPins,
  setPins,
} from '@hearthline/shared-api/releases';
import { getSession, signOut } from '@hearthline/shared-auth';
import { render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { App } from '../app';
import { startWithRelease } from '../release/release-store';
import { keepPinLink, keptPinLink } from './pin-link';

const remote = (name, version) => ({
  name,
  version,
  source: 'channel',
  routes: [],
  navigation: [],
  fills: [],
});
const release = {
  id: 'now',
  host: { version: '1.0.0', provides: {}, source: 'channel' },
  remotes: { people: remote('people', '2.0.0'), inbox: remote('inbox', '1.0.0') },
};
const list = (...labels) =>
  labels
    .map((label) => label.split(' '))
    .map(([Name, Version, gone]) => ({ Name, Version, IsWithdrawn: Boolean(gone) }));
const status = {
  Channels: [
    { Name: 'production', ReleaseId: 'now', Live: list('host 1.0.0', 'people 2.0.0', 'inbox 1.0.0') },
    { Name: 'staging', ReleaseId: 'next', Live: list('host 1.0.0', 'people 3.0.0', 'inbox 1.0.0') },
  ],
  Rollouts: [],
  Artifacts: list(
    'people 3.0.0',
    'people 2.0.0',
    'people 1.5.0 withdrawn',
    'people 1.0.0',
    'inbox 1.0.0',
    'host 1.0.0',
  ),
};
const Moves = [
  {
    ReleaseId: 'old',
    Channel: 'production',
    At: '2027-01-05T15:00:00Z',
    Versions: { host: '1.0.0', people: '1.0.0' },
  },
];
const demo = { password: 'demo-password', users: [{ userName: 'qa@demo.example', description: 'QA' }] };

const user = userEvent.setup({ pointerEventsCheck: 0 });
const button = (name) => screen.findByRole('button', { name });
let api;

async function click(name) {
  const found = await button(name);
  await waitFor(() => expect(found).toBeEnabled());
  await user.click(found);
}

async function open(path, { pins, signedIn = true, rights = { permissions: ['Releases:Pin'] } } = {}) {
  api = new FakeApi()
    .on(getRegistryStatus, status)
    .on(listChannelMoves, { Moves, Pagination: paginate({ page: 1, perpage: 20 }, 1) })
    .on(checkPins, ({ body: { Pins } }) => {
      if (Pins.people === '9.0.0') return refusal(400, 'people 9.0.0 is not published');
      return { Problems: Pins.people === '3.0.0' ? ['people 3.0.0 needs shared-ui ^2'] : [] };
    })
    // jsdom cannot reload, so a change of pins ends here, at a refusal.
    .on(setPins, refusal(503, 'Not now'))
    .on(resetPins, refusal(503, 'Not now'));
  Object.assign(globalThis, { fetch: api.fetch, innerWidth: 1366 });
  await signInAs(api, rights);
  api.on(requestToken, { Access_Token: getSession().token });
  if (!signedIn) await signOut(null);
  sessionStorage.clear();
  history.replaceState(null, '', path);
  keepPinLink();
  startWithRelease({ ...release, pins, resolvedFor: { sessionId: 'test', accountId: 1 } });
  render(<App config={{ demo }} />);
}

const expectPinned = (Pins) =>
  waitFor(() => expect(api.requests(setPins).map(({ body }) => body)).toEqual([{ Pins }]));

describe('the panel', () => {
  test('offers what is not withdrawn, and warns of what the gate would refuse', async () => {
    await open('/');
    await click('Pin versions');
    const people = await screen.findByLabelText('people');
    expect([...people.options].map(({ value }) => value)).toEqual(['', '3.0.0', '2.0.0', '1.0.0', 'none']);
    await user.selectOptions(people, '3.0.0');
    await screen.findByText('people 3.0.0 needs shared-ui ^2');
    await click('Apply and reload');
    await expectPinned({ people: '3.0.0' });
  });

  test.each([
    ['staging', { host: '1.0.0', people: '3.0.0', inbox: '1.0.0' }],
    ['old', { host: '1.0.0', people: '1.0.0', inbox: 'none' }],
  ])('pins the whole of %s', async (whole, pins) => {
    await open('/');
    await click('Pin versions');
    await screen.findByRole('option', { name: /Release old/ });
    await user.selectOptions(screen.getByLabelText('Channel or past release'), whole);
    await click('Apply and reload');
    await expectPinned(pins);
  });
});

describe('a link', () => {
  test('outlasts sign-in, and asks before it pins', async () => {
    await open('/?pins=people@3.0.0,inbox@none', { signedIn: false });
    await click(/qa@demo.example/);
    await click('Login');
    await screen.findByText('people 3.0.0 needs shared-ui ^2');
    expect(screen.getByRole('dialog')).toHaveTextContent('inbox left outpeople 3.0.0');
    expect(api.requests(setPins)).toEqual([]);
    await click('Pin');
    await expectPinned({ people: '3.0.0', inbox: 'none' });
  });

  test.each([
    ['people@9.0.0', 'people 9.0.0 is not published'],
    ['people@https://other.example/entry.js', 'This link cannot be read'],
    ['', 'This link cannot be read'],
  ])('to "%s" is explained, and Cancel forgets it', async (text, explanation) => {
    await open(`/403?page=2&pins=${text}`);
    await screen.findByText(explanation);
    expect(await button('Pin')).toBeDisabled();
    await click('Cancel');
    expect([screen.queryByRole('dialog'), location.search, keptPinLink()]).toEqual([null, '?page=2', null]);
  });

  test('is ignored for an Admin', async () => {
    await open('/?pins=people@1.0.0', { rights: { roles: ['Admin'] } });
    await button('Log out');
    await waitFor(() => expect(keptPinLink()).toBeNull());
    expect(screen.queryByText(/Pin versions|Pin these|Build info/)).toBeNull();
  });
});

describe('the banner', () => {
  const versions = { people: '2.0.0', reports: 'none' };
  const banner = () => screen.findByRole('region', { name: 'Pinned versions' });

  test('links to every version that runs, also where there is no clipboard, and resets', async () => {
    await open('/403?page=2', { pins: { by: 'user', versions } });
    expect(await banner()).toHaveTextContent('Pinned for you: people 2.0.0, reports left out');
    jest.spyOn(navigator.clipboard, 'writeText').mockRejectedValueOnce(new Error('Not allowed'));
    await click('Copy link');
    expect(await screen.findByLabelText('Link to these versions')).toHaveValue(
      `${location.origin}/403?page=2&pins=host@1.0.0,inbox@1.0.0,people@2.0.0,reports@none`,
    );
    await click('Reset');
    await waitFor(() => expect(api.requests(resetPins)).toHaveLength(1));
  });

  test("offers no way to change an installation's pins", async () => {
    await open('/', { pins: { by: 'installation', versions }, rights: { roles: ['Super'] } });
    expect(await banner()).toHaveTextContent('Pinned for everyone on this installation');
    expect(screen.queryByRole('button', { name: /Reset|Pin versions/ })).toBeNull();
    expect(within(await screen.findByLabelText('Running versions')).getByText('2.0.0')).toBeInTheDocument();
  });
});
