import { FakeApi, refusal, signInAs } from '@hearthline/platform/testing';
import { defineSearchCall } from '@hearthline/shared-api';
import { act, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { App } from '../app';
import { startWithRelease } from '../release/release-store';

const [people, patients] = ['people', 'patients'].map((name) => defineSearchCall(`/api/${name}`, name));
const route = (path, title, permission, keywords) => ({
  path,
  title,
  module: '.',
  gate: { permission },
  keywords,
});
const desk = {
  name: 'desk',
  version: '1.0.0',
  container: 'remote_desk',
  entry: 'entry.js',
  fills: [],
  routes: [
    route('/people/:id', 'Person', 'Profiles:Read'),
    route('/patients/:id', 'Patient', 'Discharged Patients:Read'),
    route('/automatic', 'Automatic Events', 'Calendar:Read', ['birthday', 'anniversary']),
    route('/opt-outs', 'Likely Opt-Outs', 'Inbox:Read', []),
  ],
  navigation: [{ path: '/automatic', label: 'Automatic Events', section: 'Calendar', order: 1, drawing: [] }],
  search: [
    { label: 'Patients', path: patients.path, opens: '/patients/:id', order: 2 },
    { label: 'People', path: people.path, opens: '/people/:id', order: 1 },
  ],
};

const user = userEvent.setup({ pointerEventsCheck: 0 });
const named = (...names) => ({ Results: names.map((Title) => ({ Id: Title, Title })) });
const options = () => screen.queryAllByRole('option').map((option) => option.firstChild.textContent);
const expectOptions = (titles) => waitFor(() => expect(options()).toEqual(titles));
let api;

async function openSearch({ keys = '{Control>}k{/Control}', ...rights } = {}) {
  api = new FakeApi().on(people, named()).on(patients, named());
  Object.assign(globalThis, { fetch: api.fetch, innerWidth: 1366 });
  await signInAs(api, rights);
  history.replaceState(null, '', '/404');
  startWithRelease({
    id: '1',
    host: { version: '1.0.0', provides: {} },
    remotes: { desk },
    resolvedFor: { sessionId: 'test', accountId: 1 },
  });
  render(<App config={{ legacyUrl: 'https://older.example' }} />);
  await screen.findByLabelText('Search everything');
  await user.keyboard(keys);
  const box = await screen.findByRole('combobox');
  await waitFor(() => expect(screen.getByRole('dialog')).toContainElement(document.activeElement));
  await user.click(box);
  return box;
}

test('finds pages by label, keyword and plural, the older site’s too', async () => {
  const box = await openSearch({ keys: '{Meta>}k{/Meta}' });
  for (const [text, titles] of [
    ['birthdays', ['Automatic Events']],
    ['optout', ['Likely Opt-Outs']],
    ['opt-out', ['Likely Opt-Outs']],
    ['WELLN', ['Wellness']],
    ['password', ['Change Password']],
  ]) {
    await user.clear(box);
    await user.paste(text);
    await expectOptions(titles);
  }
});

test('the arrows move through people, then patients, then pages, and Enter opens', async () => {
  const box = await openSearch();
  api.on(people, named('Ann Lee', 'Anna Ek')).on(patients, named('Annie Moss'));
  await user.paste('ann');
  await expectOptions(['Ann Lee', 'Anna Ek', 'Annie Moss', 'Automatic Events']);
  await user.keyboard('{ArrowUp}{ArrowUp}');
  const selected = screen.getByRole('option', { selected: true });
  expect([selected.textContent.trim(), box.getAttribute('aria-activedescendant')]).toEqual([
    'Annie Moss',
    selected.id,
  ]);
  await user.keyboard('{Enter}');
  await waitFor(() => expect(location.pathname).toBe('/patients/Annie%20Moss'));
});

test('Enter waits for the answer to what was typed last', async () => {
  await openSearch();
  api.on(people, named('Ann Lee'));
  await user.paste('ann');
  await screen.findByText('Ann Lee');
  let answer;
  api.on(people, () => new Promise((resolve) => (answer = resolve)));
  await user.keyboard('a{Enter}');
  await waitFor(() => expect(answer).toBeDefined());
  expect(location.pathname).toBe('/404');
  await act(async () => answer(named('Anna')));
  await waitFor(() => expect(location.pathname).toBe('/people/Anna'));
});

test.each([
  ['refuses', () => refusal(429, 'Too many requests.')],
  ['answers with something else', () => Response.json([1])],
])('a source that %s is named, and hides no other', async (_, answer) => {
  await openSearch();
  api.on(people, answer).on(patients, named('Pat Moss'));
  await user.paste('moss');
  await screen.findByText(/People could not be searched/);
  await expectOptions(['Pat Moss']);
  api.on(people, named('Rita Moss'));
  await user.click(screen.getByText('Retry'));
  await expectOptions(['Rita Moss', 'Pat Moss']);
});

test('offers no page and asks no source that the user may not open', async () => {
  await openSearch({ permissions: ['Profiles:Read'] });
  await user.paste('automatic');
  await screen.findByText('Nothing matches “automatic”.');
  expect([api.requests(people).length, api.requests(patients).length]).toEqual([1, 0]);
});
