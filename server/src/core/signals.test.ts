import { eventually, portalForTests } from '../testing';
import { createSignals } from './signals';

const portal = portalForTests();

test('a signal is heard when its transaction commits, and on PostgreSQL by other processes too', async () => {
  const { signals, database, config, log } = portal.context;
  const { DATABASE_URL } = config.settings;
  const other = createSignals(DATABASE_URL, log);
  const heard = { here: 0, there: 0 };
  signals.on('emergency is due', () => heard.here++);
  other.on('emergency is due', () => heard.there++);

  const rolledBack = database.acrossAccounts(async (tx) => {
    await signals.raise(tx, 'emergency is due');
    throw new Error('Undone');
  });
  await expect(rolledBack).rejects.toThrow('Undone');
  expect(heard.here).toBe(0);

  other.listener.start();
  let raised = 0;
  // The other may not be listening yet.
  await eventually(async () => {
    await database.acrossAccounts((tx) => signals.raise(tx, 'emergency is due'));
    raised += 1;
    expect(heard.there > 0).toBe(Boolean(DATABASE_URL));
  }).finally(other.listener.stop);
  expect(heard.here).toBe(raised);
});
