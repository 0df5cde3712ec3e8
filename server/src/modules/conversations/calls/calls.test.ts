import { randomBytes } from 'node:crypto';
import { toneWav } from '@hearthline/sandbox';
import { ATTACHMENTS_TOO_LARGE, EMPTY_FILE, MAX_ATTACHMENTS_BYTES } from '@hearthline/shared-api/events';
import { MINUTE } from '../../../core/clock';
import {
  addRelatives,
  broadcast,
  eventually,
  mail,
  portalForTests,
  type TestAccount,
  watchOutsideWorld,
} from '../../../testing';

const portal = portalForTests();
const outside = watchOutsideWorld(portal);
const MOBILE = '6175550140';
const LAND_LINE = '6175550141';
const ADDRESS = 'ann@example.org';
const MESSAGE = 'Will you come to the picnic?';
const SurveyResponses = [{ Response: 'Yes' }, { Response: 'No' }];
const OPENING = 'This is Test House.';
const CLOSING = expect.stringMatching(/^Our number is/);
const CHOICES = ['Press 1 for Yes.', 'Press 2 for No.'];

let account: TestAccount;
beforeEach(async () => {
  portal.sandbox.setCarrier('working');
  portal.sandbox.setMailServer('working');
  takeCalls('listens');
  account = await portal.addAccount();
  await addRelatives(account.admin, { MobilePhone: MOBILE, LandLine: LAND_LINE, Email: ADDRESS });
});

const takeCalls = (manner) => portal.sandbox.takeCalls(`+1${MOBILE}`, manner);
const file = (FileName: string, data: Buffer) => ({ FileName, Data: data.toString('base64') });
const expectRows = (send, part, rows) =>
  eventually(async () => expect(await send.results(part, account.admin)).toMatchObject(rows));

async function jump(milliseconds: number) {
  portal.clock.jump(milliseconds);
  account.admin = await portal.signIn(account.admin.userName);
}

/** Calls the relative's mobile, and resolves once the call is over. */
async function call(voice = {}, fields = {}) {
  const send = await broadcast(account.admin, { VoiceContent: { Content: MESSAGE, ...voice }, ...fields });
  const heard = await outside.call(MOBILE);
  await outside.settled();
  return { send, heard, rows: await send.results('voice') };
}

describe('a call', () => {
  test('leaves the whole message on a machine, and is reported as Voicemail', async () => {
    takeCalls('machine');
    const { heard, rows } = await call({ SurveyResponses });
    expect(heard.spoken).toEqual([OPENING, MESSAGE, ...CHOICES, CLOSING]);
    expect(rows).toMatchObject([{ Status: 'Voicemail', Keypress: null }]);
  });

  test('records the key that answers it', async () => {
    takeCalls({ keys: ['2'] });
    const { heard, rows } = await call({ SurveyResponses });
    expect(heard.spoken).toEqual([
      OPENING,
      MESSAGE,
      ...CHOICES,
      expect.stringMatching(/^Thank you. Our number is .* Goodbye.$/),
    ]);
    expect(rows).toMatchObject([{ Status: 'Answered', Keypress: '2', Response: 'No' }]);
  });

  test.each([
    [['7', '1'], 2, '1'],
    [['7', '8', '9', '1'], 3, null],
  ])('asks again after a wrong key, three times at most: %j', async (keys, prompts, Keypress) => {
    takeCalls({ keys });
    const { heard, rows } = await call({ SurveyResponses });
    expect(heard.spoken).toContain('That key is not one of the choices.');
    expect(heard.spoken.filter((words) => words === CHOICES[0])).toHaveLength(prompts);
    expect(rows).toMatchObject([{ Status: 'Answered', Keypress }]);
  });

  test('takes the pound key for a wrong key, and does not hang up', async () => {
    takeCalls({ keys: ['#', '1'] });
    expect((await call({ SurveyResponses })).rows).toMatchObject([{ Keypress: '1', Response: 'Yes' }]);
  });

  test.each([
    ['0', []],
    ['*', [{ Keypress: '0', Response: 'None' }]],
  ])('is transferred by %s', async (key, answers) => {
    takeCalls({ keys: [key] });
    const { heard, rows } = await call({ SurveyResponses: answers, TransferToPhoneNumber: '6175550199' });
    expect(heard.transcript.at(-1)).toMatchObject({
      kind: 'dialled',
      number: '+16175550199',
      callerId: `+1${account.line}`,
    });
    expect(rows).toMatchObject([{ Status: 'Answered', Response: 'Transferred' }]);
  });

  test('plays a recording as it was uploaded', async () => {
    const { heard, rows } = await call({
      VoiceType: 'Recording',
      VoiceRecording: file('hello.wav', toneWav(3)),
    });
    expect(heard.transcript).toMatchObject([{ text: OPENING }, { kind: 'played' }, { text: CLOSING }]);
    expect(portal.sandbox.file(heard.transcript[1].path).equals(toneWav(3))).toBe(true);
    expect(rows).toMatchObject([{ Status: 'Answered', DurationSeconds: Number(heard.seconds) }]);
    expect(heard.seconds).toBeGreaterThan(3);
  });

  test.each([
    ['A recording is required', ''],
    [EMPTY_FILE, 'data:audio/wav;base64,'],
    ['The recording is not a wav file.', btoa('ID3 and then an mp3')],
    ['The recording holds no sound.', toneWav(0).toString('base64')],
  ])('is refused with "%s"', async (message, Data) => {
    await expect(
      call({ VoiceType: 'Recording', VoiceRecording: { FileName: 'hello.wav', Data } }),
    ).rejects.toThrow(message);
  });

  test('is heard whole when its script is too long to go with the order', async () => {
    takeCalls({ keys: ['9'] });
    const Content = 'R & R. '.repeat(85).trim();
    const answers = Array.from({ length: 9 }, (_, at) => ({ Response: `${at} ${'&'.repeat(90)}` }));
    const { heard, rows } = await call({ Content, SurveyResponses: answers });
    expect(heard.twiml.length).toBeGreaterThan(4000);
    expect(heard.spoken.join(' ')).toContain(Content);
    expect(rows).toMatchObject([{ Keypress: '9', Response: answers[8].Response }]);
  });

  test('speaks in the language of its text', async () => {
    const { heard } = await call(
      { Content: '¿Viene mañana?', SurveyResponses: [{ Response: 'Sí' }] },
      { SourceLanguage: 'Spanish' },
    );
    const spanish = { language: 'es-US', voice: 'Google.es-US-Standard-A' };
    expect(heard.transcript).toMatchObject([
      { text: OPENING, language: 'en-US' },
      { text: '¿Viene mañana?', ...spanish },
      { text: 'Sí: 1.', ...spanish },
      { text: CLOSING, language: 'en-US' },
    ]);
  });

  test.each([
    ['no-answer', 'Nobody answered.'],
    ['busy', 'The line was busy.'],
  ])('goes on to the land line after %s', async (manner, Error) => {
    takeCalls(manner);
    const { rows } = await call();
    expect((await outside.call(LAND_LINE)).spoken).toEqual([OPENING, MESSAGE, CLOSING]);
    expect(rows).toMatchObject([
      { DeliveryMethod: 'Mobile', Status: 'NoAnswer', Error },
      { DeliveryMethod: 'Land Line', Status: 'Answered' },
    ]);
  });
});

describe('a carrier', () => {
  test('that sends no callback is asked, and a missed call still goes on to the land line', async () => {
    portal.sandbox.setCarrier('silent');
    takeCalls('no-answer');
    const { send, rows } = await call();
    expect(rows).toMatchObject([{ Status: 'Sent' }]);

    portal.sandbox.setCarrier('working');
    await jump(3 * MINUTE);
    await outside.call(LAND_LINE);
    await expectRows(send, 'voice', [{ Status: 'NoAnswer' }, { Status: 'Answered' }]);
  });

  test('that is down and comes back gets the text once', async () => {
    portal.sandbox.setCarrier('down');
    const send = await broadcast(account.admin, { SMSContent: { Content: 'Hello' } });
    await eventually(() => expect(portal.sandbox.turnedAway()).toBe(1));

    portal.sandbox.setCarrier('working');
    await jump(2 * MINUTE);
    await outside.text(MOBILE, 'Hello');
    await expectRows(send, 'sms', [{ Status: 'Delivered' }]);
  });

  test('that is down for long leaves the text Unknown, and still gets it once when it is back', async () => {
    portal.sandbox.setCarrier('down');
    const before = portal.sandbox.turnedAway();
    const send = await broadcast(account.admin, { SMSContent: { Content: 'Hello' } });
    await eventually(() => expect(portal.sandbox.turnedAway()).toBe(before + 1));
    await jump(10 * MINUTE);
    await expectRows(send, 'sms', [
      { Status: 'Unknown', Error: expect.stringContaining('being asked again') },
    ]);

    portal.sandbox.setCarrier('working');
    await jump(MINUTE);
    await outside.text(MOBILE, 'Hello');
    await expectRows(send, 'sms', [{ Status: 'Delivered' }]);
  });
});

describe('a mail', () => {
  const sendFiles = (...Attachments) =>
    broadcast(account.admin, { EmailContent: { ...mail('Hello'), Attachments } });

  test('carries attachments whole up to the limit, and is refused one byte above it', async () => {
    const menu = file('Menü.txt', Buffer.from('Soup\n'));
    const photos = randomBytes(MAX_ATTACHMENTS_BYTES - 5);
    await expect(
      sendFiles(menu, file('photos.zip', photos), file('more.txt', Buffer.from('x'))),
    ).rejects.toThrow(ATTACHMENTS_TOO_LARGE);

    await sendFiles(menu, file('photos.zip', photos));
    const { attachments } = await outside.mail(ADDRESS);
    expect(attachments.map(({ name }) => name)).toEqual(['Menü.txt', 'photos.zip']);
    expect(portal.sandbox.file(attachments[0].path).toString()).toBe('Soup\n');
    expect(portal.sandbox.file(attachments[1].path).equals(photos)).toBe(true);
  });

  test('waits while the mail server refuses our login, and leaves when it is mended', async () => {
    const paused = async () => (await account.admin.get('/api/v2/delivery/paused')).body;
    portal.sandbox.setMailServer('refuses-login');
    const send = await sendFiles();
    await eventually(async () =>
      expect(await paused()).toMatchObject([
        { Channel: 'Email', Waiting: 1, Reason: expect.stringContaining('refused our login') },
      ]),
    );

    portal.sandbox.setMailServer('working');
    await jump(6 * MINUTE);
    await outside.mail(ADDRESS);
    await outside.mail(account.admin.userName, 'are paused');
    await expectRows(send, 'email', [{ Status: 'Sent' }]);
    expect(await paused()).toEqual([]);
  });
});
