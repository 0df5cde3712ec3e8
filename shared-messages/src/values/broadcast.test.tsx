import { fromBase64, toBase64 } from '@hearthline/shared-api';
import { NewEvent } from '@hearthline/shared-api/events';
import fc from 'fast-check';
import * as v from 'valibot';
import { withoutRefusedEmojis } from './emojis';
import { draftOf, valuesOf } from './message-values';
import { isBroadcast, plainWordsOf } from './plain-words';
import { problemsOf } from './problems';

const NOW = '2026-03-09T14:05';
const info = {
  SenderDisplayName: 'Maple Court',
  SenderEmailAddress: 'news@maple.example',
  ReplyToEmailAddress: 'desk@maple.example',
  AccountDetail: { InputLanguageDefaultValue: 'English' },
};

const broadcast = (words = {}, changes = {}) => ({
  ...valuesOf({ GroupIds: [1], SendNow: true, plain: { Subject: '', Content: 'Hello', ...words } }, info),
  smsSelected: true,
  voiceSelected: true,
  emailSelected: true,
  ...changes,
});
const asStored = (values) => v.parse(NewEvent, draftOf(values, '3/9/2026'));

it.each([
  ['Content', '  ', 'Content Required'],
  ['Content', 'Party 🎉', 'Content can not include emojis'],
  ['Content', '$$FirstName$$', 'Content cannot contain merge fields only'],
  ['Content', 'x'.repeat(473), 'Content must not exceed 472 characters'],
  ['Subject', 'x'.repeat(129), 'Subject must not exceed 128 characters'],
])('refuses a bad %s (%#)', (field, value, message) => {
  expect(problemsOf(broadcast({ [field]: value }), NOW)).toEqual({ [field]: message });
});

it('checks the sender only for an e-mail', () => {
  const EmailContent = { ...broadcast().EmailContent, From: 'nobody' };
  expect(problemsOf(broadcast({}, { EmailContent }), NOW)).toEqual({
    'EmailContent.From': "Sender's Email is invalid.",
  });
  expect(problemsOf(broadcast({}, { EmailContent, emailSelected: false }), NOW)).toEqual({});
});

it('counts the subject towards the length of a text, but not of an e-mail', () => {
  const longest = { Subject: 's'.repeat(128), Content: 'c'.repeat(472) };
  expect(problemsOf(broadcast(longest), NOW)).toEqual({ Content: expect.stringContaining('together') });
  expect(problemsOf(broadcast(longest, { smsSelected: false, voiceSelected: false }), NOW)).toEqual({});
});

it.each([
  ['', 'New Broadcast - 3/9/2026', 'No subject'],
  ['s'.repeat(60), 's'.repeat(50), 's'.repeat(60)],
  [`${'s'.repeat(49)}𠮷`, 's'.repeat(49), `${'s'.repeat(49)}𠮷`],
])('makes an event that the API takes from the subject "%s"', (Subject, Name, emailSubject) => {
  expect(asStored(broadcast({ Subject }))).toMatchObject({ Name, EmailContent: { Subject: emailSubject } });
});

it.each([
  ['2026-03-09', '14:06', undefined],
  ['2026-03-10', '00:00', undefined],
  ['2026-03-09', '14:04', 'Please schedule event for a time in the future'],
  ['2026-03-08', '23:00', 'Please schedule event for a time in the future'],
  ['04/31/2026', '09:00', 'Enter a real start date, today or later.'],
  ['', '09:00', 'The start date is required.'],
  ['2026-03-10', '', 'The send time is required.'],
])('checks the time %s %s', (StartDate, SendTime, problem) => {
  const problems = problemsOf(broadcast({}, { SendNow: false, StartDate, SendTime }), NOW);
  expect(Object.values(problems)[0]).toBe(problem);
});

it('removes every emoji that is refused, and leaves those of a text that has its own words', () => {
  const party = broadcast({ Subject: 'Fire 🔥', Content: 'Leave 🏃‍♀️ now' });
  expect(withoutRefusedEmojis(party).plain).toEqual({ Subject: 'Fire', Content: 'Leave now' });
  const text = valuesOf({ Name: 'Tea', SMSContent: { Content: 'Tea 🫖' } }, info);
  expect(withoutRefusedEmojis(text)).toBeUndefined();
});

it('knows a stored broadcast by its shape, and opens it with words that send the same again', () => {
  const text = (maxLength) =>
    fc
      .string({ unit: fc.constantFrom(...'aé :\n<&"', ': ', '$$FirstName$$'), maxLength })
      .map((one) => one.trim());
  const words = fc.record({
    Subject: text(12).map((one) => one.replaceAll('\n', 'n')),
    Content: text(12).map((one) => `a${one}`),
  });
  const channels = fc.subarray(['smsSelected', 'voiceSelected', 'emailSelected'], { maxLength: 2 });
  fc.assert(
    fc.property(words, channels, (plain, unused) => {
      const off = Object.fromEntries(unused.map((flag) => [flag, false]));
      fc.pre(Object.keys(problemsOf(broadcast(plain, off), NOW)).length === 0);
      const event = asStored(broadcast(plain, off));
      expect(isBroadcast(event)).toBe(true);
      expect(asStored(broadcast(plainWordsOf(event), off))).toEqual(event);
    }),
    { seed: 19, numRuns: 300 },
  );
});

it.each([
  ['a call with other words', (event) => ({ VoiceContent: { ...event.VoiceContent, Content: 'Good day' } })],
  [
    'a call with answers',
    (event) => ({
      VoiceContent: { ...event.VoiceContent, SurveyResponses: [{ Keypress: '1', Response: 'Yes' }] },
    }),
  ],
  ['an On Demand message', () => ({ VoiceMessageType: 'OnDemand' })],
  [
    'an attachment',
    (event) => ({ EmailContent: { ...event.EmailContent, Attachments: [{ FileName: 'menu.pdf' }] } }),
  ],
  [
    'a mail in bold',
    ({ EmailContent: mail }) => ({
      EmailContent: { ...mail, Content: toBase64(fromBase64(mail.Content).replace('Hello', '<b>Hello</b>')) },
    }),
  ],
])('never takes one wording for %s', (_what, changes) => {
  const event = asStored(broadcast());
  expect(plainWordsOf({ ...event, ...changes(event) })).toBeNull();
});
