import { sql } from 'kysely';
import { HOUR } from '../../../core/clock';
import {
  addRelatives,
  broadcast,
  eventually,
  portalForTests,
  sms,
  watchOutsideWorld,
} from '../../../testing';

const portal = portalForTests({ environment: { LOG_LEVEL: 'silent' } });
const outside = watchOutsideWorld(portal);
const run = (statement) => portal.context.database.acrossAccounts((tx) => statement.execute(tx));
const NIGHT = { BlockBeginTime: '22:00', BlockEndTime: '07:00' };

test('a message that cannot be checked or prepared fails and is told of, and those behind it go', async () => {
  portal.clock.jumpTo('2040-01-01T23:00-05:00');
  const account = await portal.addAccount();
  const [unchecked, unscripted] = await addRelatives(
    account.admin,
    ...['6175550140', '6175550141', '6175550142'].map((MobilePhone) => ({ MobilePhone, ...NIGHT })),
  );
  const send = await broadcast(account.admin, { ...sms('Hello'), VoiceContent: { Content: 'Hello' } });
  await eventually(async () => expect(await send.results('voice')).toHaveLength(3));
  await run(
    sql`update delivery set call = '{"responses": 7}' where channel = 'Voice' and profile_id = ${unscripted}`,
  );
  await run(sql`update profile set block_begin = '00:00', block_end = '99:99' where id = ${unchecked}`);

  portal.clock.jump(9 * HOUR);
  for (const number of ['6175550141', '6175550142']) await outside.text(number, 'Hello');
  await outside.call('6175550142');
  await outside.mail(account.admin.userName, 'was set aside');
  const admin = await portal.signIn(account.admin.userName);
  const failed = { Status: 'Failed', Error: expect.stringContaining('tried to prepare') };
  await eventually(async () => {
    expect(await send.results('sms', admin)).toMatchObject([failed, {}, {}]);
    expect(await send.results('voice', admin)).toMatchObject([failed, failed, { Status: 'Answered' }]);
  });
});
