import { createLabels, listLabels } from '@hearthline/shared-api/content';
import { useApi } from '@hearthline/shared-auth';
import { useWrite } from '@hearthline/shared-ui';
import { act, screen, waitFor } from '@testing-library/react';
import { FakeApi, refusal, routeRenderer } from '.';
import { assertAnswersFit } from './fake-api';

const label = (Name) => ({ EntityLabelId: 1, Name });
const made = ({ body }) => [label(body[0].Name)];
const lost = () => Promise.reject(new TypeError('Failed to fetch'));

async function open(options = {}) {
  const api = new FakeApi().on(listLabels, []).on(createLabels, made);
  const page = { api };
  function Page() {
    page.write = useWrite({ refresh: [listLabels], ...options });
    return <p>{useApi(listLabels, {}).data?.length} labels</p>;
  }
  const remote = { name: 'labels', routes: [{ path: '/labels', title: 'Labels', module: './page' }] };
  await routeRenderer(remote, async () => ({ default: Page }))('/labels', { api });
  await screen.findByText('0 labels');
  const start = (Name) => page.write.run((send) => send(createLabels, { body: [{ Name }] }));
  return Object.assign(page, {
    add: (...names) => act(() => Promise.all(names.map(start))),
    keys: () => api.requests(createLabels).map(({ headers }) => headers.get('Idempotency-Key')),
  });
}

test('a form keeps its key until it succeeds, whatever is typed, and then refreshes and takes a new one', async () => {
  const page = await open();
  page.api.on(createLabels, lost);
  expect(await page.add('Choir')).toMatchObject([{ isDone: false, failure: { kind: 'in-doubt' } }]);
  await screen.findByText(/could not be reached/);
  page.api.on(createLabels, refusal(400, 'No.'));
  await page.add('Choirs');
  expect(page.write.isInDoubt).toBe(true);

  page.api.on(createLabels, made).on(listLabels, [label('Choir')]);
  expect(await page.add('Choir')).toEqual([{ isDone: true, result: [label('Choir')] }]);
  expect(screen.getByText('1 labels')).toBeVisible();
  expect(page.write).toMatchObject({ isInDoubt: false, isBusy: false, failure: undefined });
  await page.add('Choir');
  const [first, ...others] = page.keys();
  expect(others.map((key) => key === first)).toEqual([true, true, false]);
});

test('a press while busy is dropped, and so is any after a final save', async () => {
  const page = await open({ isFinal: true });
  expect(await page.add('Choir', 'Choir')).toMatchObject([{ isDone: true }, { isDone: false }]);
  await page.add('Choir');
  expect(page.keys()).toHaveLength(1);
  expect(page.write.isBusy).toBe(true);
});

test('the items of a list go at once, each with its own key', async () => {
  const page = await open({ isPerItem: true });
  page.api.on(createLabels, lost);
  await page.add('Choir', 'Bingo');
  await page.add('Choir');
  const [choir, bingo, again] = page.keys();
  expect([bingo === choir, again === choir]).toEqual([false, true]);
});

test.each([
  [409, { Current: { Version: 2 } }, { kind: 'stale', current: { Version: 2 } }, 2],
  [409, {}, { kind: 'conflict' }, 2],
  [404, {}, { kind: 'refused' }, 2],
  [400, { ModelState: { '0.Name': ['Too long'] } }, { kind: 'refused', fields: { Name: 'Too long' } }, 1],
  [502, {}, { kind: 'in-doubt' }, 1],
])('a %i with %j is %j', async (status, body, failure, loads) => {
  const page = await open({ handles: 'all' });
  page.api.on(createLabels, Response.json({ Message: 'Not now.', ...body }, { status }));
  await page.add('Choir');
  await waitFor(() => expect(page.write.failure).toMatchObject({ message: 'Not now.', ...failure }));
  expect(page.api.requests(listLabels)).toHaveLength(loads);
  expect(screen.queryByText('Not now.')).toBeNull();
});

test('a fake answer is made whole, and one that the server could not give fails the test', async () => {
  const page = await open();
  page.api.on(createLabels, [{ Name: 'Choir', Color: 'red' }]);
  expect((await page.add('Choir'))[0].result).toEqual([{ EntityLabelId: 0, Name: 'Choir' }]);
  expect(assertAnswersFit).not.toThrow();

  page.api.on(createLabels, [{ EntityLabelId: '7' }]);
  await page.add('Choir');
  expect(assertAnswersFit).toThrow('POST /api/v2/entitylabel breaks its schema at "0.EntityLabelId"');
});
