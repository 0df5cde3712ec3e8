import { createConnections } from './connections';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function open(claimsAhead = true) {
  const answers = new Map();
  const putBack = [];
  const connections = createConnections(
    { capacity: 2, claimsAhead },
    {
      send: ({ id }) => new Promise((resolve) => answers.set(id, resolve)),
      putBack: ({ id }) => putBack.push(id),
      onFree() {},
    },
  );
  return {
    connections,
    putBack,
    sent: () => [...answers.keys()].join(''),
    add: (ids: string, priority = 2, usesReserve = false) =>
      [...ids].forEach((id) => connections.add({ id, priority }, usesReserve)),
    async answer(ids: string, isWorking = true) {
      for (const id of ids) answers.get(id)(isWorking);
      await jest.advanceTimersByTimeAsync(1);
    },
  };
}

test.each([
  [true, 3],
  [false, 2],
])(
  'with claimsAhead %s, a provider that answers quickly leaves room for %i, and a slow one for 2',
  async (ahead, room) => {
    const { connections, add, answer } = open(ahead);
    add('ab');
    expect(connections.room()).toBe(0);
    await answer('ab');
    expect(connections.room()).toBe(room);
    await jest.advanceTimersByTimeAsync(1000);
    expect(connections.room()).toBe(2);
  },
);

test('an emergency takes the reserve at once, or else the next free connection', async () => {
  const { add, answer, sent } = open();
  add('abc');
  add('E', 0);
  add('R', 0, true);
  expect(sent()).toBe('abR');
  await answer('a');
  expect(sent()).toBe('abR');
  await answer('b');
  expect(sent()).toBe('abRE');
});

test('those that wait are put back when the provider stalls or refuses, and are never sent', async () => {
  const { add, answer, sent, putBack } = open();
  add('abc');
  await jest.advanceTimersByTimeAsync(500);
  expect(putBack).toEqual(['c']);
  add('de');
  await answer('a', false);
  await answer('b');
  await jest.advanceTimersByTimeAsync(1000);
  expect([sent(), putBack]).toEqual(['ab', ['c', 'd', 'e']]);
});
