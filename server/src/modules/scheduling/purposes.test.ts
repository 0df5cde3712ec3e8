import fc from 'fast-check';
import { planDeliveries } from '../delivery';
import { BROADCAST, EMERGENCY } from './purposes';

const circumstances = {
  policy: BROADCAST,
  now: new Date('2027-01-15T23:00:00-05:00'),
  timeZone: 'America/New_York',
  line: '2025550100',
  fields: { CommunityName: 'Oak & Elm' },
};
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
  customValues: {},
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
  const [{ status, method, destination }] = planDeliveries(
    [contact(fields)],
    { voice: { text: 'Hi' } },
    circumstances,
  );
  expect([status, method, destination]).toEqual(expected);
});

test.each([
  ['21:00', '08:00', '2027-01-15T23:00:00-05:00', '2027-01-16T13:00:00.000Z'],
  ['21:00', '08:00', '2027-01-15T07:59:00-05:00', '2027-01-15T13:00:00.000Z'],
  ['21:00', '08:00', '2027-01-15T08:00:00-05:00', undefined],
  ['13:00', '15:00', '2027-01-15T13:00:00-05:00', '2027-01-15T20:00:00.000Z'],
  ['13:00', '15:00', '2027-01-15T23:00:00-05:00', undefined],
  ['21:00', '08:00', '2027-03-13T23:00:00-05:00', '2027-03-14T12:00:00.000Z'],
  ['21:00', '01:30', '2027-11-07T01:10:00-05:00', '2027-11-07T06:30:00.000Z'],
])(
  'a window from %s to %s holds a text at %s until %s, and never a mail',
  (blockBegin, blockEnd, now, until) => {
    const [text, mail] = planDeliveries(
      [contact({ blockBegin, blockEnd })],
      { sms: 'Hi', email },
      { ...circumstances, now: new Date(now) },
    );
    expect([text.status, text.holdUntil?.toISOString(), mail.status]).toEqual([
      until ? 'Held' : 'Queued',
      until,
      'Queued',
    ]);
  },
);

test("a shared number is not held for one person's window when the other has none", () => {
  const rows = planDeliveries(
    [contact({ blockBegin: '21:00', blockEnd: '08:00' }), contact({})],
    { sms: 'Hi' },
    circumstances,
  );
  expect(rows.map(({ status }) => status)).toEqual(['Duplicate', 'Queued']);
});

test("the account's own fields are filled, and a text that they leave empty is not sent", () => {
  const withDiet = { ...circumstances, customFields: [{ Id: 7, FieldName: 'Diet' }] };
  const rows = planDeliveries(
    [contact({ customValues: { 7: 'Soft' } }), contact({})],
    { sms: '$$Diet$$' },
    withDiet,
  );
  expect(rows.map(({ status, body }) => [status, body])).toEqual([
    ['Queued', 'Soft'],
    ['Skipped', ''],
  ]);
});

test('over random rosters and settings, each person has their row, and nobody is reached who must not be', () => {
  const number = fc.constantFrom('', '6175550101', '6175550102', '6175550103');
  const day = fc.constantFrom(null, '2027-01-14', '2027-01-15', '2027-01-16');
  const person = fc.record({
    mobilePhone: number,
    landLine: number,
    email: fc.constantFrom('', 'a@example.org', 'A@Example.org', 'b@example.org'),
    smsOptIn: fc.boolean(),
    emailOptIn: fc.boolean(),
    mobilePhoneOptIn: fc.boolean(),
    landLineOptIn: fc.boolean(),
    archiveReason: fc.constantFrom(null, null, null, 'Deceased', 'WithResident'),
    isInactive: fc.boolean(),
    inactiveStart: day,
    inactiveEnd: day,
    blockBegin: fc.constantFrom('', '21:00', '06:00'),
    blockEnd: fc.constantFrom('08:00', '22:00'),
  });
  const roster = fc.array(person, { maxLength: 12 });
  const property = fc.property(roster, fc.array(number), fc.boolean(), (people, stopped, isEmergency) => {
    const contacts = people.map((fields, index) =>
      contact({ ...fields, profileId: String(index), hasStopped: stopped.includes(fields.mobilePhone) }),
    );
    const policy = isEmergency ? EMERGENCY : BROADCAST;
    const rows = planDeliveries(
      contacts,
      { sms: 'Hi', voice: { text: 'Hi' }, email },
      { ...circumstances, policy },
    );
    const leaving = rows.filter(({ status }) => status === 'Queued' || status === 'Held');
    const sentTo = (channel) =>
      leaving
        .filter((row) => row.channel === channel)
        .map((row) => row.destination.toLowerCase())
        .sort();
    const isAway = (one) =>
      one.isInactive &&
      !(one.inactiveStart > '2027-01-15') &&
      !(one.inactiveEnd && one.inactiveEnd < '2027-01-15');
    const takes = (one, field, optIn) =>
      !one.archiveReason && one[field] && (isEmergency || (one[optIn] && !isAway(one)));
    const each = (values) => [...new Set(values.filter(Boolean).map((value) => value.toLowerCase()))].sort();
    const willing = (field, optIn) => contacts.map((one) => takes(one, field, optIn) && one[field]);

    for (const one of contacts) {
      const callsBoth =
        isEmergency && !one.archiveReason && each([one.mobilePhone, one.landLine]).length === 2;
      const channels = rows.filter((row) => row.contact === one).map(({ channel }) => channel);
      expect(channels).toEqual(['SMS', 'Voice', ...(callsBoth ? ['Voice'] : []), 'Email']);
    }
    expect(sentTo('SMS').filter((to) => stopped.includes(to))).toEqual([]);
    expect(sentTo('SMS')).toEqual(
      each(willing('mobilePhone', 'smsOptIn')).filter((to) => !stopped.includes(to)),
    );
    expect(sentTo('Email')).toEqual(each(willing('email', 'emailOptIn')));
    const [mobiles, landLines] = [
      willing('mobilePhone', 'mobilePhoneOptIn'),
      willing('landLine', 'landLineOptIn'),
    ];
    expect(sentTo('Voice')).toEqual(
      each(isEmergency ? [...mobiles, ...landLines] : mobiles.map((to, at) => to || landLines[at])),
    );
    expect(rows.filter((row) => row.status !== 'Queued' && !row.note)).toEqual([]);
    if (isEmergency) expect(rows.filter(({ status }) => status === 'Held')).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
