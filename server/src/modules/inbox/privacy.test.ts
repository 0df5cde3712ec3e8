import { NO_PROFILE_TO_TEXT, NUMBER_HAS_STOPPED, TEXTS_NOT_ENABLED } from '@hearthline/shared-api/inbox';
import type { AccountTx } from '../../core/database/database';
import { samplePicture } from '../../demo/sample-picture';
import { addRelatives, eventually, portalForTests, type TestAccount, type TestUser } from '../../testing';
import { checkAgain } from '../delivery';
import { recordStop } from '../people';
import { keepPrivate } from '../conversations';

const portal = portalForTests();
const INBOX = '/api/v2/Inbox';
const [PATIENT, SHARED, RESIDENT] = ['6175550171', '6175550172', '6175550173'];
let account: TestAccount;
let desk: TestUser;
let nurse: TestUser;

const inAccount = <Result>(work: (tx: AccountTx) => Promise<Result>) =>
  portal.context.database.asAccount(account.id, work);
const receive = (from: string, body: string, { to = account.line, media = [] } = {}) =>
  portal.sandbox.sendText({ from: `+1${from}`, to: `+1${to}`, body, media });
const conversations = async (user: TestUser, query = '') =>
  (await user.get(`${INBOX}/smsConversations${query}`)).body.SmsConversations;
const text = (user: TestUser, RecipientNumber: string, SentFrom = account.line) =>
  user.post(`${INBOX}/Message/Send`, { SentFrom, RecipientNumber, Content: 'A nurse will call' });

// Within calling hours, whatever the day.
beforeAll(() => portal.clock.jumpTo(`${new Date().getUTCFullYear() + 1}-06-10T16:00:00Z`));
beforeEach(async () => {
  account = await portal.addAccount();
  const permissions = ['Inbox:Read', 'Inbox:Create', 'Inbox:Update'];
  desk = await portal.addUser(account.id, { permissions });
  nurse = await portal.addUser(account.id, { permissions, roles: ['DischargedPatients'] });
  await account.admin.post('/api/v2/DischargedPatient', [
    {
      DischargeDate: portal.clock.now().toISOString().slice(0, 10),
      CommunicationType: 'SMS',
      Profile: { CustomerProfileID: 'pat', FirstName: 'Pat', LastName: 'Quill', MobilePhone: PATIENT },
      ContactProfile: { FirstName: 'Kin', LastName: 'Quill', MobilePhone: SHARED },
    },
  ]);
});

test("a patient's thread is nowhere for the front desk, and everywhere for a nurse", async () => {
  const [, resident] = await addRelatives(
    account.admin,
    { FirstName: 'Ann', MobilePhone: SHARED },
    { FirstName: 'Ray', MobilePhone: RESIDENT },
  );
  await inAccount((tx) => keepPrivate(tx, RESIDENT));
  const stream = await fetch(`${portal.url}${INBOX}/Events`, {
    headers: { authorization: `Bearer ${desk.token}` },
  });
  let heard = '';
  void (async () => {
    for await (const part of stream.body) heard += Buffer.from(part).toString();
  })();
  await eventually(() => expect(heard).toContain('ready'));
  await receive(PATIENT, 'My wound', { media: [{ contentType: 'image/png', data: samplePicture() }] });
  await receive(RESIDENT, 'My wound');
  await receive(SHARED, 'Hello');
  const [shared, ray, pat] = await eventually(async () => {
    const all = await conversations(nurse);
    expect(all[2].LastRecievedMessage.Pictures).toMatchObject([{ Status: 'Stored' }]);
    return all;
  });

  await eventually(() => expect(heard).toContain('change'));
  expect(new Set(heard.match(/\[.*]/g))).toEqual(new Set([`[${shared.ConversationId}]`]));
  expect(shared.Profiles).toMatchObject([{ FirstName: 'Ann' }, { FirstName: 'Kin' }]);
  expect(await conversations(desk)).toMatchObject([
    { ProfileNumber: SHARED, Profiles: [{ FirstName: 'Ann' }] },
  ]);

  const { MessageId, Pictures } = pat.LastRecievedMessage;
  const seenBy = async (user: TestUser) => ({
    found: [
      (await conversations(user, '?searchValue=Quill')).length,
      (await conversations(user, '?searchValue=wound')).length,
    ],
    unread: [
      (await user.get(`${INBOX}/UnreadConversationCount`)).body,
      (await user.get('/api/v2/user/accounts')).body[0].UnreadConversationCount,
    ],
    onProfile: (await user.get(`${INBOX}/Profiles/${resident}/Messages`)).body.Messages.length,
    refusals: [
      await user.get(`${INBOX}/SMSConversations/${ray.ConversationId}`),
      await user.get(`${INBOX}/SMSConversations/${pat.ConversationId}/Messages`),
      await user.get(`${INBOX}/Profiles/pat/Messages`),
      await user.get(`${INBOX}/Pictures/${Pictures[0].PictureId}`),
      await user.put(`${INBOX}/${pat.ConversationId}/isRead`, { isRead: true }),
      await user.put(`${INBOX}/${pat.ConversationId}/${MessageId}/IsHidden`, { IsHidden: true }),
      await text(user, RESIDENT),
    ].flatMap(({ status }) => (status < 300 ? [] : status)),
  });
  expect(await seenBy(desk)).toEqual({
    found: [0, 0],
    unread: [1, 1],
    onProfile: 0,
    refusals: [404, 404, 404, 404, 404, 404, 403],
  });
  expect(await seenBy(nurse)).toEqual({ found: [2, 2], unread: [3, 3], onProfile: 1, refusals: [] });
  expect((await text(desk, PATIENT)).body.Message).toBe(NO_PROFILE_TO_TEXT);
});

test('a number becomes private when only people off the roster have it', async () => {
  const [ann] = await addRelatives(account.admin, { MobilePhone: SHARED });
  await receive(SHARED, 'Hello');
  await eventually(async () => expect(await conversations(desk)).toHaveLength(1));
  await account.admin.post('/api/v2/Profiles/batchdelete', [ann]);
  expect([(await conversations(desk)).length, (await conversations(nurse)).length]).toEqual([0, 1]);
});

test("a nurse answers whom follow-up has texted, on the thread's own line, until they send STOP", async () => {
  expect((await text(nurse, PATIENT)).body.Message).toBe(TEXTS_NOT_ENABLED);
  const facility = '8025550199';
  const texts = (purpose: string) =>
    inAccount((tx) => tx.selectFrom('delivery').selectAll().where('purpose', '=', purpose).execute());
  await inAccount(async (tx) => {
    await tx.insertInto('phone_line').values({ number: facility, purpose: 'followup' }).execute();
    const first = tx.selectFrom('survey_call').select('id').orderBy('send_at').limit(1);
    await tx
      .updateTable('survey_call')
      .set({ send_at: tx.now, next_at: tx.now })
      .where('id', '=', first)
      .execute();
  });
  await eventually(async () => expect(await texts('FollowUp')).toMatchObject([{ status: 'Delivered' }]));
  await receive(PATIENT, 'It hurts', { to: facility });
  await eventually(async () =>
    expect(await conversations(nurse)).toMatchObject([
      { AccountNumber: facility, Profiles: [{ SmsEnabled: true }] },
    ]),
  );

  expect((await text(nurse, PATIENT, '8025550198')).status).toBe(400);
  expect((await text(nurse, PATIENT, facility)).status).toBe(200);
  await eventually(async () =>
    expect(await texts('Inbox')).toMatchObject([
      { status: 'Delivered', sender: facility, destination: PATIENT },
    ]),
  );

  await inAccount((tx) => recordStop(tx, PATIENT, 'Text'));
  expect((await text(nurse, PATIENT, facility)).body.Message).toBe(NUMBER_HAS_STOPPED);
  // One that was still waiting when the STOP came.
  const waiting = await texts('Inbox');
  expect(await inAccount((tx) => checkAgain(tx, waiting))).toEqual([]);
});
