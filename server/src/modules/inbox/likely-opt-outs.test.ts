import type { AccountTx } from '../../core/database/database';
import { addRelatives, eventually } from '../../testing';
import { INBOX, inboxForTests } from '../../testing/inbox-calls';
import { accepted } from '../../testing/planner';
import { ownersOf, readLikelyOptOuts } from '../people';
import { readChanges } from './changes';
import { keepPrivate } from '../conversations';

const { portal, account, receive, conversations, thread, unread, text } = inboxForTests();
const OPT_OUTS = `${INBOX}/LikelyOptOuts`;
const NUMBER = '6175550144';

const inAccount = <Result>(work: (tx: AccountTx) => Promise<Result>) =>
  portal.context.database.asAccount(account.id, work);
const listed = async (user = account.admin) => (await user.get(OPT_OUTS)).body.LikelyOptOuts;
const decide = (id: number, decision: string, user = account.admin) =>
  user.post(`${OPT_OUTS}/${id}/${decision}`);
const audited = async () =>
  (await portal.audit(account.id)).filter(({ action }) => action.startsWith('optOut.'));

async function ask(Body = 'Stop texting me'): Promise<number> {
  await receive({ Body });
  return (await listed())[0].LikelyOptOutId;
}

async function state() {
  const [{ LikelyOptOut, StoppedDateUTC }] = await conversations();
  return [LikelyOptOut && 'held', StoppedDateUTC && 'stopped'].filter(Boolean).join() || 'open';
}

test.each([
  ['Cancel?', 'open'],
  ['STOP 🛑', 'stopped'],
  ['Stop please', 'stopped'],
  ['Stop texting me', 'held'],
  ['wrong number', 'held'],
])('after "%s" the number is %s, and the text is unread', async (Body, expected) => {
  await receive({ Body });
  expect([await state(), await unread()]).toEqual([expected, 1]);
});

test('it belongs to the number within one account, and shows on a profile that is made later', async () => {
  await ask();
  const other = await portal.addAccount();
  const [id] = await addRelatives(account.admin, { MobilePhone: NUMBER }, { MobilePhone: '6175550145' });
  const held = (tx: AccountTx) => readLikelyOptOuts(tx, [NUMBER, '6175550145']);
  expect(await inAccount(held)).toEqual(new Set([NUMBER]));
  expect(await portal.context.database.asAccount(other.id, held)).toEqual(new Set());
  expect((await inAccount((tx) => ownersOf(tx, NUMBER))).map(({ contact }) => contact)).toMatchObject([
    { mayHaveOptedOut: true, hasStopped: false },
  ]);
  expect((await account.admin.get('/api/v2/Profiles?filterReach=OptedOut')).body.Profiles).toMatchObject([
    { CustomerProfileID: id, SmsEnabled: false, Reach: { MayHaveOptedOut: true, StoppedAt: null } },
  ]);
  expect((await text()).status).toBe(200);
});

test('Confirm records a STOP that names who confirmed it, and that START lifts but YES does not', async () => {
  const [id] = await addRelatives(account.admin, { MobilePhone: NUMBER });
  expect((await decide(await ask(), 'Confirm')).status).toBe(204);
  expect([await state(), await listed(), (await text()).status]).toEqual(['stopped', [], 400]);
  expect((await account.admin.get(`/api/v2/Profiles/${id}/consent`)).body[0]).toMatchObject({
    Subject: 'Stop',
    IsAllowed: false,
    Source: 'Confirmed',
    ChangedBy: account.admin.userName,
  });
  expect((await account.admin.get(`/api/v2/Profiles/${id}`)).body.Reach.IsStopFromStaff).toBe(true);
  expect(await audited()).toMatchObject([{ action: 'optOut.confirmed' }]);

  await receive({ Body: 'Yes please' });
  expect(await state()).toBe('stopped');
  await receive({ Body: 'START' });
  expect(await state()).toBe('open');
});

test('Dismiss lifts the hold, tells open inboxes, and a new request holds again', async () => {
  const id = await ask();
  const changesSince = (since?: string) =>
    portal.context.database.acrossAccounts((tx) => readChanges(tx, since));
  const { snapshot } = await changesSince();
  await decide(id, 'Dismiss');
  const [{ ConversationId }] = await conversations();
  expect((await changesSince(snapshot)).changed[account.id]).toEqual([ConversationId]);
  expect([await state(), await unread()]).toEqual(['open', 1]);
  expect(await audited()).toMatchObject([{ action: 'optOut.dismissed' }]);
  await ask();
  expect(await state()).toBe('held');
});

test('of two colleagues who decide at once, one is told that the other was first', async () => {
  const id = await ask();
  const [confirmed, dismissed] = await Promise.all([decide(id, 'Confirm'), decide(id, 'Dismiss')]);
  const [loser, first, result] =
    confirmed.status === 204 ? [dismissed, 'confirmed', 'stopped'] : [confirmed, 'dismissed', 'open'];
  expect(loser).toMatchObject({
    status: 409,
    body: { Message: `Test User has already ${first} this opt-out.` },
  });
  expect([await state(), (await audited()).length]).toEqual([result, 1]);
});

test.each([
  ['STOP', 'stopped', 'replied STOP since'],
  ['Start', 'open', 'replied START since'],
  ['I mean it. Remove me.', 'held', 'asked again since'],
])('after a later "%s" the number is %s, and a late decision is refused', async (Body, expected, why) => {
  const id = await ask();
  await receive({ Body });
  for (const decision of ['Confirm', 'Dismiss'])
    expect(await decide(id, decision)).toMatchObject({
      status: 409,
      body: { Message: expect.stringContaining(why) },
    });
  expect(await state()).toBe(expected);
});

test('a number that has stopped has nothing left to decide, and YES undoes its own STOP', async () => {
  await decide(await ask(), 'Confirm');
  for (const Body of ['STOP', 'Stop texting me']) await receive({ Body });
  expect(await state()).toBe('stopped');
  await receive({ Body: 'YES' });
  expect(await state()).toBe('open');
});

test("a survey's answers are counted, but neither hide a request to stop nor settle it", async () => {
  const ProfileIds = await addRelatives(account.admin, { MobilePhone: NUMBER });
  await accepted(
    account.admin.post('/api/v2/event/type/survey', [
      {
        Name: 'Outings',
        SendNow: true,
        ProfileIds,
        SMSContent: { Content: 'Stay on the outing list?' },
        SurveyResponses: [{ Response: 'Yes' }, { Response: 'Remove me' }],
      },
    ]),
  );
  await eventually(() => expect(portal.sandbox.texts.at(-1)?.body).toContain('outing list'));
  const answers = () => inAccount((tx) => tx.selectFrom('delivery').select('keypress').execute());
  await ask('Remove me');
  expect([await answers(), await unread()]).toEqual([[{ keypress: '2' }], 1]);
  await receive({ Body: 'Yes' });
  expect([await answers(), await state()]).toEqual([[{ keypress: '1' }], 'held']);
});

test('an opt-in that the carrier does not take fails the next text, and the STOP is back', async () => {
  await addRelatives(account.admin, { MobilePhone: NUMBER });
  for (const body of ['STOP', 'Start please 🙏'])
    await portal.sandbox.sendText({ from: `+1${NUMBER}`, to: `+1${account.line}`, body });
  expect((await text()).status).toBe(200);
  const [{ ConversationId }] = await conversations();
  await eventually(async () =>
    expect((await thread(ConversationId))[0]).toMatchObject({
      Status: 'Failed',
      ErrorMessage: expect.stringContaining('replied STOP'),
    }),
  );
  expect(await state()).toBe('stopped');
});

test("deciding needs Inbox:Update, and a patient's needs the right to see patients", async () => {
  const id = await ask();
  const reader = await portal.addUser(account.id, { permissions: ['Inbox:Read', 'Inbox:Create'] });
  const desk = await portal.addUser(account.id, { permissions: ['Inbox:Read', 'Inbox:Update'] });
  expect(await listed(desk)).toHaveLength(1);
  await inAccount((tx) => keepPrivate(tx, NUMBER));
  expect((await desk.get(OPT_OUTS)).body).toMatchObject({ LikelyOptOuts: [], Pagination: { TotalItems: 0 } });
  for (const decision of ['Confirm', 'Dismiss']) {
    expect((await decide(id, decision, reader)).status).toBe(403);
    expect((await decide(id, decision, desk)).status).toBe(404);
  }
  expect(await state()).toBe('held');
});

test('hiding the reply hides its words here too', async () => {
  await ask();
  const [{ ConversationId, LastRecievedMessage }] = await conversations();
  await account.admin.put(`${INBOX}/${ConversationId}/${LastRecievedMessage.MessageId}/IsHidden`, {
    IsHidden: true,
  });
  const hidden = { MessageContent: '', IsHidden: true };
  expect([(await listed())[0], (await conversations())[0].LikelyOptOut]).toMatchObject([hidden, hidden]);
});

test('an account without the inbox can read and settle one', async () => {
  Object.assign(account, await portal.addAccount({ features: [] }));
  const id = await ask();
  expect(await listed()).toMatchObject([{ ProfileNumber: NUMBER, MessageContent: 'Stop texting me' }]);
  await decide(id, 'Dismiss');
  expect(await listed()).toEqual([]);
});
