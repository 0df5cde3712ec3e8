import { sql } from 'kysely';
import { holdRestoredCopy } from '../../operations/backup/hold-restored-copy';
import { addRelatives, broadcast, eventually, groupId, mail, portalForTests, sms } from '../../testing';
import { accepted } from '../../testing/planner';
import { storeDeliveries } from '../delivery';
import { planRemainder } from './plan-remainder';
import { setAsideRemainder } from './set-aside-occurrence';
import { startOccurrence } from './start-occurrence';

// No worker runs, so each test takes the steps itself.
const portal = portalForTests({ role: 'web' });
const outbox = { add: storeDeliveries };
const PEOPLE = 230;
const idOf = (at: number) => `p${String(at).padStart(3, '0')}`;
const numberOf = (at: number) => `${617 + Math.floor(at / 100)}55501${String(at % 100).padStart(2, '0')}`;

/** A community of three batches, and a send of which the first is planned. */
async function begin(
  fields: object,
  special: Record<number, object> = {},
  prepare = async (_admin, _inAccount) => ({}),
) {
  const { id, admin } = await portal.addAccount();
  const inAccount = (work) => portal.context.database.asAccount(id, work);
  const personAt = (at: number) => ({
    CustomerProfileID: idOf(at),
    MobilePhone: numberOf(at),
    ...special[at],
  });
  await addRelatives(admin, ...[0, ...Object.keys(special).map(Number)].map(personAt));
  await inAccount(async (tx) => {
    const { email_folded: _generated, ...first } = await tx
      .selectFrom('profile')
      .selectAll()
      .orderBy('id')
      .executeTakeFirst();
    const copies = Array.from({ length: PEOPLE }, (_, at) => ({
      ...first,
      id: idOf(at),
      mobile_phone: numberOf(at),
    }));
    const columns = sql.raw(Object.keys(first).join());
    await sql`insert into profile (${columns}) select ${columns}
      from json_populate_recordset(null::profile, ${JSON.stringify(copies)}::text::json) on conflict do nothing`.execute(
      tx,
    );
  });
  const event = {
    Name: 'News',
    SendNow: true,
    GroupIds: [await groupId(admin, 'Family')],
    ...fields,
    ...(await prepare(admin, inAccount)),
  };
  const forecast = await accepted(admin.post('/api/v2/event/validate', event));
  const send = await broadcast(admin, event);
  const occurrence = await inAccount((tx) => tx.selectFrom('occurrence').select('id').executeTakeFirst());
  await inAccount((tx) => startOccurrence(tx, outbox, occurrence.id));
  return {
    ...send,
    admin,
    forecast,
    inAccount,
    id: occurrence.id,
    path: `/api/v2/event/${send.event.ID}/instance/${send.event.StartDate}`,
    rows: () => inAccount((tx) => tx.selectFrom('delivery').selectAll().orderBy('position').execute()),
    finish: () => inAccount((tx) => planRemainder(tx, outbox, occurrence.id)),
  };
}
const tally = (rows, keyOf) =>
  rows.reduce((sum, row) => ({ ...sum, [keyOf(row)]: (sum[keyOf(row)] ?? 0) + 1 }), {});

test('everyone gets one row, and what is shared across batches goes once, as the forecast said', async () => {
  const send = await begin(
    { ...sms('Hi'), VoiceContent: { Content: 'Hi' }, EmailContent: mail('<p>Hi</p>') },
    {
      1: { Email: 'Kin@example.org' },
      // Each is tied to the first batch only through the one before.
      150: { Email: 'kin@example.org' },
      220: { MobilePhone: numberOf(150), LandLine: numberOf(221) },
      229: { MobilePhone: '', LandLine: numberOf(221) },
    },
  );
  expect(await send.rows()).toHaveLength(104 * 3);
  portal.clock.jump(5000);
  await send.finish();

  const rows = await send.rows();
  expect(new Set(rows.map((row) => `${row.profile_id} ${row.channel}`)).size).toBe(PEOPLE * 3);
  expect(new Set(rows.map((row) => row.created_at.getTime())).size).toBe(1);
  const queued = rows.filter(({ status }) => status === 'Queued');
  expect(new Set(queued.map((row) => row.channel + row.destination.toLowerCase())).size).toBe(queued.length);
  expect(tally(queued, (row) => row.channel)).toEqual({ SMS: 228, Voice: 228, Email: 1 });
  expect(send.forecast).toMatchObject({ People: PEOPLE, Texts: 228, Calls: 228, Emails: 1, Duplicates: 4 });
});

test("an emergency's first batch has those who cannot be texted", async () => {
  const send = await begin(
    { ...sms('Fire'), IsEmergency: true },
    { 200: { MobilePhone: '', LandLine: numberOf(200) } },
  );
  const first = (await send.rows()).filter(
    ({ channel, call_round }) => channel === 'Voice' && call_round === 0,
  );
  expect(first.map(({ profile_id }) => profile_id)).toEqual([idOf(200)]);
});

test('a relative in another batch than their resident is included through them, and is in their household', async () => {
  const send = await begin(sms('Hi'), {}, async (admin, inAccount) => {
    await inAccount((tx) =>
      tx.updateTable('profile').set({ user_type: 'Member' }).where('id', '<', idOf(120)).execute(),
    );
    await accepted(
      admin.put(`/api/v2/Profiles/${idOf(3)}/relationships`, [{ ProfileId: idOf(200), Relationship: 'Son' }]),
    );
    return { GroupIds: [await groupId(admin, 'Seniors')], IncludeFamilies: true };
  });
  await send.finish();
  const rows = await send.rows();
  expect(rows).toHaveLength(121);
  expect(rows.find(({ profile_id }) => profile_id === idOf(200)).inclusion).toEqual([
    { groupId: expect.any(Number), residentId: idOf(3) },
  ]);
  const households = await send.inAccount((tx) => tx.selectFrom('send_household').selectAll().execute());
  expect(tally(households, (one) => one.relative_id)).toEqual({ '': 119, [idOf(200)]: 1 });
});

test('a send is not complete while people remain, and a cancel gives them their reason', async () => {
  const send = await begin(sms('Hi'));
  await send.inAccount((tx) => tx.updateTable('delivery').set({ status: 'Delivered' }).execute());
  expect((await accepted(send.admin.get(send.path))).Progress).toBe('Sending');
  expect((await send.results('summary'))[0].Status).toBe('Sending');

  expect(await accepted(send.admin.post(`${send.path}/cancel`))).toEqual({ KeptBack: 130 });
  await send.finish();
  expect(tally(await send.rows(), (row) => `${row.status} ${row.note}`)).toEqual({
    'Delivered ': 100,
    'Skipped Cancelled before it left': 130,
  });
});

test('the results and the proof say whether anybody is still unlisted', async () => {
  const send = await begin(sms('Hi'));
  const flagAt = async (path: string) =>
    (await accepted(send.admin.get(`${path}?page=1&perpage=1`))).HasUnlisted;
  const flags = () =>
    Promise.all([`${send.path}/people`, send.path.replace('instance', 'proof')].map(flagAt));
  expect(await flags()).toEqual([true, true]);
  await send.finish();
  expect(await flags()).toEqual([false, false]);
});

test('a second resend waits for all of the first', async () => {
  const send = await begin(sms('Hi'));
  await send.finish();
  await send.inAccount((tx) => tx.updateTable('delivery').set({ status: 'Failed' }).execute());
  const again = () => send.admin.post(`${send.path}/resend`, { Channels: ['SMS'] });
  await accepted(again());
  expect((await again()).status).toBe(409);
});

test('a restored copy sends nothing to those who remained, even after their night', async () => {
  portal.clock.jumpTo('2040-03-01T10:00:00-05:00');
  const send = await begin(sms('Hi'), { 200: { BlockBeginTime: '21:00', BlockEndTime: '08:00' } });
  portal.clock.jumpTo('2040-03-01T22:00:00-05:00');
  const statuses = await portal.context.database
    .acrossAccounts(async (tx) => {
      await holdRestoredCopy(tx);
      const { rows } = await sql`select status from delivery where occurrence_id = ${send.id}`.execute(tx);
      throw tally(rows, (row) => row.status);
    })
    .catch((rolledBack) => rolledBack);
  expect(statuses).toEqual({ Unknown: PEOPLE });
});

test('a send whose remainder keeps failing stays Sending, and its sender is told once', async () => {
  const send = await begin(sms('Hi'));
  for (let tries = 0; tries < 2; tries++) await send.inAccount((tx) => setAsideRemainder(tx, send.id));
  expect((await accepted(send.admin.get(send.path))).Progress).toBe('Sending');
  const notices = await send.inAccount((tx) => tx.selectFrom('staff_notice').select('text').execute());
  expect(notices).toEqual([{ text: expect.stringContaining('only those in its results have it so far') }]);
});

test('a group cannot be deleted until all its people have their rows', async () => {
  let id;
  const send = await begin(sms('Hi'), {}, async (_admin, inAccount) => {
    id = await inAccount(async (tx) => {
      const group = await tx
        .insertInto('profile_group')
        .values({ name: 'Wing', group_type: 1 })
        .returning('id')
        .executeTakeFirst();
      await sql`insert into group_member (group_id, profile_id) select ${group.id}, id from profile`.execute(
        tx,
      );
      return group.id;
    });
    return { GroupIds: [id] };
  });
  const remove = () => send.admin.delete(`/api/v2/groups/${id}?evenIfScheduled=true`);
  expect((await remove()).body.Message).toBe(
    '"News" has only just begun to go to Wing. Try again in a moment.',
  );
  await send.finish();
  await accepted(remove());
  expect(await send.rows()).toHaveLength(PEOPLE);
});

test('a worker that starts later plans the rest', async () => {
  const send = await begin({ EmailContent: mail('<p>Hi</p>') });
  await portal.context.database.acrossAccounts(async (tx) => {
    await sql`update occurrence set planned_through = null where id <> ${send.id}`.execute(tx);
    await sql`update delivery set status = 'Skipped' where status = 'Queued'`.execute(tx);
  });
  await portal.restart({ role: undefined });
  await eventually(async () => expect(await send.rows()).toHaveLength(PEOPLE));
});
