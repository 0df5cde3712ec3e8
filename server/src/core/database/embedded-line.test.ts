import { createLine } from './embedded-line';
import { givingWay, inBackground } from './give-way';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** Each use holds the connection for `holdMs`. */
function startLine() {
  const line = createLine();
  const order: string[] = [];
  async function use(name: string, holdMs = 1) {
    await line.enter(60_000);
    order.push(name);
    await new Promise((resolve) => setTimeout(resolve, holdMs));
    line.leave();
  }
  return { order, use };
}

test('work that gives way is overtaken for a while, and then no more', async () => {
  const { order, use } = startLine();
  void [use('holder', 150), givingWay(() => use('broadcast')), use('first request'), use('second request')];
  await jest.advanceTimersByTimeAsync(101);
  void use('late request');
  await jest.runAllTimersAsync();
  expect(order).toEqual(['holder', 'first request', 'second request', 'broadcast', 'late request']);
});

test('background work does not come between the steps of other work', async () => {
  const { order, use } = startLine();
  void use('request');
  void inBackground(() => use('batch'));
  await jest.advanceTimersByTimeAsync(4);
  void use('plan');
  await jest.advanceTimersByTimeAsync(4);
  void givingWay(() => use('claim'));
  await jest.runAllTimersAsync();
  expect(order).toEqual(['request', 'plan', 'claim', 'batch']);
});

test('background work does not wait for itself', async () => {
  const { order, use } = startLine();
  void inBackground(async () => {
    for (let batch = 0; batch < 10; batch++) await use('batch');
  });
  await jest.advanceTimersByTimeAsync(10);
  expect(order).toHaveLength(10);
});

test.each([
  ['requests', (work: () => unknown) => work()],
  ['sending', givingWay],
])('background work is not starved by endless %s', async (_name, run) => {
  const { order, use } = startLine();
  const useForEver = async () => {
    while (!order.includes('batch')) await use('other');
  };
  void [run(useForEver), run(useForEver), inBackground(() => use('batch'))];
  await jest.advanceTimersByTimeAsync(250);
  expect(order).toContain('batch');
});

test('long turns of background work leave others most of the time', async () => {
  const { order, use } = startLine();
  void inBackground(() => use('batch', 300).then(() => use('batch', 300)));
  void (async () => {
    for (let step = 0; step < 10; step++) await use('step', 100);
  })();
  await jest.runAllTimersAsync();
  expect(order).toEqual(['batch', ...Array(10).fill('step'), 'batch']);
});
