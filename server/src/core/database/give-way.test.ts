import { createTestDatabase } from '../../testing/test-database';
import { createLog } from '../log';
import { readSettings } from '../settings';
import { givingWay } from './give-way';
import { openPool } from './open-pool';

test('on the embedded engine, work that gives way is overtaken for a while, and then no more', async () => {
  const { environment, drop } = await createTestDatabase('embedded');
  const pool = await openPool(readSettings(environment), createLog('silent'));
  const time = jest.spyOn(performance, 'now').mockReturnValue(0);
  const order: string[] = [];
  const use = (name: string) => pool.connect().then((connection) => (order.push(name), connection.release()));

  const held = await pool.connect();
  const waiting = [givingWay(() => use('broadcast')), use('first request'), use('second request')];
  time.mockReturnValue(101);
  waiting.push(use('late request'));
  held.release();
  await Promise.all(waiting);
  time.mockRestore();
  await pool.end().then(drop);
  expect(order).toEqual(['first request', 'second request', 'broadcast', 'late request']);
});
