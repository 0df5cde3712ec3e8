import * as v from 'valibot';
import { Broadcast, broadcastTime, eventForBroadcast } from './broadcast';
import { NewEvent } from './event';

const draft = {
  Subject: '',
  Content: 'Hello',
  Channels: ['SMS', 'Email', 'Voice'],
  GroupIds: [1],
  ProfileIds: [],
  IncludeFamilies: false,
  Display: 'Maple Court',
  From: 'news@maple.example',
  ReplyTo: 'desk@maple.example',
};

const problemsOf = (changes) =>
  v
    .safeParse(Broadcast, { ...draft, ...changes })
    .issues?.map((issue) => [v.getDotPath(issue), issue.message]) ?? [];

it.each([
  ['Content', '  ', 'Content Required'],
  ['Content', 'Party 🎉', 'Content can not include emojis'],
  ['Content', '$$FirstName$$', 'Content cannot contain merge fields only'],
  ['Content', 'x'.repeat(473), 'Content must not exceed 472 characters'],
  ['Subject', 'x'.repeat(129), 'Subject must not exceed 128 characters'],
  ['From', 'nobody', "Sender's Email is invalid."],
])('refuses a bad %s (%#)', (field, value, message) => {
  expect(problemsOf({ [field]: value })).toEqual([[field, message]]);
});

it('checks the sender only for an e-mail', () => {
  expect(problemsOf({ Channels: ['SMS'], From: '', Display: '' })).toEqual([]);
});

it('counts the subject towards the length of a text, but not of an e-mail', () => {
  const longest = { Subject: 's'.repeat(128), Content: 'c'.repeat(472) };
  expect(problemsOf(longest)).toEqual([['Content', expect.stringContaining('together')]]);
  expect(problemsOf({ ...longest, Channels: ['Email'] })).toEqual([]);
});

it.each([
  ['', 'New Broadcast - 3/9/2026', 'No subject'],
  ['s'.repeat(60), 's'.repeat(50), 's'.repeat(60)],
  [`${'s'.repeat(49)}𠮷`, 's'.repeat(49), `${'s'.repeat(49)}𠮷`],
])('makes an event that the API takes from the subject "%s"', (Subject, Name, emailSubject) => {
  const event = v.parse(NewEvent, eventForBroadcast(v.parse(Broadcast, { ...draft, Subject }), '3/9/2026'));
  expect(event).toMatchObject({ Name, EmailContent: { Subject: emailSubject } });
});

it.each([
  ['2026-03-09', '14:06', undefined],
  ['2026-03-10', '00:00', undefined],
  ['2026-03-09', '14:05', 'Please schedule event for a time in the future'],
  ['2026-03-08', '23:00', 'Please schedule event for a time in the future'],
  ['2026-04-31', '09:00', 'Invalid Date'],
  ['', '09:00', 'The start date is required.'],
  ['2026-03-10', '', 'The send time is required.'],
])('checks the time %s %s', (StartDate, SendTime, problem) => {
  const schema = broadcastTime(() => '2026-03-09T14:05');
  expect(v.safeParse(schema, { StartDate, SendTime }).issues?.[0].message).toBe(problem);
});
