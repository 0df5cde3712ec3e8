import { eventually, portalForTests, type TestAccount, type TestUser } from './testing';
import { accepted } from './testing/planner';

const portal = portalForTests();
const [DAUGHTER, PATIENT, CONTACT, STRANGER] = ['6175550142', '6175550171', '6175550172', '3125550188'];
let account: TestAccount;

const ask = (source: string, search: string, user: TestUser = account.admin) =>
  user.get(`/api/v2/search/${source}?${new URLSearchParams({ search })}`);
const find = async (...question: Parameters<typeof ask>) => (await accepted(ask(...question))).Results;
const titles = async (...question: Parameters<typeof ask>) =>
  (await find(...question)).map(({ Title }) => Title);

beforeAll(async () => {
  account = await portal.addAccount();
  const person = (UserType, CustomerProfileID, FirstName, LastName, more = {}) =>
    accepted(
      account.admin.post('/api/v2/Profiles', [{ UserType, CustomerProfileID, FirstName, LastName, ...more }]),
    );
  await person('Member', 'rose', 'Rose', 'Quiñones', { RoomNumber: '12' });
  await person('Member', 'al', 'Al', 'Ambrose', { RoomNumber: '112-B' });
  await person('Member', 'gone', 'Rose', 'Abel', { RoomNumber: '12' });
  await accepted(account.admin.post('/api/v2/Profiles/gone/archive', { Reason: 'MovedOut' }));
  await person('Family', 'ann', 'Ann', "O'Neil", {
    MobilePhone: DAUGHTER,
    Email: 'Ann.ONeil@example.org',
    RelatedProfiles: [{ ProfileId: 'rose', Relationship: 'Daughter' }],
  });
  for (let at = 0; at < 9; at++) await person('Staff', `staff-${at}`, `Sam${at}`, 'Smith');
  await accepted(
    account.admin.post('/api/v2/DischargedPatient', [
      {
        DischargeDate: '2026-03-01',
        CommunicationType: 'SMS',
        MRN: 'M-77',
        Profile: { FirstName: 'Pat', LastName: 'Moss', MobilePhone: PATIENT },
        ContactProfile: { FirstName: 'Kim', LastName: 'Lund', MobilePhone: CONTACT },
      },
    ]),
  );
  for (const from of [DAUGHTER, PATIENT, STRANGER])
    await portal.sandbox.sendText({ from: `+1${from}`, to: `+1${account.line}`, body: 'Hello', media: [] });
  await eventually(async () => expect(await find('conversations', '555-01')).toHaveLength(3));
});

describe('people', () => {
  test.each([
    ['rose', ['Rose Quiñones', 'Al Ambrose', 'Rose Abel']],
    ['QUINONES, rose', ['Rose Quiñones']],
    ['oneil', ["Ann O'Neil"]],
    ['ann.oneil@', ["Ann O'Neil"]],
    ['12', ['Rose Quiñones', 'Al Ambrose', 'Rose Abel']],
    ['Room 112b', ['Al Ambrose']],
    ['rm. 112 B', ['Al Ambrose']],
    ['#112', ['Al Ambrose']],
    ['617', []],
    ['%', []],
    ['-', []],
    ['', []],
  ])('"%s" finds %j', async (text, found) => expect(await titles('people', text)).toEqual(found));

  test.each([
    '(617) 555-0142',
    '+1 617.555.0142',
    '16175550142',
    '1617555',
    '555–0142',
    '0142',
    'tel:+16175550142',
    '617-555-0142 ext. 4',
    '６１７５５５０１４２',
  ])('%s is her number', async (text) => expect(await titles('people', text)).toEqual(["Ann O'Neil"]));

  test('each has their room, their resident, or why they are gone', async () => {
    expect((await find('people', 'rose')).map(({ Detail }) => Detail)).toEqual([
      'Senior · Room 12',
      'Senior · Room 112-B',
      'Senior · Moved out',
    ]);
    expect(await find('people', 'ann')).toEqual([
      {
        Id: 'ann',
        Title: "Ann O'Neil",
        Detail: 'Family · Relative of Rose Quiñones, Room 12 · (617) 555-0142',
      },
    ]);
  });

  test('says when there are more than it gives', async () => {
    const { Results, HasMore } = await accepted(ask('people', 'smith'));
    expect([Results.length, HasMore]).toEqual([8, true]);
  });
});

test.each(['pat moss', 'lund', 'm-77', PATIENT, CONTACT])(
  '%s finds the patient, and nobody on the roster',
  async (text) => {
    expect(await find('patients', text)).toMatchObject([
      { Title: 'Pat Moss', Detail: expect.stringMatching(/^Discharged 3\/1\/2026 .* Contact: Kim Lund/) },
    ]);
    expect(await find('people', text)).toEqual([]);
  },
);

test('a conversation is found by name or number, also a number that is on no profile', async () => {
  expect(await find('conversations', 'ann')).toMatchObject([
    { Title: "Ann O'Neil", Detail: 'Texts with (617) 555-0142 · Unread' },
  ]);
  expect(await titles('conversations', '312.555.0188')).toEqual(['(312) 555-0188']);
  expect(await titles('conversations', 'hello')).toEqual([]);
});

test('somebody without the right finds no patient by any source, and another account finds nobody', async () => {
  const desk = await portal.addUser(account.id, { permissions: ['Profiles:Read', 'Inbox:Read'] });
  expect((await ask('patients', 'moss', desk)).status).toBe(403);
  for (const text of ['moss', PATIENT]) {
    expect(await titles('conversations', text)).toEqual(['Pat Moss']);
    expect([await find('people', text, desk), await find('conversations', text, desk)]).toEqual([[], []]);
  }
  const { admin } = await portal.addAccount();
  for (const source of ['people', 'patients', 'conversations'])
    expect(await find(source, '617555', admin)).toEqual([]);
});
