import { sql } from 'kysely';
import { addRelatives, broadcast, portalForTests, sms } from '../../../testing';
import { accepted } from '../../../testing/planner';
import { sweepSuspects } from './sweep-suspects';

const portal = portalForTests();

test('the sweep leaves one note for each number that keeps failing and that a profile has', async () => {
  const { id, admin } = await portal.addAccount();
  const [failing, archived, mended, corrected] = ['6175550140', '6175550141', '6175550142', '6175550143'];
  const people = await addRelatives(
    admin,
    ...[failing, archived, mended, corrected].map((MobilePhone) => ({ MobilePhone })),
  );
  for (const words of ['One', 'Two']) await (await broadcast(admin, sms(words))).finished();
  await portal.sandbox.idle();
  const { database } = portal.context;
  const run = async (statement: string) =>
    (await database.asAccount(id, (tx) => sql.raw(statement).execute(tx))).rows;
  for (let note = 0; note < 2; note++) await run(`update delivery set status = 'Failed'`);
  await run(`update delivery set status = 'Delivered' where destination = '${mended}'`);
  await run(`update profile set mobile_phone = '6175550144' where mobile_phone = '${corrected}'`);
  await accepted(admin.post(`/api/v2/Profiles/${people[1]}/archive`, { Reason: 'MovedOut' }));

  const steps = sweepSuspects(database, 3);
  while (!(await steps.next()).done);
  expect(await run('select destination from suspect_destination order by 1')).toEqual([
    { destination: failing },
    { destination: archived },
  ]);
  expect(await accepted(admin.get('/api/v2/reports/failing'))).toMatchObject([
    { Destination: failing, Failures: 2 },
  ]);
});
