import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import nodemailer from 'nodemailer';
import twilio from 'twilio';
import { startSandbox } from '.';
import { Journal } from './journal';
import { isLoopbackUrl } from './loopback';

const accountSid = `AC${'0'.repeat(32)}`;
const authToken = 'sandbox-token';
const LINE = '+12025550100';
const ANN = '+16175550142';
const BOB = '+16175550143';

let sandbox, client, mailer, portal, portalUrl, hooks, answerHook, now;

class SandboxRequestClient extends twilio.RequestClient {
  request(options) {
    return super.request({ ...options, uri: options.uri.replace('https://api.twilio.com', sandbox.url) });
  }
}
const connect = (token) => twilio(accountSid, token, { httpClient: new SandboxRequestClient() });
const sendText = (more?) => client.messages.create({ from: LINE, to: ANN, body: 'Hello', ...more });
const placeCall = (more?) =>
  client.calls.create({ from: LINE, to: ANN, statusCallback: `${portalUrl}/status`, ...more });
const sendMail = (more?) =>
  mailer.sendMail({ from: 'Maple <news@maple.example>', to: 'ann@family.example', text: 'Hello', ...more });
const readPage = async (query = '') => (await fetch(`${sandbox.phoneUrl}${query}`)).text();

beforeEach(async () => {
  hooks = [];
  now = new Date('2027-03-01T15:00:00Z');
  answerHook = (response) => response.end();
  portal = createServer(async (request, response) => {
    const params = Object.fromEntries(new URLSearchParams(await readText(request)));
    const signature = request.headers['x-twilio-signature'];
    const signed = twilio.validateRequest(authToken, signature, portalUrl + request.url, params);
    hooks.push({ path: request.url, signed, ...params });
    answerHook(response, request);
  });
  await once(portal.listen(0, '127.0.0.1'), 'listening');
  portalUrl = `http://127.0.0.1:${portal.address().port}`;
  sandbox = await startSandbox({
    port: 0,
    smtpPort: 0,
    accountSid,
    authToken,
    portalUrl: () => portalUrl,
    lines: async () => [
      { name: 'Harbor View', number: '+12025550101' },
      { name: 'Maple Court', number: LINE },
    ],
    now: () => now,
  });
  client = connect(authToken);
  mailer = nodemailer.createTransport(sandbox.smtpUrl);
});

afterEach(async () => {
  await sandbox.stop();
  portal.close().closeAllConnections();
});

describe('texts', () => {
  test('a text is queued, then reported as sent and delivered in signed callbacks', async () => {
    const message = await sendText({
      body: 'Zoë’s tea',
      statusCallback: `${portalUrl}/status?id=7#rc=3&rp=ct`,
    });
    expect(message).toMatchObject({ status: 'queued', numSegments: '1', dateCreated: now, dateSent: null });

    await sandbox.idle();
    expect(hooks).toMatchObject([
      { path: '/status?id=7', signed: true, MessageSid: message.sid, MessageStatus: 'sent' },
      { path: '/status?id=7', signed: true, MessageSid: message.sid, MessageStatus: 'delivered' },
    ]);
    expect(sandbox.texts).toMatchObject([{ to: ANN, from: LINE, body: 'Zoë’s tea', status: 'delivered' }]);
  });

  test.each([
    [21211, { to: '555' }],
    [21212, { from: 'Maple' }],
    [21602, { body: '' }],
    [21617, { body: 'x'.repeat(1601) }],
    [21609, { statusCallback: 'status' }],
  ])('a bad request is refused with %i', async (code, fields) => {
    await expect(sendText(fields)).rejects.toMatchObject({ status: 400, code });
    expect(sandbox.texts).toEqual([]);
  });

  test('a wrong token is refused', async () => {
    await expect(connect('wrong').messages.list()).rejects.toMatchObject({ status: 401, code: 20003 });
  });

  test('a failing number is refused at once or reported later, as its code says', async () => {
    sandbox.failNumber(ANN, 21610);
    sandbox.failNumber(BOB, 30005);
    await expect(sendText()).rejects.toMatchObject({ status: 400, code: 21610 });
    await sendText({ to: BOB, statusCallback: `${portalUrl}/status` });

    await sandbox.idle();
    expect(hooks.at(-1)).toMatchObject({ To: BOB, MessageStatus: 'undelivered', ErrorCode: '30005' });
  });

  test('texts are found by id, number and date, across pages', async () => {
    const first = await sendText({ body: 'first' });
    now = new Date('2027-03-02T15:00:00.500Z');
    await sendText({ body: 'second' });
    await sendText({ body: 'third', to: BOB });
    const bodies = async (filter) => (await client.messages.list(filter)).map(({ body }) => body);

    expect(await bodies({ pageSize: 2 })).toEqual(['third', 'second', 'first']);
    expect(await bodies({ to: ANN, from: LINE, dateSentAfter: now })).toEqual(['second']);
    expect(await bodies({ dateSentBefore: new Date('2027-03-02') })).toEqual(['first']);
    expect(await bodies({ from: BOB })).toEqual([]);
    expect(await client.messages(first.sid).fetch()).toMatchObject({ body: 'first', status: 'delivered' });
    await expect(client.messages(`SM${'0'.repeat(32)}`).fetch()).rejects.toMatchObject({ code: 20404 });
  });

  test('a callback is repeated after a broken connection, but not after an error status', async () => {
    answerHook = (response) => (hooks.length === 1 ? response.destroy() : response.writeHead(500).end());
    await sendText({ statusCallback: `${portalUrl}/status` });

    await sandbox.idle();
    expect(hooks.map((hook) => hook.MessageStatus)).toEqual(['sent', 'sent', 'delivered']);
  });

  test('only four callbacks are open at once', async () => {
    const held = [];
    const fourHeld = new Promise(
      (resolve) => (answerHook = (response) => held.push(response) === 4 && resolve()),
    );
    for (let count = 0; count < 10; count++) await sendText({ statusCallback: `${portalUrl}/status` });
    await fourHeld;
    expect(sandbox.texts.filter(({ status }) => status === 'queued')).toHaveLength(6);

    answerHook = (response) => response.end();
    for (const response of held) response.end();
    await sandbox.idle();
    expect(hooks).toHaveLength(20);
  });

  test('a text’s pictures are served only with the account’s credentials', async () => {
    const media = [{ contentType: 'image/png', data: Buffer.from('a picture') }];
    await sandbox.sendText({ from: ANN, to: LINE, body: '', media });
    expect(hooks).toMatchObject([{ signed: true, NumMedia: '1', MediaContentType0: 'image/png' }]);

    const headers = { Authorization: `Basic ${btoa(`${accountSid}:${authToken}`)}` };
    expect(await (await fetch(hooks[0].MediaUrl0, { headers })).text()).toBe('a picture');
    expect((await fetch(hooks[0].MediaUrl0)).status).toBe(401);
  });

  test('a person’s text reaches the portal signed', async () => {
    answerHook = (response) => response.writeHead(204).end();
    expect(await sandbox.sendText({ from: ANN, to: LINE, body: 'Thanks & bye' })).toEqual({ status: 204 });
    expect(hooks).toMatchObject([
      { path: '/hooks/twilio/sms', signed: true, From: ANN, Body: 'Thanks & bye' },
    ]);
  });
});

describe('calls', () => {
  test('a person answers and hears each Say until the hang-up', async () => {
    const { sid } = await placeCall({
      twiml:
        '<Response><Say>Oak &amp; Elm</Say><Gather><Say>Press 1</Say></Gather><Hangup/><Say>No</Say></Response>',
    });

    await sandbox.idle();
    expect(sandbox.calls).toMatchObject([{ sid, status: 'completed', spoken: ['Oak & Elm', 'Press 1'] }]);
    expect(hooks).toMatchObject([
      { signed: true, CallStatus: 'completed', AnsweredBy: 'human', CallDuration: '2' },
    ]);
    expect(await client.calls.list({ to: ANN, startTimeAfter: now })).toMatchObject([{ sid, duration: '2' }]);
  });

  test('TwiML is fetched from the Url, and the events asked for are reported', async () => {
    answerHook = (response) => response.end('<Response><Say>Lunch is at noon</Say></Response>');
    await placeCall({ url: `${portalUrl}/twiml`, statusCallbackEvent: ['ringing', 'completed'] });

    await sandbox.idle();
    expect(sandbox.calls[0].spoken).toEqual(['Lunch is at noon']);
    expect(hooks).toMatchObject([
      { path: '/status', CallStatus: 'ringing' },
      { path: '/twiml', CallStatus: 'in-progress', signed: true },
      { path: '/status', CallStatus: 'completed' },
    ]);
  });

  test('unescaped TwiML fails the call, and none at all is refused', async () => {
    await expect(placeCall()).rejects.toMatchObject({ code: 21205 });
    await placeCall({ twiml: '<Response><Say>Oak <b> Elm</Say></Response>' });

    await sandbox.idle();
    expect(hooks).toMatchObject([{ CallStatus: 'failed', ErrorCode: '12100' }]);
  });
});

describe('mail', () => {
  test('a mail is kept with its parts and headers', async () => {
    const fields = { replyTo: 'desk@maple.example', subject: 'Zoë’s tea', html: '<p>Hello</p>' };
    await sendMail({ ...fields, headers: { 'X-Delivery': '7' } });
    expect(sandbox.mails).toMatchObject([
      {
        ...fields,
        to: ['ann@family.example'],
        from: 'news@maple.example',
        text: 'Hello',
        headers: { 'x-delivery': '7' },
      },
    ]);
  });

  test('a failing address answers its codes in turn, then accepts', async () => {
    sandbox.failAddress('Ann@family.example', [454, 550]);
    await expect(sendMail()).rejects.toMatchObject({ responseCode: 454 });
    await expect(sendMail()).rejects.toMatchObject({ responseCode: 550 });
    await sendMail();
    expect(sandbox.mails).toHaveLength(1);
  });
});

describe('the phone page', () => {
  const listed = (page) =>
    [...page.split('class="any-number"')[0].matchAll(/<li data-key="([^"]*[+@][^"]*)"/g)].map(([, id]) => id);
  const reply = async (text) => {
    const request = {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(text),
    };
    return (await fetch(`${sandbox.phoneUrl}/texts`, request)).json();
  };

  test('lists recipients newest first, and searches them', async () => {
    await sendText({ to: BOB, body: 'Bingo' });
    await sendMail();
    await sendText();

    expect(listed(await readPage())).toEqual([ANN, 'ann@family.example', BOB]);
    expect(listed(await readPage('?search=(617) 555-0143'))).toEqual([BOB]);
    expect(listed(await readPage('?search=BINGO'))).toEqual([BOB]);
    expect(listed(await readPage('?kind=address'))).toEqual(['ann@family.example']);
  });

  test('opens a number as typed, ready to answer the line that last wrote', async () => {
    await sendText();
    expect(await readPage('?number=617.555.0142')).toMatch(/value="\+12025550100"\s+selected/);
    expect(await readPage('?number=617')).toContain('“617” is not a phone number');
  });

  test('shows markup as text, and a mail only under a policy that runs no script', async () => {
    const markup = '<i>"x"</i>';
    await sendText({ body: markup });
    await sendMail({ subject: markup, html: markup });

    for (const query of [
      `?number=${ANN}`,
      '?address=ann@family.example',
      `?search=${markup}&number=${markup}`,
    ]) {
      const page = await readPage(query);
      expect(page).toContain('&lt;i&gt;&quot;x&quot;&lt;/i&gt;');
      expect(page).not.toContain('<i>');
    }
    const mail = await fetch(`${sandbox.phoneUrl}/mail/${sandbox.mails[0].sequence}`);
    expect(await mail.text()).toContain(markup);
    expect(mail.headers.get('content-security-policy')).toMatch(
      /^sandbox (?!.*allow-scripts).*default-src 'none'/,
    );
  });

  test('says what became of a reply', async () => {
    const text = { from: ANN, to: LINE, body: 'Thank you' };
    expect(await reply(text)).toMatchObject({ accepted: true });
    expect(await reply({ ...text, body: ' ' })).toEqual({
      accepted: false,
      message: 'Write a message first.',
    });
    answerHook = (response) => response.writeHead(403).end();
    expect(await reply(text)).toEqual({
      accepted: false,
      message: 'The portal refused your text (HTTP 403).',
    });
    answerHook = (response) => response.destroy();
    expect(await reply(text)).toEqual({ accepted: false, message: 'The portal could not be reached.' });
  });
});

describe('limits', () => {
  test.each(['port', 'smtpPort'])('a %s in use rejects with the listener’s error', async (setting) => {
    const { port } = portal.address();
    const options = { port: 0, smtpPort: 0, accountSid, authToken, portalUrl, [setting]: port };
    await expect(startSandbox(options)).rejects.toMatchObject({ code: 'EADDRINUSE', port });
  });

  test('a request under another host name is refused', async () => {
    const [response] = await once(get(sandbox.phoneUrl, { headers: { Host: 'portal.example' } }), 'response');
    expect(response.resume().statusCode).toBe(403);
  });

  test.each([
    ['http://127.0.0.1:3000/hooks', true],
    ['https://localhost/hooks', true],
    ['http://[::1]/hooks', true],
    ['http://127.0.0.1.portal.example/', false],
    ['http://localhost@portal.example/', false],
    ['http://192.0.2.1/', false],
    ['ftp://localhost/', false],
  ])('%s is loopback: %s', (url, expected) => {
    expect(isLoopbackUrl(url)).toBe(expected);
  });

  test('the oldest entries are forgotten, by count and by size', () => {
    const journal = new Journal({ entries: 3, characters: 20 });
    for (const entry of [1, 2, 3, 4]) journal.add(entry);
    expect(journal.entries).toEqual([2, 3, 4]);
    journal.add('x'.repeat(17));
    expect(journal.entries).toEqual([4, 'x'.repeat(17)]);
  });
});
