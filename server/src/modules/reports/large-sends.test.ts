import { sql } from 'kysely';
import { addRelatives, broadcast, mail, portalForTests } from '../../testing';
import { accepted, text } from '../../testing/planner';
import { collect } from './listing';
import { outlineProof } from './proof/outline-proof';
import { proofSheets } from './proof/proof-sheets';

const portal = portalForTests();

async function sendToFour() {
  const { id, admin } = await portal.addAccount();
  const names = ['Ann', 'Bo', 'Cy', 'Łukasz'];
  const people = await addRelatives(
    admin,
    ...names.map((FirstName, at) => ({
      FirstName,
      LastName: 'Lee',
      Email: `${at}@example.org`,
      MobilePhone: `617555014${at}`,
    })),
  );
  const send = await broadcast(admin, { ...text('Hi'), EmailContent: mail('<p>Hi $$FirstName$$</p>') });
  await send.finished();
  await portal.sandbox.idle();
  const run = (statement: string) =>
    portal.context.database.asAccount(id, (tx) => sql.raw(statement).execute(tx));
  const get = (path: string) => accepted(admin.get(path));
  const { ID, StartDate } = send.event;
  return {
    id,
    admin,
    people,
    send,
    run,
    get,
    instance: `/api/v2/event/${ID}/instance/${StartDate}`,
    proof: `/api/v2/event/${ID}/proof/${StartDate}`,
  };
}

test('the pages of a send that is read in several slices add up to the whole, with the words of each person', async () => {
  const { admin, run, get, send, instance, proof } = await sendToFour();
  // Only somebody with a profile can be on the call list.
  const failing = [100, 200, 300, 400, 500, 600];
  await addRelatives(
    admin,
    ...failing.map((n) => ({ CustomerProfileID: String(n), FirstName: `Guest${n}` })),
  );
  await run(`insert into delivery overriding system value
    select (jsonb_populate_record(delivery, jsonb_build_object('id', gen_random_uuid(), 'profile_id', n::text, 'provider_id', null,
      'position', position + 1000 * n, 'first_name', 'Guest' || n, 'letter_values', jsonb_build_object('FirstName', 'Guest' || n),
      'status', case when n % 100 = 0 then 'Failed' else status end))).*
    from delivery, generate_series(1, 696) n where first_name = 'Ann'`);
  async function pages(path: string) {
    const all = [];
    for (const page of [1, 2, 3, 4]) all.push(await get(`${path}?page=${page}&perpage=300`));
    return all;
  }

  const results = await send.results('sms');
  expect(new Set(results.map(({ ProfileId }) => ProfileId)).size).toBe(700);
  expect(results.slice(0, 5).map(({ FirstName }) => FirstName)).toEqual([
    'Ann',
    'Bo',
    'Cy',
    'Guest1',
    'Guest10',
  ]);
  expect((await pages(`${send.details}/sms`)).flat()).toEqual(results);
  expect(await get(`${send.details}/sms/search?page=2&perpage=4&status=Failed`)).toMatchObject({
    Results: [{ FirstName: 'Guest500' }, { FirstName: 'Guest600' }],
    Pagination: { TotalItems: 6 },
    Statuses: { Delivered: 694, Failed: 6 },
  });
  expect(await get(`${send.details}/sms?search=lukasz+lee`)).toMatchObject([{ FirstName: 'Łukasz' }]);

  const { People, Totals } = await get(`${instance}/people`);
  expect([People.length, Totals.People, Totals.ToCall]).toEqual([700, 700, 6]);
  expect((await pages(`${instance}/people`)).flatMap((page) => page.People)).toEqual(People);
  expect((await get(`${instance}/people?list=ToCall`)).People).toEqual(
    People.filter(({ Outcome }) => Outcome === 'NotReached'),
  );

  const mails = ({ Others, Wordings }) =>
    Others.map(({ Name, Attempts }) => [
      Name,
      Wordings[Attempts.find(({ To }) => To.includes('@')).Wording].Text,
    ]);
  const whole = mails(await get(proof));
  expect(whole).toHaveLength(700);
  expect(whole.filter(([name, words]) => !words.endsWith(`\nHi ${name.replace(' Lee', '')}`))).toEqual([]);
  expect((await pages(proof)).flatMap(mails)).toEqual(whole);
  expect((await get(`${proof}?search=lukasz`)).Others).toMatchObject([{ Name: 'Łukasz Lee' }]);
}, 60_000);

test('a proof that is read while a batch is planned loses no relative, and its export says that some are unlisted', async () => {
  const { id, run, send } = await sendToFour();
  // No worker may plan the remainder.
  await portal.restart({ role: 'web' });
  await run(`update occurrence set planned_through = 'a'`);
  let reads = 0;
  async function read(work) {
    const result = await portal.context.database.asAccount(id, work);
    if (++reads === 2)
      await run(`with late as (
          insert into delivery overriding system value
          select (jsonb_populate_record(delivery, jsonb_build_object('id', gen_random_uuid(), 'profile_id', 'late',
            'provider_id', null, 'position', position + 1000))).*
          from delivery where first_name = 'Ann' and channel = 'SMS' returning occurrence_id)
        insert into send_household (occurrence_id, resident_id, resident_first_name, resident_last_name, room, relative_id, relationship)
        select occurrence_id, 'rose', 'Rose', 'Lee', '', 'late', 'Son' from late`);
    return result;
  }
  const outline = await outlineProof(read, { id: send.event.ID, date: send.event.StartDate });
  expect(outline.residents.filter(({ standing }) => standing === 'NobodyReached')).toEqual([]);
  expect([...outline.others, ...outline.residents.flatMap(({ family }) => family)]).toHaveLength(5);
  for (const { rows } of proofSheets(read, outline))
    expect((await collect(rows))[0]).toEqual([expect.stringMatching(/^Not everybody is listed yet/)]);
  await run('update occurrence set planned_through = null');
  await portal.restart({ role: undefined });
});

test('a kept total follows each change to its messages, its people and the reading of bounces', async () => {
  const { admin, people, send, run, get, instance } = await sendToFour();
  const { StartDate } = send.event;
  async function expectTotal(reached: number, of: number) {
    // The second reading takes what the first has kept.
    for (let reading = 0; reading < 2; reading++) {
      const entries = await accepted(
        admin.post('/api/v2/calendar/CalendarEventsFilter', { startDate: StartDate, endDate: StartDate }),
      );
      expect(entries).toMatchObject([{ Reached: reached, People: of }]);
    }
    const { Totals } = await get(`${instance}/people?page=1`);
    expect([Totals.Outcomes.Reached + Totals.Outcomes.Confirmed, Totals.People]).toEqual([reached, of]);
  }
  await expectTotal(4, 4);
  expect((await run('select people from send_total')).rows).toEqual([{ people: 4 }]);

  await run(
    `update delivery set status = 'Failed' where first_name = 'Ann' or channel = 'SMS' and first_name = 'Bo'`,
  );
  await expectTotal(3, 4);
  await accepted(admin.post(`${instance}/told/${people[0]}`, { Way: 'InPerson' }));
  await expectTotal(4, 4);
  await accepted(admin.delete(`${instance}/told/${people[0]}`));
  await expectTotal(3, 4);

  // The workers would end the outage, and clear away the deletion below.
  await portal.restart({ role: 'web' });
  const { database } = portal.context;
  await database.acrossAccounts((tx) =>
    tx
      .insertInto('bounce_outage')
      .values({ since: new Date(0) })
      .execute(),
  );
  await expectTotal(2, 4);
  await database.acrossAccounts((tx) => tx.deleteFrom('bounce_outage').execute());
  await expectTotal(3, 4);

  await run(`update delivery set status = 'Held', not_before = '2099-01-01' where first_name = 'Ann'`);
  await expectTotal(3, 4);
  await run(`update delivery set status = 'Delivered' where first_name = 'Ann'`);
  await expectTotal(4, 4);

  await run(`update delivery set status = 'Skipped', is_former_recipient = true where first_name = 'Ann'`);
  await expectTotal(3, 4);
  await accepted(admin.post(`/api/v2/Profiles/${people[0]}/archive`, { Reason: 'MovedOut' }));
  await expectTotal(3, 3);
  await run(`update profile set archived_at = null, archive_reason = null`);
  await expectTotal(3, 4);

  // As a large deletion does it.
  await run(`insert into roster_change (id, is_removal, actor) values (900, true, '{}')`);
  await run(`update profile set staged_in = -900 where first_name = 'Ann'`);
  await expectTotal(3, 4);
  await run('update roster_change set is_closed = true');
  await expectTotal(3, 3);
  await run('delete from roster_change');
  await expectTotal(3, 4);
  await accepted(admin.delete(`/api/v2/Profiles/${people[0]}`));
  await expectTotal(3, 3);
}, 60_000);
