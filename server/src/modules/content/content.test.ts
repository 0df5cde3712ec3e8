import { HOW_TO_STOP } from '@hearthline/shared-api';
import { randomUUID } from 'node:crypto';
import { MINUTE } from '../../core/clock';
import {
  addRelatives,
  broadcast,
  eventually,
  mail,
  portalForTests,
  postWebhook,
  TEST_PASSWORD,
  type TestAccount,
  watchOutsideWorld,
} from '../../testing';
import { startLanguageModel } from '../../testing/language-model';

const portal = portalForTests();
const outside = watchOutsideWorld(portal);
let account: TestAccount;
let model;
beforeEach(async () => (account = await portal.addAccount({ name: 'Oak & Elm', features: ['translation'] })));
afterAll(() => model?.stop());

const preview = async (fields) => (await account.admin.post('/api/v2/content/preview', fields)).body;

test('with no model there is no smart content, and everyone gets the source language', async () => {
  expect((await account.admin.get('/api/v2/smartcontent')).body).toEqual({
    IsAvailable: false,
    Translates: false,
  });
  expect(
    (await account.admin.post('/api/v2/smartcontent/sms/stream', { name: 'Storm' })).body.Message,
  ).toContain('LLM_URL');
  const ProfileIds = await addRelatives(account.admin, { Language: 'Spanish', MobilePhone: '6175550140' });
  const { body } = await account.admin.post('/api/v2/event/validate', {
    ProfileIds,
    SMSContent: { Content: 'Hi' },
  });
  expect(body).toMatchObject({ OtherLanguages: 1, Translates: false });
});

test('a preview is merged for its recipient, escaped once, and holds no script', async () => {
  const [ProfileId] = await addRelatives(account.admin, { LastName: "O'Dell" });
  const words = '$$LastName$$ at $$CommunityName$$';
  expect(
    await preview({
      ProfileId,
      Sms: `${words} $$Pet$$`,
      Subject: words,
      Html: `<p onclick="x()">${words}</p><script>x()</script>`,
    }),
  ).toMatchObject({
    Sms: `O'Dell at Oak & Elm \n${HOW_TO_STOP}`,
    Subject: "O'Dell at Oak & Elm",
    Html: '<p>O&#39;Dell at Oak &amp; Elm</p>',
    UnknownFields: ['Pet'],
  });
  const writer = await portal.addUser(account.id, { permissions: ['Templates:Read'] });
  expect((await writer.post('/api/v2/content/preview', { ProfileId })).status).toBe(403);
});

test('a preview has the date on which the message will go', async () => {
  expect((await preview({ Sms: 'Tea on $$Date$$', Date: '2041-03-09' })).Sms).toContain('Tea on 3/9/2041');
});

test("a test goes to the caller's own address and phone, and never to a relative's", async () => {
  await addRelatives(account.admin, { MobilePhone: '6175550141' });
  const send = (PhoneNumber) =>
    account.admin.post('/api/v2/content/test', {
      PhoneNumber,
      SMSContent: { Content: 'Hi $$FirstName$$' },
      EmailContent: mail('Hi'),
    });
  expect((await send('6175550141')).body.Message).toContain('belongs to a resident or a relative');
  expect((await send('6175550142')).body.SentTo).toEqual(['(617) 555-0142', account.admin.userName]);
  await outside.text('6175550142', `Oak & Elm: Test: Hi Test\n${HOW_TO_STOP}`);
  await outside.mail(account.admin.userName, 'Test: News');
});

test('a test is a send, which writing alone does not permit', async () => {
  const writer = await portal.addUser(account.id, { permissions: ['Templates:Create', 'Library:Create'] });
  const body = { PhoneNumber: '6175550142', SMSContent: { Content: 'Hi' } };
  expect((await writer.post('/api/v2/content/test', body)).status).toBe(403);
});

describe('the recording studio', () => {
  let number: string;
  beforeEach(async () => {
    number = account.line.replace(/^\d{3}/, '909');
    await portal.context.database.acrossAccounts((tx) =>
      tx.insertInto('phone_line').values({ number, account_id: account.id, purpose: 'studio' }).execute(),
    );
  });
  const start = async () => (await account.admin.post('/api/v2/recordingstudio/session')).body;
  const key = async (Digits, From = '+16175550150') =>
    String(
      (
        await postWebhook(portal, '/hooks/twilio/voice?step=pin', {
          CallSid: randomUUID(),
          From,
          To: `+1${number}`,
          Digits,
        })
      ).body,
    );

  test('takes a pin only on its own line, and only until it expires', async () => {
    const { Pin } = await start();
    const other = await portal.addAccount();
    expect((await other.admin.get(`/api/v2/recordingstudio/session/${Pin}`)).status).toBe(404);
    expect(await key(Pin)).toContain('<Record');
    portal.clock.jump(16 * MINUTE);
    expect(await key(Pin)).toContain('wrong or has expired');
  });

  test('shuts out a caller who guesses, and nobody else', async () => {
    const { Pin } = await start();
    for (let guess = 0; guess < 5; guess++) await key(`00000${guess}`);
    expect(await key(Pin)).toContain('too many wrong pins');
    expect(await key(Pin, '+16175550151')).toContain('<Record');
  });
});

describe('with a language model', () => {
  beforeAll(async () => {
    model = await startLanguageModel();
    await portal.restart({ environment: model.environment });
  });

  async function stream(signal?: AbortSignal) {
    const { body } = await portal.visitor.post('/api/auth/token', {
      userName: account.admin.userName,
      password: TEST_PASSWORD,
    });
    return fetch(`${portal.url}/api/v2/smartcontent/SMS/stream`, {
      method: 'POST',
      headers: { authorization: `Bearer ${body.Access_Token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ name: 'Storm', description: 'Tonight' }),
      signal,
    });
  }
  const FAILED = { ErrorMessage: 'Unable to retrieve smart content. Please try again later.' };

  test.each([
    [{ parts: ['A ', 'storm'] }, { Done: true }],
    [{ parts: [], status: 500 }, FAILED],
    [{ parts: [] }, FAILED],
    [{ parts: ['A '], end: 'hang up' }, FAILED],
    [{ parts: ['A '], end: 'unfinished' }, FAILED],
    [{ parts: ['A '], end: 'error' }, FAILED],
  ])('smart content from %j ends with %j', async (answer, last) => {
    model.answer = () => answer;
    const lines = (await (await stream()).text())
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.pop()).toEqual(last);
    if (last !== FAILED) expect(lines).toEqual([{ Delta: 'A ' }, { Delta: 'storm' }]);
  });

  test('stopping smart content stops the model', async () => {
    model.answer = () => ({ parts: ['A '], end: 'never' });
    const stop = new AbortController();
    await (await stream(stop.signal)).body.getReader().read();
    stop.abort();
    await eventually(() => expect(model.requests.at(-1).isClosed).toBe(true));
  });

  test('each recipient gets their language as the preview showed it, or the source where the model fails', async () => {
    const [ProfileId] = await addRelatives(
      account.admin,
      ...['Spanish', 'Polish', 'Korean', 'English'].map((Language, at) => ({
        Language,
        FirstName: `P${at}`,
        MobilePhone: `617555016${at}`,
      })),
    );
    model.answer = () => ({ parts: ['Hola $$FirstName$$'] });
    expect(await preview({ ProfileId, Sms: 'Hi $$FirstName$$', Translate: true })).toMatchObject({
      Sms: `Oak & Elm: Hola P0\n${HOW_TO_STOP}`,
      Language: 'Spanish',
    });

    model.answer = (instructions) =>
      instructions.includes('Polish') ? { parts: ['Cześć $$Imię$$'] } : { parts: [], end: 'never' };
    const send = await broadcast(account.admin, {
      SMSContent: { Content: 'Hi $$FirstName$$' },
      IsEmergency: true,
    });
    for (const [at, greeting] of ['Hola', 'Hi', 'Hi', 'Hi'].entries())
      await outside.text(`617555016${at}`, `Oak & Elm: ${greeting} P${at}\n${HOW_TO_STOP}`);
    const calls = await Promise.all([0, 1, 2, 3].map((at) => outside.call(`617555016${at}`)));
    await outside.settled();
    expect(calls.map(({ twiml }) => /language="([\w-]+)"[^>]*>H(?:ola|i) P/.exec(twiml)[1])).toEqual([
      'es-US',
      'en-US',
      'en-US',
      'en-US',
    ]);
    expect((await send.results('sms')).map(({ Translation }) => Translation)).toEqual([
      { Language: 'Spanish', Text: `Oak & Elm: Hola P0\n${HOW_TO_STOP}`, SourceText: 'Hi P0' },
      null,
      null,
      null,
    ]);
  });
});
