import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { SMTPServer } from 'smtp-server';
import type { SmtpConfig } from '../core/config';
import { eventually } from '../testing/eventually';
import { createMailer, type Mail } from './smtp';
import { encodeFile } from './smtp-parts';

const [to, from, returnPath] = ['ann@example.org', 'office@maple.example', 'bounces@maple.example'];
const MAIL: Mail = { id: randomUUID(), to, from, replyTo: from, display: '', subject: 'Hi', html: 'Hi' };
const bounces = { imapUrl: 'imap://127.0.0.1', address: returnPath };
const REMOTE = { isLocal: () => false };

const closers: (() => unknown)[] = [];
afterEach(() => closers.splice(0).forEach((close) => close()));

type Step = 'greeting' | 'EHLO' | 'STARTTLS' | 'AUTH' | 'MAIL' | 'RCPT' | 'DATA' | 'end';
type Script = Partial<Record<Step, string | ((socket: Socket) => unknown)>>;
const hangUp = (socket: Socket) => socket.destroy();
const stall = () => undefined;

/** A mail server without TLS that accepts everything, but for the steps in the script. */
async function startServer(script: Script = {}) {
  const heard: string[] = [];
  const answers: Record<string, Script[Step]> = {
    greeting: '220 Ready',
    EHLO: '250-Hello\r\n250 AUTH PLAIN',
    STARTTLS: '502 5.5.1 Error: command not implemented',
    AUTH: '235 Welcome',
    DATA: '354 Go on',
    ...script,
  };
  const server = createServer((socket) => {
    let isInData = false;
    const answer = (step: string) => {
      const reply = answers[step] ?? '250 OK';
      isInData = String(reply).startsWith('354');
      return typeof reply === 'string' ? socket.write(`${reply}\r\n`) : reply(socket);
    };
    closers.push(() => socket.destroy());
    createInterface(socket)
      .on('error', () => socket.destroy())
      .on('line', (line) => {
        heard.push(line);
        if (!isInData || line === '.') answer(isInData ? 'end' : line.split(' ')[0]);
      });
    answer('greeting');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  closers.push(() => server.close());
  return { host: `127.0.0.1:${(server.address() as AddressInfo).port}`, heard };
}

/** A mail server that offers STARTTLS with a certificate that nobody trusts. */
async function startTlsServer() {
  // smtp-server warns of its built-in certificate.
  jest.spyOn(console, 'error').mockImplementationOnce(() => undefined);
  const logins: { password?: string; isEncrypted: boolean }[] = [];
  const smtp = new SMTPServer({
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth({ username, password }, { secure }, done) {
      logins.push({ password, isEncrypted: secure });
      done(null, { user: username });
    },
    onData: (stream, _session, done) => void stream.resume().on('end', done),
  }).on('error', () => undefined);
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  closers.push(() => smtp.close());
  return { host: `127.0.0.1:${(smtp.server.address() as AddressInfo).port}`, logins };
}

function mailerOf(url: string, options?: Parameters<typeof createMailer>[2], config?: Partial<SmtpConfig>) {
  const mailer = createMailer({ url, isSandbox: true, ...config }, 1, options);
  closers.push(mailer.close);
  return mailer;
}

async function sendWith(script: Script, config?: Partial<SmtpConfig>) {
  const { host } = await startServer(script);
  return mailerOf(`smtp://office:secret@${host}`, {}, config).send(MAIL);
}

describe('a refusal', () => {
  test.each<[Step, string, string]>([
    [
      'RCPT',
      '550 5.1.1 <ann@privaterelay.example.org>: Recipient address rejected: User unknown',
      'destination',
    ],
    [
      'RCPT',
      `550 5.1.1 <${to}>: Recipient address rejected: User unknown in relay recipient table`,
      'destination',
    ],
    ['RCPT', '550-5.1.1 Dieses Postfach\r\n550 5.1.1 gibt es nicht', 'destination'],
    ['RCPT', '550 5.1.10 RESOLVER.ADR.RecipientNotFound', 'destination'],
    ['RCPT', '550 5.2.1 This account is disabled', 'destination'],
    ['RCPT', '552 5.2.2 Over quota', 'unreachable'],
    ['RCPT', '550 5.4.1 Recipient address rejected: Access denied', 'unreachable'],
    ['RCPT', `554 5.7.1 <${to}>: Recipient address rejected: Access denied`, 'unknown'],
    ['RCPT', '550 No such user', 'unknown'],
    ['RCPT', '550 5.1.1.9 is listed', 'unknown'],
    ['MAIL', '552 5.3.4 Message size exceeds fixed limit', 'message'],
    ['end', '552 Too much mail data', 'message'],
    ['end', '552 5.7.0 Blocked for its attachment', 'message'],
    ['end', '550 5.7.1 Message content rejected', 'message'],
    ['end', '554 5.6.0 Malformed', 'message'],
    ['end', '554 5.3.0 Something new', 'unknown'],
  ])('at %s with "%s" fails that mail alone, as %s', async (step, reply, fault) => {
    expect(await sendWith({ [step]: reply })).toMatchObject({ report: { status: 'Failed', fault } });
  });

  test.each<[Step, string, string | undefined]>([
    ['greeting', '554 No service for you', 'account'],
    ['AUTH', '535 5.7.139 Authentication unsuccessful', 'account'],
    ['AUTH', '504 5.7.4 Unrecognized authentication type', 'account'],
    ['MAIL', '530 5.7.0 Must issue a STARTTLS command first', 'account'],
    ['MAIL', '554 5.7.1 <unknown[192.0.2.1]>: Client host rejected: Access denied', 'account'],
    ['RCPT', '554 5.7.1 Client host rejected', 'account'],
    ['RCPT', '554 5.7.1 Service unavailable; Client host [192.0.2.1] blocked using a.example', 'account'],
    ['RCPT', `554 5.7.1 <${to}>: Relay access denied`, 'account'],
    ['RCPT', `454 4.7.1 <${to}>: Relay access denied`, 'account'],
    ['RCPT', '550 relay not permitted', 'account'],
    ['RCPT', '550 5.7.1 Authentication required', 'account'],
    ['DATA', '550 5.4.5 Daily user sending limit exceeded', 'account'],
    ['end', '554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException', 'account'],
    ['end', '554 5.2.2 mailbox full; STOREDRV.Submission.Exception:QuotaExceededException', 'account'],
    ['MAIL', '553 Not yours', 'sender'],
    ['MAIL', '550 5.1.1 No such user', 'sender'],
    ['RCPT', '550 Sender verify failed', 'sender'],
    ['RCPT', `550 5.1.0 <${from}>: Sender address rejected: User unknown in relay recipient table`, 'sender'],
    ['RCPT', `450 4.1.8 <${from}>: Sender address rejected: Domain not found`, 'sender'],
    ['RCPT', `550 5.1.1 <${from}>: Absender unbekannt`, 'sender'],
    ['end', '554 5.2.252 SendAsDenied', 'sender'],
    ['end', '554 5.2.0 STOREDRV.Submission.Exception:SendAsDeniedException', 'sender'],
    ['end', '550 5.7.60 SMTP; Client does not have permissions to send as this sender', 'sender'],
    ['greeting', '421 4.3.2 Too many connections', undefined],
    ['AUTH', '454 4.7.0 Temporary authentication failure', undefined],
    ['RCPT', '450 4.1.1 Try later', undefined],
    ['end', '451 4.3.0 Queue file write error', undefined],
    ['end', '421 4.4.2 Too fast', undefined],
  ])('at %s with "%s" keeps the mail, with the fault %s', async (step, reply, fault) => {
    expect(await sendWith({ [step]: reply })).toEqual({
      kind: 'not-taken',
      error: expect.stringContaining(reply),
      fault,
    });
  });

  test('is read rightly from a server that takes several commands at once', async () => {
    const script = {
      EHLO: '250-Hello\r\n250 PIPELINING',
      MAIL: '553 5.7.1 Not yours',
      RCPT: '503 5.5.1 Need MAIL',
      DATA: '503 5.5.1 Need RCPT',
    };
    expect(await sendWith(script)).toMatchObject({ kind: 'not-taken', fault: 'sender' });
  });

  test('that is not known has its code, by which a run of them is noticed', async () => {
    expect(await sendWith({ RCPT: '554 5.7.1 No' })).toMatchObject({ report: { code: 571 } });
    expect(await sendWith({ RCPT: '551 No' })).toMatchObject({ report: { code: 551 } });
  });
});

describe('where bounces are read', () => {
  test('their mailbox is the envelope’s sender, and the From stays', async () => {
    const { host, heard } = await startServer();
    await mailerOf(`smtp://${host}`, {}, { bounces }).send(MAIL);
    expect(heard).toEqual(
      expect.arrayContaining([`MAIL FROM:<${returnPath}>`, `RCPT TO:<${to}>`, `From: ${from}`]),
    );
  });

  test.each<[Step, string, string]>([
    ['MAIL', '553 Not yours', 'account'],
    ['RCPT', '550 Sender verify failed', 'account'],
    ['end', `554 5.2.252 SendAsDenied; it@maple.example not allowed to send as ${returnPath};`, 'account'],
    ['end', `554 5.2.252 SendAsDenied; ${returnPath} not allowed to send as ${from};`, 'sender'],
  ])('a refusal at %s with "%s" is the fault of the %s', async (step, reply, fault) => {
    expect(await sendWith({ [step]: reply }, { bounces })).toMatchObject({ kind: 'not-taken', fault });
  });
});

describe('a broken connection', () => {
  const TRY_AGAIN = { kind: 'not-taken', error: expect.any(String) };

  test.each<Step>(['greeting', 'EHLO', 'AUTH', 'MAIL', 'RCPT', 'DATA'])(
    'at %s took no mail',
    async (step) => {
      expect(await sendWith({ [step]: hangUp })).toEqual(TRY_AGAIN);
    },
  );

  test.each<Step>(['greeting', 'RCPT', 'DATA'])(
    'that stalls at %s is given up, and took no mail',
    async (step) => {
      const { host } = await startServer({ [step]: stall });
      expect(await mailerOf(`smtp://${host}`, { timeoutMs: 300 }).send(MAIL)).toEqual({
        kind: 'not-taken',
        error: 'The mail server did not answer in time.',
      });
    },
  );

  test('in the middle of the data took no mail', async () => {
    const { host } = await startServer({
      DATA: (socket) => socket.prependOnceListener('data', () => socket.destroy()).write('354 Go on\r\n'),
    });
    const attachments = [{ name: 'photos.zip', content: await encodeFile([Buffer.alloc(20_000_000)]) }];
    expect(await mailerOf(`smtp://${host}`).send({ ...MAIL, attachments })).toEqual(TRY_AGAIN);
  });

  test.each([hangUp, 'What?'])('after the data leaves the mail in doubt, and sends it once', async (end) => {
    const { host, heard } = await startServer({ end });
    expect(await mailerOf(`smtp://${host}`).send(MAIL)).toMatchObject({ kind: 'in-doubt' });
    expect(heard.filter((line) => line === '.')).toHaveLength(1);
  });
});

test('the answer to the data may take longer than any other', async () => {
  const waiting: Socket[] = [];
  const slow = await startServer({ end: (socket) => waiting.push(socket) });
  const sending = mailerOf(`smtp://${slow.host}`, { timeoutMs: 2000 }).send(MAIL);
  const stalled = await startServer({ RCPT: stall });
  await mailerOf(`smtp://${stalled.host}`, { timeoutMs: 2000 }).send(MAIL);
  waiting[0].write('250 OK\r\n');
  expect(await sending).toMatchObject({ report: { status: 'Sent' } });
});

test('closing ends the wait for that answer', async () => {
  const { host, heard } = await startServer({ end: stall });
  const mailer = mailerOf(`smtp://${host}`);
  const sending = mailer.send(MAIL);
  await eventually(() => expect(heard).toContain('.'));
  mailer.close();
  expect(await sending).toMatchObject({ kind: 'in-doubt' });
});

describe('off loopback', () => {
  const ours = (words: string) => ({
    kind: 'not-taken',
    fault: 'account',
    error: expect.stringContaining(words),
  });

  test.each(['', '?requireTLS=false&ignoreTLS=true'])('no password goes in the clear (%s)', async (query) => {
    const { host, heard } = await startServer();
    const mailer = mailerOf(`smtp://office:secret@${host}${query}`, REMOTE);
    expect(await mailer.send(MAIL)).toEqual(ours('offers no encryption'));
    await expect(mailer.verify()).rejects.toThrow('offers no encryption');
    expect(heard.filter((line) => !/^(EHLO|STARTTLS)/.test(line))).toEqual([]);
  });

  test('a relay that needs no password needs no TLS', async () => {
    const { host } = await startServer();
    expect(await mailerOf(`smtp://${host}`, REMOTE).send(MAIL)).toMatchObject({ report: { status: 'Sent' } });
  });

  test('the certificate must be trusted, which on loopback it need not be', async () => {
    const { host, logins } = await startTlsServer();
    const url = `smtp://office:p%40ss@${host}`;
    expect(await mailerOf(url, REMOTE).send(MAIL)).toEqual(ours('certificate is not trusted'));
    expect(logins).toEqual([]);
    expect(await mailerOf(url).send(MAIL)).toMatchObject({ report: { status: 'Sent' } });
    expect(logins).toEqual([{ password: 'p@ss', isEncrypted: true }]);
  });

  test('smtps to a STARTTLS port is named', async () => {
    const { host } = await startServer();
    expect(await mailerOf(`smtps://${host}`, REMOTE).send(MAIL)).toEqual(ours('smtp:// for a STARTTLS port'));
  });
});

test('a check of a server that stalls ends', async () => {
  const { host } = await startServer({ EHLO: stall });
  await expect(mailerOf(`smtp://${host}`, { timeoutMs: 300 }).verify()).rejects.toThrow(
    'did not answer in time',
  );
});
