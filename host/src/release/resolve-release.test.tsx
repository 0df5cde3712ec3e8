import { FakeApi, signInAs } from '@hearthline/platform/testing';
import { renderHook, waitFor } from '@testing-library/react';
import { startWithRelease } from './release-store';
import { useSettledSession } from './resolve-release';

const releaseOf = (version, resolvedFor) => ({
  id: version,
  host: { version, provides: {} },
  remotes: {},
  resolvedFor,
});
// A link from another site brings no SameSite=Strict cookie, so its page has production's host.
const production = releaseOf('1.0.0');
const pinned = releaseOf('2.0.0', { sessionId: 'test', accountId: 1 });

let reloads;

beforeEach(async () => {
  const api = new FakeApi().on({ method: 'GET', path: '/release.json' }, pinned);
  globalThis.fetch = api.fetch;
  await signInAs(api, {});
  sessionStorage.clear();
  reloads = 0;
  // jsdom cannot reload, and logs that it was asked to.
  jest.spyOn(console, 'error').mockImplementation((error) => {
    if (String(error).includes('Not implemented: navigation')) reloads++;
  });
});
afterEach(() => jest.restoreAllMocks());

/** Opens a page that came with this release, and tells whether it runs or reloads. */
async function open(release) {
  const before = reloads;
  startWithRelease(release);
  const { result, unmount } = renderHook(useSettledSession);
  await waitFor(() => expect(reloads > before || result.current).toBeTruthy());
  unmount();
  return reloads > before ? 'reloads' : 'runs';
}

test("each link from another site leads to the session's own host", async () => {
  expect([await open(production), await open(pinned)]).toEqual(['reloads', 'runs']);
  expect(await open(production)).toBe('reloads');
});

test('a reload that brings the same host is not repeated', async () => {
  expect([await open(production), await open(production), await open(production)]).toEqual([
    'reloads',
    'runs',
    'runs',
  ]);
});
