import { DAY } from '../../../core/clock';
import { addRelatives, broadcast, eventually, groupId, portalForTests, sms } from '../../../testing';
import { claimDeliveries } from './claim-deliveries';

// One message takes 100 seconds, so each jump of the clock lets exactly one go on each pace.
const SLOW = { SMS_PER_SECOND: '0.01', CALLS_PER_SECOND: '0.01' };
const portal = portalForTests({ environment: SLOW });
const FIRE = { ...sms('Fire'), IsEmergency: true };
const mobile = (end: number) => ({ MobilePhone: `61755501${end}` });
let seen = { texts: 0, calls: 0 };

beforeEach(() => {
  // What the test before left waiting expires.
  portal.clock.jump(2 * DAY);
  seen = { texts: portal.sandbox.texts.length, calls: portal.sandbox.calls.length };
});

async function community(...people: object[]) {
  const account = await portal.addAccount();
  return { ...account, ids: await addRelatives(account.admin, ...people) };
}

async function queue({ admin }, fields: object) {
  const send = await broadcast(admin, fields);
  await eventually(async () => expect((await send.results('summary'))[0].Status).not.toBe('Scheduled'));
  return send;
}

/** Waits for exactly these since the last time: texts as "10 Fire" and calls as "call 10", by the end of each number. */
async function expectNext(...expected: string[]) {
  const { texts, calls } = portal.sandbox;
  const news = () => [
    ...texts.slice(seen.texts).map(({ to, body }) => `${to.slice(-2)} ${/Fire|Long|Other/.exec(body)}`),
    ...calls.slice(seen.calls).map(({ to }) => `call ${to.slice(-2)}`),
  ];
  await eventually(() => expect(news().sort()).toEqual(expected.sort()));
  await portal.sandbox.idle();
  seen = { texts: texts.length, calls: calls.length };
}

function afterJump(...expected: string[]) {
  portal.jumpAndWake(100_000);
  return expectNext(...expected);
}

describe("an emergency's calls", () => {
  test('go first to those who cannot be texted, then up the list that the texts go down, and last to second phones', async () => {
    const account = await community(
      { ...mobile(10), LandLine: '6175550120' },
      mobile(11),
      { LandLine: '6175550122' },
      mobile(13),
    );
    await queue(account, FIRE);
    await expectNext('10 Fire', 'call 22');
    await afterJump('11 Fire', 'call 13');
    // Everyone has had something now.
    await afterJump('13 Fire', 'call 10');
    await afterJump('call 11');
    await afterJump('call 20');
  });

  test('go next to somebody whose text has failed', async () => {
    portal.sandbox.failNumber('+16175550130', 30006);
    const send = await queue(await community(...[30, 31, 32, 33, 34].map(mobile)), FIRE);
    await expectNext('30 Fire', 'call 34');
    await eventually(async () => expect((await send.results('sms'))[0].Status).toBe('Failed'));
    await afterJump('31 Fire', 'call 30');
  });

  test("to people who were texted wait for another community's first calls", async () => {
    await queue(await community({ ...mobile(40), LandLine: '6175550141' }), FIRE);
    await eventually(() => expect(portal.sandbox.calls).toHaveLength(seen.calls + 1));
    await expectNext('40 Fire', 'call 40');
    await queue(await community({ LandLine: '6175550142' }, { LandLine: '6175550143' }), FIRE);
    await afterJump('call 42');
    await afterJump('call 43');
    await afterJump('call 41');
  });

  test('are dropped for somebody who has confirmed', async () => {
    const account = await community(
      { ...mobile(50), LandLine: '6175550151' },
      { LandLine: '6175550152' },
      mobile(53),
    );
    const send = await queue(account, { ...FIRE, AsksToConfirm: true });
    await expectNext('50 Fire', 'call 52');
    await portal.sandbox.sendText({ from: '+16175550150', to: `+1${account.line}`, body: '1' });
    await afterJump('53 Fire', 'call 53');
    portal.jumpAndWake(200_000);
    await send.finished();
    const dropped = (await send.results('voice')).filter(({ Status }) => Status === 'Skipped');
    expect(dropped.map(({ PhoneNumber, Note }) => `${PhoneNumber} ${Note}`)).toEqual([
      '6175550150 They confirmed before this call was made',
      '6175550151 They confirmed before this call was made',
    ]);
    await expectNext();
  });
});

test('each number sends at its own rate, and the forecast knows it', async () => {
  const [one, other] = [
    await community(...[60, 61, 62].map(mobile)),
    await community(...[63, 64].map(mobile)),
  ];
  const forecast = async ({ admin }) =>
    (
      await admin.post('/api/v2/event/validate', {
        Name: 'News',
        SendNow: true,
        GroupIds: [await groupId(admin, 'Family')],
        ...sms('Hi'),
      })
    ).body.Seconds;
  await queue(one, sms('Long'));
  await expectNext('60 Long');
  expect([await forecast(one), await forecast(other)]).toEqual([500, 200]);
  await queue(other, sms('Other'));
  await expectNext('63 Other');

  await portal.context.database.acrossAccounts((tx) =>
    tx.updateTable('phone_line').set({ texts_per_second: 100 }).where('number', '=', one.line).execute(),
  );
  await afterJump('61 Long', '62 Long', '64 Other');
});

test("under a cap, another number's long text does not delay an emergency's next", async () => {
  await portal.restart({ environment: { SMS_PER_SECOND: '0.01', SMS_PER_SECOND_TOTAL: '0.02' } });
  const [account, other] = [await community(...[70, 71].map(mobile)), await community(mobile(72))];
  await queue(account, FIRE);
  await expectNext('70 Fire', 'call 71', 'call 70');
  // Its three segments would take the cap from the 50th second to the 200th.
  await queue(other, sms(`Other ${'a'.repeat(400)}`));
  portal.jumpAndWake(60_000);
  await portal.context.database
    .acrossAccounts((tx) =>
      claimDeliveries(tx, portal.context.config, {
        channel: 'SMS',
        limit: 20,
        onlyEmergencies: false,
        expectsSome: true,
      }),
    )
    .then(({ deliveries }) => expect(deliveries).toEqual([]));
  portal.jumpAndWake(45_000);
  await expectNext('71 Fire');
  await afterJump('72 Other');
});

test('under a cap for the installation, accounts take turns and an emergency overtakes', async () => {
  await portal.restart({ environment: { SMS_PER_SECOND_TOTAL: '0.01' } });
  const people = [91, 92, 93].map(mobile);
  const [account, other] = [await community(...people), await community(...people)];
  await queue(account, sms('Long'));
  await expectNext('91 Long');
  await queue(other, sms('Other'));
  await afterJump('91 Other');
  await afterJump('92 Long');

  await queue(account, { ...FIRE, GroupIds: [], ProfileIds: [account.ids[0]] });
  await expectNext('call 91');
  await afterJump('91 Fire');
  await afterJump('92 Other');
  await afterJump('93 Long');
  await afterJump('93 Other');
});
