import { sql } from 'kysely';
import { attempt } from '../core/attempt';
import { DAY, SECOND } from '../core/clock';
import { DatabaseOutage } from '../core/database/outage';
import { DAY_2, openWard, PATIENT } from '../modules/followup/testing/ward';
import { eventually, portalForTests, watchOutsideWorld } from '../testing';
import { openPlanner, RELATIVE, text } from '../testing/planner';

const portal = portalForTests({ hasSecondWorker: true, environment: { LOG_LEVEL: 'silent' } });
const outside = watchOutsideWorld(portal);

/** Writes what no form would accept. */
const spoil = (statement) => portal.context.database.acrossAccounts((tx) => statement.execute(tx));
const lastAudit = async (accountId: number) =>
  (await portal.audit(accountId)).findLast(({ user_name }) => user_name === 'Hearthline');

/** Moves the clock on, past the pauses between tries, until the Admin is told. */
async function toldAt(address: string, subject: string) {
  await eventually(() => {
    portal.clock.jump(SECOND);
    portal.wakeWorkers();
    expect(portal.sandbox.mails.some((mail) => mail.to.includes(address))).toBe(true);
  });
  return outside.mail(address, subject);
}

test('an occurrence that cannot be prepared is missed and told of, while others and its next date go', async () => {
  const plan = await openPlanner(portal, outside, '2027-01-04T08:59-05:00');
  const daily = { RRule: 'FREQ=DAILY;COUNT=2', StartDate: '2027-01-04', SendTime: '09:00' };
  const bad = await plan.create({ ...daily, Name: 'Bad', ...text('Mended') });
  await plan.create({ StartDate: '2027-01-04', SendTime: '09:00' });
  await spoil(sql`update occurrence set details = '{"group_ids": 7}' where event_id = ${bad}`);

  portal.clock.jumpTo('2027-01-04T09:00-05:00');
  await outside.text(RELATIVE, 'Bingo');
  expect((await toldAt(plan.account.admin.userName, 'A message was not sent')).text).toContain(
    'nobody got it',
  );
  const stored = await spoil(sql`select status from occurrence where event_id = ${bad} order by local_date`);
  expect(stored.rows).toEqual([{ status: 'Missed' }, { status: 'Scheduled' }]);
  expect(await lastAudit(plan.account.id)).toMatchObject({ action: 'event.missed', subject: String(bad) });
  expect(await plan.jumpTo('2027-01-05T09:00-05:00')).toEqual(['0140 Mended']);
});

test('a series whose next date cannot be worked out ends, and the Admin is told so', async () => {
  const plan = await openPlanner(portal, outside, '2027-02-01T08:59-05:00');
  const id = await plan.create({ RRule: 'FREQ=DAILY', StartDate: '2027-02-01', SendTime: '09:00' });
  await spoil(sql`update event set rrule = 'nonsense' where id = ${id}`);
  portal.clock.jumpTo('2027-02-01T09:00-05:00');
  const mail = await toldAt(plan.account.admin.userName, 'A message was not sent');
  expect(mail.text).toMatch(/later\s+dates\s+will\s+not\s+go/);
  expect((await spoil(sql`select next_date from event where id = ${id}`)).rows).toEqual([
    { next_date: null },
  ]);
});

test('a follow-up call whose step keeps failing is left to a nurse, and the next patient is called', async () => {
  const ward = await openWard(portal, outside);
  const bad = await ward.add({ Profile: { FirstName: 'Bea', LastName: 'Dunn', MobilePhone: '6175550148' } });
  await ward.add();
  const { SurveyCallId } = await ward.callOf(bad);
  await spoil(sql`update survey_call set progress = '{"tried": 7}' where id = ${SurveyCallId}`);

  expect((await ward.jumpTo(DAY_2)).to).toEqual([PATIENT]);
  await outside.mail(ward.account.admin.userName, 'A follow-up call could not be made');
  const call = await ward.callOf(bad);
  expect(call).toMatchObject({ CallType: 'Manual', Problem: expect.stringContaining('failed each time') });
});

test('a scheduled report that cannot be timed is passed over, and the Admin is told', async () => {
  const { id, admin } = await portal.addAccount();
  await spoil(sql`insert into scheduled_report
    (account_id, report_name, frequency, day, send_time, user_ids, next_at, created_by)
    values (${id}, 'Lost', 'Weekly', 9, '09:00', '{}', clock_now(), '')`);
  await toldAt(admin.userName, 'A scheduled report was not mailed');
  const { rows } = await spoil(sql`delete from scheduled_report returning next_at`);
  expect(rows[0].next_at - portal.clock.now().getTime()).toBeGreaterThan(DAY / 2);
});

test('a job that fails does not make its neighbors run again', async () => {
  const runs: string[] = [];
  const job = {
    name: 'test-neighbors',
    async run({ name }) {
      runs.push(name);
      if (name === 'bad' && runs.length < 3) throw new Error('Not yet');
    },
  };
  const { queue } = portal.context;
  await queue.start([job]);
  for (const name of ['bad', 'good']) await queue.send(job, name, { name });
  await queue.work([job]);
  await eventually(() => expect(runs.toSorted()).toEqual(['bad', 'bad', 'good']));
});

test.each([
  ['a lost connection', new DatabaseOutage('Lost')],
  ['a full disk', Object.assign(new Error('Full'), { severity: 'ERROR', code: '53100' })],
  ['a wait for a lock', Object.assign(new Error('Locked'), { severity: 'ERROR', code: '55P03' })],
])("%s is not counted as the work's failure", async (key, outage) => {
  const failWith = (error: Error) =>
    attempt(portal.context, { key, tries: 2, run: () => Promise.reject(error), setAside: async () => {} });
  for (let tried = 0; tried < 3; tried++) await expect(failWith(outage)).rejects.toBe(outage);
  expect([await failWith(new Error('Own')), await failWith(new Error('Own'))]).toEqual([
    'failed',
    'set aside',
  ]);
});
