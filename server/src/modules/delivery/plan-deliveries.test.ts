import fc from 'fast-check';
import { planDeliveries } from './plan-deliveries';

const circumstances = { line: '2025550100', fields: { CommunityName: 'Oak & Elm' } };
const email = {
  from: 'a@example.org',
  display: 'A',
  replyTo: 'a@example.org',
  subject: 'Hi',
  html: '<p>Hi</p>',
};
const contact = (fields) => ({
  profileId: 'p',
  firstName: 'Ben',
  lastName: "O'Dell",
  userType: 'Family',
  room: '',
  language: 'English',
  mobilePhone: '6175550144',
  landLine: '',
  email: 'ben@example.org',
  smsOptIn: true,
  emailOptIn: true,
  mobilePhoneOptIn: true,
  landLineOptIn: true,
  ...fields,
});

test('texts that differ after merging each go to a shared number', () => {
  const rows = planDeliveries(
    [contact({}), contact({ firstName: 'Zoë' })],
    { sms: 'Hi $$FirstName$$' },
    circumstances,
  );
  expect(rows.map(({ status, body }) => [status, body])).toEqual([
    ['Queued', 'Hi Ben'],
    ['Queued', 'Hi Zoë'],
  ]);
});

test('a person who declined texts does not take the place of one on the same number who wants them', () => {
  const rows = planDeliveries([contact({ smsOptIn: false }), contact({})], { sms: 'Hi' }, circumstances);
  expect(rows.map(({ status, note }) => [status, note])).toEqual([
    ['Skipped', 'Not opted in to texts'],
    ['Queued', ''],
  ]);
});

test('a value that looks like a merge field or a replacement pattern stays as it is', () => {
  const [row] = planDeliveries(
    [contact({ firstName: '$$LastName$$ $&' })],
    { sms: '$$FirstName$$' },
    circumstances,
  );
  expect(row.body).toBe('$$LastName$$ $&');
});

test.each([
  [{ landLine: '6175550100' }, ['Queued', 'Mobile', '6175550144']],
  [{ landLine: '6175550100', mobilePhoneOptIn: false }, ['Queued', 'Land Line', '6175550100']],
  [{ mobilePhoneOptIn: false }, ['Skipped', '', '6175550144']],
  [{ mobilePhone: '' }, ['Skipped', '', '']],
])('a call to %j is %j', (fields, expected) => {
  const [{ status, method, destination }] = planDeliveries([contact(fields)], { voice: 'Hi' }, circumstances);
  expect([status, method, destination]).toEqual(expected);
});

test('everyone has one row for each channel, and each willing destination gets the message exactly once', () => {
  const number = fc.constantFrom('', '6175550101', '6175550102', '6175550103');
  const person = fc.record({
    mobilePhone: number,
    landLine: number,
    email: fc.constantFrom('', 'a@example.org', 'A@Example.org', 'b@example.org'),
    smsOptIn: fc.boolean(),
    emailOptIn: fc.boolean(),
    mobilePhoneOptIn: fc.boolean(),
    landLineOptIn: fc.boolean(),
  });
  const property = fc.property(fc.array(person, { maxLength: 12 }), (people) => {
    const contacts = people.map((fields, index) => contact({ ...fields, profileId: String(index) }));
    const rows = planDeliveries(contacts, { sms: 'Hi', voice: 'Hi', email }, circumstances);
    const sentTo = (channel) =>
      rows
        .filter((row) => row.channel === channel && row.status === 'Queued')
        .map((row) => row.destination.toLowerCase());
    const willing = (field, optIn) => [
      ...new Set(people.filter((one) => one[field] && one[optIn]).map((one) => one[field].toLowerCase())),
    ];

    expect(rows).toHaveLength(people.length * 3);
    expect(new Set(rows.map((row) => `${row.contact.profileId} ${row.channel}`)).size).toBe(rows.length);
    expect(sentTo('SMS')).toEqual(willing('mobilePhone', 'smsOptIn'));
    expect(sentTo('Email')).toEqual(willing('email', 'emailOptIn'));
    expect(new Set(sentTo('Voice')).size).toBe(sentTo('Voice').length);
    expect(rows.filter((row) => row.status !== 'Queued' && !row.note)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
