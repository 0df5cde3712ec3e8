import { sql } from 'kysely';
import { addRelatives, broadcast, portalForTests, sms } from '../../../testing';
import { tryLockTotals } from '../queue/locks';
import { sweepChanges } from './sweep-changes';
import { countReached } from './totals';

const portal = portalForTests();

/** Two sends with kept totals, of which the first has since failed. */
async function outdateOneOfTwo() {
  const { id, admin } = await portal.addAccount();
  await addRelatives(admin, { MobilePhone: '6175550140' });
  for (const words of ['One', 'Two']) await (await broadcast(admin, sms(words))).finished();
  await portal.sandbox.idle();
  const inAccount = (work) => portal.context.database.asAccount(id, work);
  const run = async (statement: string) => (await inAccount((tx) => sql.raw(statement).execute(tx))).rows;
  const ids = (await run('select id from occurrence order by id')).map((row) => row.id);
  async function reached() {
    const totals = await inAccount((tx) => countReached(tx, ids));
    return ids.map((one) => totals.get(one).reached);
  }
  expect(await reached()).toEqual([1, 1]);
  for (let note = 0; note < 3; note++)
    await run(`update delivery set status = 'Failed' where occurrence_id = ${ids[0]}`);
  return {
    inAccount,
    run,
    reached,
    kept: () => run('select reached from send_total order by occurrence_id'),
  };
}

test('the sweep clears every note, and the totals that they name', async () => {
  const { run, reached, kept } = await outdateOneOfTwo();
  const steps = sweepChanges(portal.context.database, 2);
  while (!(await steps.next()).done);
  expect(await run('select from send_change')).toEqual([]);
  expect(await kept()).toEqual([{ reached: 1 }]);
  expect(await reached()).toEqual([0, 1]);
});

// The embedded database has one connection, so its lock is always free.
(process.env.TEST_DATABASE_URL ? test : test.skip)(
  'a reader does not wait for another, and keeps nothing',
  async () => {
    const { inAccount, run, reached, kept } = await outdateOneOfTwo();
    let release;
    let holder;
    const isHeld = await new Promise((resolve) => {
      holder = inAccount(async (tx) => {
        const released = new Promise((end) => (release = end));
        resolve(await tryLockTotals(tx));
        await released;
      });
    });
    try {
      expect(isHeld).toBe(true);
      expect(await reached()).toEqual([0, 1]);
      await run('delete from send_total');
      expect(await reached()).toEqual([0, 1]);
      expect(await kept()).toEqual([]);
    } finally {
      release();
      await holder;
    }
  },
);
