import { randomUUID } from 'node:crypto';
import { HOUR, MINUTE } from '../../../core/clock';
import { addRelatives, broadcast, eventually, mail, sms } from '../../../testing';
import { nightShiftForTests } from '../../../testing/night-shift';
import { batchStatusWrites } from './batch-status-writes';

const { portal, outside, account, add, profile, validate, jump, paused } = nightShiftForTests();

describe("a provider's refusal", () => {
  test('of the account pauses the channel, tells the Admin once, and loses nothing', async () => {
    portal.sandbox.failNumber('+16175550170', 21606);
    await add({ MobilePhone: '6175550170' });
    await broadcast(account.admin, sms('First'));
    await outside.mail(account.admin.userName, 'Texts are paused');
    const second = await broadcast(account.admin, sms('Second'));
    await eventually(async () =>
      expect(await paused()).toMatchObject([
        { Channel: 'SMS', Waiting: 2, Reason: expect.stringContaining('21606') },
      ]),
    );
    expect((await validate(sms('Third'))).body.PausedChannels).toEqual(['SMS']);
    expect(await second.results('sms')).toMatchObject([{ Status: 'Queued', Error: '' }]);

    portal.sandbox.failNumber('+16175550170', null);
    await account.admin.post('/api/v2/delivery/resume', { Channel: 'SMS' });
    for (const body of ['First', 'Second']) await outside.text('6175550170', body);
    expect(await paused()).toEqual([]);
  });

  test('of the account ends by itself once a later try gets through', async () => {
    portal.sandbox.failNumber('+16175550171', 20003);
    await add({ MobilePhone: '6175550171' });
    await broadcast(account.admin, sms('Hello'));
    await outside.mail(account.admin.userName, 'Texts are paused');
    portal.sandbox.failNumber('+16175550171', null);
    await jump(6 * MINUTE);
    await outside.text('6175550171', 'Hello');
    await eventually(async () => expect(await paused()).toEqual([]));
  });

  test('of the account does not let a pause that waits for an Admin end by itself', async () => {
    portal.sandbox.failNumber('+16175550175', 30034);
    await add({ MobilePhone: '6175550175' });
    await broadcast(account.admin, sms('First'));
    await outside.text('6175550175', 'First');
    await outside.mail(account.admin.userName, 'Texts are paused');

    portal.sandbox.failNumber('+16175550175', 20003);
    const emergency = await broadcast(account.admin, { IsEmergency: true, ...sms('Fire') });
    await eventually(async () => expect((await emergency.results('sms'))[0].Error).toContain('20003'));
    await outside.mail(account.admin.userName, 'Calls are paused');
    const afterRefusal = await paused();

    portal.sandbox.failNumber('+16175550175', null);
    await jump(6 * MINUTE);
    await outside.text('6175550175', 'Fire');
    await outside.call('6175550175');
    await outside.settled();
    const stillPaused = { Channel: 'SMS', RetryAt: null, Reason: expect.stringContaining('30034') };
    expect(afterRefusal).toContainEqual(expect.objectContaining(stillPaused));
    expect(await paused()).toContainEqual(expect.objectContaining(stillPaused));
  });

  test('of a number is remembered on the profile: as a STOP, or as a failure until a message gets through', async () => {
    portal.sandbox.failNumber('+16175550172', 21610);
    portal.sandbox.failNumber('+16175550173', 21614);
    const [stopped, failed] = await add({ MobilePhone: '6175550172' }, { MobilePhone: '6175550173' });
    await (await broadcast(account.admin, sms('One'))).finished();
    expect((await profile(stopped)).SmsEnabled).toBe(false);
    expect((await profile(failed)).Reach.Failures).toMatchObject([
      { Error: 'This number cannot take texts (21614).' },
    ]);

    portal.sandbox.failNumber('+16175550173', null);
    await broadcast(account.admin, sms('Two'));
    await outside.text('6175550173', 'Two');
    await outside.settled();
    expect((await profile(failed)).Reach.Failures).toEqual([]);
  });
});

test('reports that are recorded together move each row only forward, and within its own account', async () => {
  const { database } = portal.context;
  const number = '6175550174';
  const other = await portal.addAccount();
  const rowIds: string[] = [];
  for (const { id, admin } of [account, other]) {
    await addRelatives(admin, { MobilePhone: number });
    await broadcast(admin, sms('Hello'));
    await outside.text(number, 'Hello');
    await outside.settled();
    await database.asAccount(id, async (tx) => {
      const rows = await tx.updateTable('delivery').set({ status: 'Unknown' }).returning('id').execute();
      rowIds.push(rows[0].id);
      await tx
        .insertInto('failed_destination')
        .values({ channel: 'SMS', destination: number, error: 'No', privacy: 'None' })
        .execute();
    });
  }

  const record = batchStatusWrites(portal.context);
  const recorded = await Promise.all([
    record(rowIds[0], { status: 'Delivered' }),
    record(rowIds[0], { status: 'Sent' }),
    record(rowIds[1], { status: 'Sent' }),
    record(rowIds[1], { status: 'Failed' }),
    record(randomUUID(), { status: 'Sent' }),
  ]);
  expect(recorded).toEqual([true, true, true, false, false]);
  await record(rowIds[0], { status: 'Sent' });

  const stateOf = ({ id }) =>
    database.asAccount(id, async (tx) => ({
      ...(await tx.selectFrom('delivery').select(['status', 'check_at', 'provider_id']).executeTakeFirst()),
      failures: (await tx.selectFrom('failed_destination').selectAll().execute()).length,
    }));
  const provider_id = expect.stringMatching(/^SM/);
  expect(await stateOf(account)).toEqual({ status: 'Delivered', check_at: null, provider_id, failures: 0 });
  expect(await stateOf(other)).toEqual({
    status: 'Sent',
    check_at: expect.anything(),
    provider_id,
    failures: 1,
  });
});

test('a failed call to a shared mobile goes on to each land line, once', async () => {
  portal.sandbox.failNumber('+16175550180', 21217);
  await add(
    ...['6175550181', '6175550181', '6175550182'].map((LandLine) => ({
      MobilePhone: '6175550180',
      LandLine,
    })),
  );
  const send = await broadcast(account.admin, { VoiceContent: { Content: 'Hello' } });
  for (const number of ['6175550181', '6175550182']) await outside.call(number);
  await outside.settled();
  expect((await send.results('voice')).map((row) => `${row.DeliveryMethod} ${row.Status}`)).toEqual([
    ...['Mobile Failed', 'Land Line Answered'],
    ...['Mobile Duplicate', 'Land Line Duplicate'],
    ...['Mobile Duplicate', 'Land Line Answered'],
  ]);
});

describe('a mail', () => {
  test('unsubscribes by one POST, and not by the GET of a scanner', async () => {
    const ids = await add({ Email: 'Shared@example.org' }, { Email: 'shared@example.org' });
    await broadcast(account.admin, { EmailContent: mail('Hello') });
    const { headers } = await outside.mail('shared@example.org');
    expect(headers['list-unsubscribe-post']).toBe('List-Unsubscribe=One-Click');
    const link = headers['list-unsubscribe'].slice(1, -1);
    const optIns = () => Promise.all(ids.map(async (id) => (await profile(id)).EmailOptIn));

    expect(await (await fetch(link)).text()).toContain('<form method="post">');
    expect((await fetch(`${link}x`, { method: 'POST' })).status).toBe(404);
    expect(await optIns()).toEqual([true, true]);
    const body = new FormData();
    body.set('List-Unsubscribe', 'One-Click');
    expect((await fetch(link, { method: 'POST', body, redirect: 'manual' })).status).toBe(200);
    expect(await optIns()).toEqual([false, false]);
    expect((await account.admin.get(`/api/v2/Profiles/${ids[0]}/consent`)).body[0].Source).toBe(
      'Unsubscribe',
    );
  });

  test('has a tracking image only where the account wants one', async () => {
    Object.assign(account, await portal.addAccount({ features: ['email-open-tracking'] }));
    await add({ Email: 'reader@example.org' });
    const send = await broadcast(account.admin, { EmailContent: mail('Hello') });
    const { html } = await outside.mail('reader@example.org');
    await send.finished();
    expect(await send.results('email')).toMatchObject([{ Opened: false }]);
    await fetch(/<img src="([^"]+)"/.exec(html)[1]);
    expect(await send.results('email')).toMatchObject([{ Status: 'Sent', Opened: true }]);
  });
});

test('an occurrence that was missed is told to the Admin and to its sender', async () => {
  await add({ MobilePhone: '6175550190' });
  const nurse = await portal.addUser(account.id, { permissions: ['Calendar Announcement:Create'] });
  await broadcast(nurse, {
    ...sms('Breakfast'),
    SendNow: false,
    StartDate: portal.clock.now().toISOString().slice(0, 10),
    SendTime: '08:00',
  });
  await portal.restart({}, () => portal.clock.jump(14 * HOUR));
  for (const { userName } of [nurse, account.admin]) await outside.mail(userName, 'A message was not sent');
});
