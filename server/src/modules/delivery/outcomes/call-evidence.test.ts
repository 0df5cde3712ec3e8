import { toneWav } from '@hearthline/sandbox';
import { broadcast, eventually, mail, postWebhook } from '../../../testing';
import { nightShiftForTests } from '../../../testing/night-shift';

const { portal, outside, account, add, people, proof, sendAgain, validate } = nightShiftForTests();
const [MOBILE, LAND_LINE] = ['6175550140', '6175550141'];
const LONG = 'The water will be off in the east wing from one until three today. '.repeat(5).trim();
const takes = (number, manner) => portal.sandbox.takeCalls(`+1${number}`, manner);
const recording = (seconds) => ({
  VoiceType: 'Recording',
  VoiceRecording: { FileName: 'hello.wav', Data: toneWav(seconds).toString('base64') },
});
beforeEach(() => [MOBILE, LAND_LINE].forEach((number) => takes(number, 'listens')));

async function callOnce(VoiceContent, fields = {}) {
  const send = await broadcast(account.admin, { VoiceContent, ...fields });
  const heard = await outside.call(MOBILE);
  await outside.settled();
  return { send, heard, row: (await send.results('voice'))[0] };
}

test.each(['unknown', 'human', 'machine_end_other'])(
  'a call that %s cuts short reaches nobody: the land line is tried, and Send Again offers them',
  async (answeredBy) => {
    for (const number of [MOBILE, LAND_LINE]) takes(number, { hangsUpAfter: 1, answeredBy });
    await add({ MobilePhone: MOBILE, LandLine: LAND_LINE });
    const { send, row } = await callOnce({ Content: LONG });
    await outside.call(LAND_LINE);
    expect(row).toMatchObject({
      Status: 'NoAnswer',
      DurationSeconds: 1,
      Error: expect.stringContaining('after 1 s'),
    });
    expect(await people(send)).toMatchObject([{ Outcome: 'NotReached' }]);
    expect((await proof(send)).Others[0].Attempts).toMatchObject([
      { IsReached: false },
      { IsReached: false },
    ]);

    takes(MOBILE, 'listens');
    await sendAgain(send, { Channels: ['Voice'] });
    await outside.call(MOBILE);
    await outside.settled();
    expect(await people(send)).toMatchObject([{ Outcome: 'Reached' }]);
  },
);

test.each([
  ['spoken words', { Content: LONG }, 'human', 12, 'NoAnswer'],
  ['spoken words', { Content: LONG }, 'human', 22, 'Answered'],
  ['spoken words', { Content: LONG }, 'machine_end_beep', 22, 'NoAnswer'],
  ['spoken words', { Content: LONG }, 'machine_end_beep', 35, 'Voicemail'],
  ['a few words', { Content: 'Boil your water.' }, 'unknown', 4, 'NoAnswer'],
  ['a few words', { Content: 'Boil your water.' }, 'unknown', 6, 'Answered'],
  ['Chinese', { Content: '东楼今天下午一点到三点停水。'.repeat(8) }, 'human', 12, 'NoAnswer'],
  ['a recording', recording(30), 'human', 15, 'NoAnswer'],
  ['a recording', recording(30), 'human', 30, 'Answered'],
])(
  'a call is measured against its own message: %s (%#)',
  async (_, voice, answeredBy, hangsUpAfter, Status) => {
    takes(MOBILE, { hangsUpAfter, answeredBy });
    await add({ MobilePhone: MOBILE });
    expect((await callOnce(voice)).row.Status).toBe(Status);
  },
);

test.each([
  ['any key counts, however short the call', '7', { CallDuration: '1' }, 'Answered'],
  ['a call of unknown length does not count', '', {}, 'NoAnswer'],
])('%s', async (_, Digits, length, Status) => {
  portal.sandbox.setCarrier('silent');
  await add({ MobilePhone: MOBILE });
  const { send, heard, row } = await callOnce({ Content: LONG, SurveyResponses: [{ Response: 'Yes' }] });
  portal.sandbox.setCarrier('working');
  await postWebhook(portal, `/hooks/twilio/call/${row.DeliveryId}/key?prompt=1`, { Digits });
  const ending = { CallSid: heard.sid, CallStatus: 'completed', AnsweredBy: 'human', ...length };
  await postWebhook(portal, `/hooks/twilio/status/${row.DeliveryId}`, ending);
  expect(await send.results('voice')).toMatchObject([{ Status, Keypress: null }]);
});

test('somebody who picks up in silence waits half as long as the carrier would have them', async () => {
  await add({ MobilePhone: MOBILE });
  const { heard } = await callOnce({ Content: 'Hello' });
  expect(heard.detection).toEqual({
    MachineDetection: 'DetectMessageEnd',
    MachineDetectionSilenceTimeout: '2500',
  });
});

test('a recording has one address for every call, which the carrier may cache', async () => {
  await add({ MobilePhone: MOBILE }, { MobilePhone: LAND_LINE });
  const { heard } = await callOnce(recording(1));
  const other = await outside.call(LAND_LINE);
  const [address] = heard.played;
  expect(other.played).toEqual([address]);
  const etag = (await fetch(address)).headers.get('etag');
  expect((await fetch(address, { headers: { 'If-None-Match': etag } })).status).toBe(304);
  expect((await fetch(`${address}x`)).status).toBe(404);
});

test('an emergency that was written as a mail speaks the words of its links, and numbers digit by digit', async () => {
  await add({ MobilePhone: MOBILE });
  const html =
    '<p>Boil water. See <a href="https://town.example/n?id=4471&amp;src=mail">the notice</a> or call <a href="tel:+16175550142">617-555-0142</a>. More at <a href="https://www.town.example/a?b=1">https://www.town.example/a?b=1</a>.</p>';
  const fields = { IsEmergency: true, EmailContent: mail(html, 'Water') };
  const { Derived } = (await validate(fields)).body;
  const text = Derived.find(({ Channel }) => Channel === 'SMS').Text;
  expect(text).toContain('the notice [https://town.example/n?id=4471&src=mail] or call 617-555-0142. More');
  await broadcast(account.admin, fields);
  await outside.text(MOBILE, text);
  const heard = await outside.call(MOBILE);
  await eventually(() =>
    expect(heard.spoken[1]).toBe(
      'Water: Boil water. See the notice or call 6 1 7, 5 5 5, 0 1 4 2. More at town.example.',
    ),
  );
});
