import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createTcpServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { DAY, MINUTE } from '../../../core/clock';
import { TWILIO_CONNECTIONS } from '../../../providers/twilio';
import {
  addRelatives,
  broadcast,
  eventually,
  mail,
  TestPortal,
  type TestAccount,
  unsigned,
} from '../../../testing';

/** A carrier with no callbacks, which misbehaves for each number as `script` says, once for each entry. */
const script = new Map<string, string[]>();
const taken: Record<string, string>[] = [];
const attempts: { to: string; at: number }[] = [];
const unanswered: (() => void)[] = [];
const carrier = createServer(async (request, response) => {
  const answer = (status: number, body: unknown) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  if (request.method === 'GET') {
    const to = new URL(request.url!, 'http://127.0.0.1').searchParams.get('To')!;
    if (script.get(to)?.[0] === 'cannot list') return answer(500, {});
    return answer(200, { messages: taken.filter((message) => message.to === to), next_page_uri: null });
  }
  const fields = new URLSearchParams(await text(request));
  const to = fields.get('To')!;
  const step = script.get(to)?.shift();
  attempts.push({ to, at: portal.clock.now().getTime() });
  if (step === 'too many') return answer(429, { code: 20429 });
  if (step === 'lose the request') return response.destroy();
  const message = {
    sid: `SM${taken.length}`,
    to,
    body: fields.get('Body')!,
    status: 'sent',
    date_created: portal.clock.now().toUTCString(),
  };
  taken.push(message);
  if (step === 'keep waiting') return unanswered.push(() => answer(201, message));
  return step === 'lose the answer' ? response.destroy() : answer(201, message);
});

/** A mail server that hangs up once it has a whole mail, without saying so. */
let mailsTaken = 0;
const mailServer = createTcpServer((socket) => {
  let isInData = false;
  socket.write('220 ready\r\n');
  socket.on('data', (chunk) => {
    if (isInData) {
      if (!String(chunk).endsWith('.\r\n')) return;
      mailsTaken += 1;
      return void socket.destroy();
    }
    isInData = String(chunk).startsWith('DATA');
    socket.write(isInData ? '354 go on\r\n' : '250 ok\r\n');
  });
});

let portal: TestPortal;
let account: TestAccount;
beforeAll(async () => {
  await Promise.all([carrier, mailServer].map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  const environment = {
    TWILIO_API_URL: `http://127.0.0.1:${carrier.address().port}`,
    SMTP_URL: `smtp://127.0.0.1:${mailServer.address().port}`,
    SMS_PER_SECOND: '100',
  };
  portal = new TestPortal({ environment });
  await portal.start();
});
afterAll(async () => {
  await portal.stop();
  carrier.close();
  mailServer.close();
});
beforeEach(async () => (account = await portal.addAccount()));

const timesTaken = (to: string) => taken.filter((message) => message.to === to).length;
const timesTried = (to: string) => attempts.filter((attempt) => attempt.to === to).length;

test('a text in doubt is settled from the carrier’s records, and nobody gets it twice', async () => {
  const numbers = ['+16175550171', '+16175550172', '+16175550173', '+16175550174'];
  await addRelatives(account.admin, ...numbers.map((MobilePhone) => ({ MobilePhone })));
  // The same words went to the same numbers just before, and must not be mistaken for the ones in doubt.
  await (await broadcast(account.admin, { SMSContent: { Content: 'Hello' } })).finished();

  const steps = [['lose the answer'], ['lose the request'], ['lose the answer', 'cannot list'], ['too many']];
  numbers.forEach((number, index) => script.set(number, steps[index]));
  const send = await broadcast(account.admin, { SMSContent: { Content: 'Hello' } });
  await eventually(() => expect(numbers.map(timesTried)).toEqual([2, 2, 2, 3]));
  await eventually(async () =>
    expect((await send.results('sms')).map(({ Status }) => Status)).toEqual([
      'Sending',
      'Sending',
      'Sending',
      'Sent',
    ]),
  );

  await portal.restart({}, () => portal.clock.jump(2 * MINUTE));
  await send.finished();
  expect(await send.results('sms')).toMatchObject([
    { Status: 'Sent', IsSandbox: false },
    { Status: 'Sent' },
    { Status: 'Unknown', Error: expect.stringContaining('being asked again') },
    { Status: 'Sent' },
  ]);
  expect(numbers.map(timesTaken)).toEqual([2, 2, 2, 2]);
});

const whenInDoubt = (to: string, tries: number) => eventually(() => expect(timesTried(to)).toBe(tries));

test('of two texts in doubt to one number, the one that never arrived is sent again', async () => {
  const [same, different] = ['+16175550181', '+16175550182'];
  const [one, ...household] = await addRelatives(
    account.admin,
    { MobilePhone: same },
    { MobilePhone: different, FirstName: 'Ann' },
    { MobilePhone: different, FirstName: 'Bob' },
  );
  for (const number of [same, different]) script.set(number, ['lose the request', 'lose the answer']);
  const send = (ProfileIds: string[], Content: string) =>
    broadcast(account.admin, { GroupIds: [], ProfileIds, SMSContent: { Content } });
  const sends = [
    await send([one], 'Hello'),
    await send([one], 'Hello'),
    await send(household, 'Hi $$FirstName$$'),
  ];
  for (const number of [same, different]) await whenInDoubt(number, 2);

  await portal.restart({}, () => portal.clock.jump(2 * MINUTE));
  for (const { finished } of sends) expect(await finished()).toMatchObject([{ Unknown: 0 }]);
  expect([same, different].map(timesTaken)).toEqual([2, 2]);
});

test('a cancel holds for a text in doubt, though nothing else is waiting', async () => {
  script.set('+16175550183', ['lose the request']);
  await addRelatives(account.admin, { MobilePhone: '6175550183' });
  const { event, results } = await broadcast(account.admin, { SMSContent: { Content: 'Oops' } });
  await whenInDoubt('+16175550183', 1);
  const cancel = await account.admin.post(`/api/v2/event/${event.ID}/instance/${event.StartDate}/cancel`);
  expect(cancel.status).toBe(200);

  await portal.restart({}, () => portal.clock.jump(2 * MINUTE));
  await eventually(async () => expect(await results('sms')).toMatchObject([{ Status: 'Skipped' }]));
  expect(timesTaken('+16175550183')).toBe(0);
});

test('a mail whose connection breaks after its last byte is Unknown, and is not sent again', async () => {
  await addRelatives(account.admin, { Email: 'ann@example.org' });
  const send = await broadcast(account.admin, { EmailContent: mail('Hello') });
  expect(await send.finished()).toMatchObject([{ Unknown: 1, MessagesSent: 0 }]);
  expect(mailsTaken).toBe(1);
});

test('a text that could not leave for a day is skipped as expired', async () => {
  script.set('+16175550175', Array(50).fill('too many'));
  await addRelatives(account.admin, { MobilePhone: '6175550175' });
  const send = await broadcast(account.admin, { SMSContent: { Content: 'Hello' } });
  await eventually(() => expect(timesTried('+16175550175')).toBeGreaterThan(0));

  await portal.restart({}, () => {
    script.clear();
    portal.clock.jump(DAY + MINUTE);
  });
  const admin = await portal.signIn(account.admin.userName);
  await send.finished(admin);
  expect(await send.results('sms', admin)).toMatchObject([
    { Status: 'Skipped', Note: expect.stringContaining('Expired') },
  ]);
  expect(timesTaken('+16175550175')).toBe(0);
});

test('an emergency, and nothing else, leaves while a slow carrier holds every connection', async () => {
  const numbers = Array.from({ length: TWILIO_CONNECTIONS + 2 }, (_, at) => `80255501${10 + at}`);
  for (const number of numbers) script.set(`+1${number}`, ['keep waiting']);
  const [nurse] = await addRelatives(account.admin, ...numbers.map((MobilePhone) => ({ MobilePhone })));
  const timesSaid = (words: string) => taken.filter(({ body }) => unsigned(body ?? '') === words).length;
  const send = await broadcast(account.admin, { SMSContent: { Content: 'Slow' } });
  await eventually(() => expect(timesSaid('Slow')).toBe(TWILIO_CONNECTIONS));

  script.clear();
  const fire = { SMSContent: { Content: 'Fire' }, IsEmergency: true, GroupIds: [], ProfileIds: [nurse] };
  await broadcast(account.admin, fire);
  await eventually(() => expect(timesSaid('Fire')).toBe(1));
  expect(timesSaid('Slow')).toBe(TWILIO_CONNECTIONS);

  for (const answer of unanswered) answer();
  await send.finished();
  expect(timesSaid('Slow')).toBe(numbers.length);
});

test('texts are paced by their segments', async () => {
  // One segment takes 1,000 seconds, so only the jumping clock lets the next text go.
  const environment = { TWILIO_API_URL: portal.context.config.twilio.apiUrl, SMS_PER_SECOND: '0.001' };
  await portal.restart({ environment }, () => portal.clock.jump(MINUTE));
  await addRelatives(account.admin, { MobilePhone: '6175550176' }, { MobilePhone: '6175550177' });
  const send = await broadcast(account.admin, { SMSContent: { Content: `It’s ${'long '.repeat(15)}` } });
  await eventually(async () =>
    expect(await send.results('summary')).toMatchObject([{ MessagesSent: 1, Waiting: 1 }]),
  );

  const { free_at } = await portal.context.database.acrossAccounts((tx) =>
    tx
      .selectFrom('send_pace')
      .select('free_at')
      .where('sender', '!=', '')
      .orderBy('free_at', 'desc')
      .executeTakeFirstOrThrow(),
  );
  expect(Math.round((free_at - attempts.at(-1)!.at) / 1_000_000)).toBe(2);
  portal.clock.jumpTo(new Date(free_at));
  await eventually(() => expect(['+16175550176', '+16175550177'].map(timesTaken)).toEqual([1, 1]));
});
