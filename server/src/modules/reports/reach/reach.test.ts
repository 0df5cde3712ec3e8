import { CONFIRMATION, replyInstructions } from '@hearthline/shared-api/events';
import { DAY, HOUR } from '../../../core/clock';
import {
  addRelatives,
  broadcast,
  groupId,
  portalForTests,
  type TestAccount,
  watchOutsideWorld,
} from '../../../testing';
import { accepted } from '../../../testing/planner';

const portal = portalForTests();
const outside = watchOutsideWorld(portal);
const TEXT = { SMSContent: { Content: 'Storm' } };

let account: TestAccount;
beforeEach(async () => {
  account = await portal.addAccount();
});

const pathOf = ({ event }) => `/api/v2/event/${event.ID}/instance/${event.StartDate}`;
const reachOf = async (path: string) => (await account.admin.get(`${path}/people`)).body;
const outcomes = async (path: string) => (await reachOf(path)).People.map(({ Outcome }) => Outcome);
const again = (path: string, Channels: string[], key?: string) =>
  account.admin.post(`${path}/resend`, { Channels }, key ? { 'Idempotency-Key': key } : {});
const inAccount = (work) => portal.context.database.asAccount(account.id, work);

async function jump(milliseconds: number) {
  portal.clock.jump(milliseconds);
  account.admin = await portal.signIn(account.admin.userName);
}

test('a whole community comes at once, worst first, and a group brings its members’ relatives', async () => {
  const [ann, bob, cy] = await addRelatives(
    account.admin,
    { MobilePhone: '6175550140' },
    { MobilePhone: '6175550141' },
    {},
  );
  const [resident] = await accepted(
    account.admin.post('/api/v2/Profiles', [
      { FirstName: 'Ada', LastName: 'Lee', UserType: 'Member', Language: 'English' },
    ]),
  );
  await accepted(
    account.admin.put(`/api/v2/Profiles/${resident.CustomerProfileID}/relationships`, [
      { ProfileId: ann, Relationship: 'Daughter' },
    ]),
  );
  const { body: wing } = await account.admin.post('/api/v2/Groups', {
    Name: 'East wing',
    CustomerProfileIds: [resident.CustomerProfileID],
  });
  const path = pathOf(await broadcast(account.admin, TEXT));
  await Promise.all([outside.text('6175550140', 'Storm'), outside.text('6175550141', 'Storm')]);
  await outside.settled();
  const board = (more = '', user = account.admin) =>
    user.get(`${path}/people?list=WorstFirst&brief=true&page=1&perpage=1000${more}`);

  const { People } = (await board()).body;
  expect(People[0]).toMatchObject({ ProfileId: cy, Messages: [{ Status: 'Skipped' }] });
  expect(People.find(({ ProfileId }) => ProfileId === bob)).toMatchObject({
    Outcome: 'Reached',
    UserType: 'Family',
    Messages: [],
  });
  expect((await board(`&groupId=${wing.Id}`)).body.People).toMatchObject([
    { ProfileId: ann, RelativeOf: ['Ada Lee'] },
  ]);
  expect((await board(`&groupId=${await groupId(account.admin, 'Seniors')}`)).body.People).toEqual([]);
  expect((await account.admin.get(`${path}/people?profileId=${bob}`)).body.People).toMatchObject([
    { Messages: [{ Status: 'Delivered' }] },
  ]);
  const reader = await portal.addUser(account.id, { permissions: ['Calendar:Read'] });
  expect((await board(`&groupId=${wing.Id}`, reader)).status).toBe(403);
});

test('sending again reaches, once and with the first date, only those who certainly lack it', async () => {
  const [ANN, DOUBT] = ['6175550140', '6175550141'];
  const ids = await addRelatives(
    account.admin,
    { MobilePhone: ANN, Email: 'ann@example.org' },
    { MobilePhone: DOUBT, Email: 'doubt@example.org' },
    { Email: 'lacks@example.org' },
    { Email: 'told@example.org' },
    { MobilePhone: ANN, SMSOptIn: false },
  );
  const send = await broadcast(account.admin, { SMSContent: { Content: 'Storm on $$Date$$' } });
  const [year, month, day] = send.event.StartDate.split('-').map(Number);
  const words = `Storm on ${month}/${day}/${year}`;
  const path = pathOf(send);
  await Promise.all([outside.text(ANN, words), outside.text(DOUBT, words)]);
  await outside.settled();
  await inAccount(async (tx) => {
    await tx
      .updateTable('delivery')
      .set({ status: 'Unknown', check_at: null })
      .where('destination', '=', DOUBT)
      .execute();
    await tx.updateTable('profile').set({ sms_opt_in: true }).execute();
  });
  await jump(2 * DAY);
  await account.admin.post(`${path}/told/${ids[3]}`, { Way: 'InPerson' });
  expect(await outcomes(path)).toEqual(['Reached', 'NotReached', 'NotTried', 'Reached', 'NotTried']);

  const Channels = ['SMS', 'Email'];
  const forecast = await account.admin.post(`${path}/resend/validate`, { Channels });
  expect(forecast.body).toMatchObject({ Texts: 0, Emails: 1, InDoubt: 1, Derived: [{ Channel: 'Email' }] });
  const racing = await Promise.all([again(path, Channels, 'one'), again(path, Channels, 'two')]);
  expect(racing.map(({ status }) => status).sort()).toEqual([200, 409]);
  const { body: resent } = racing.find(({ status }) => status === 200);
  expect((await again(path, Channels, racing[0].status === 200 ? 'one' : 'two')).body).toEqual(resent);

  expect(await outside.mail('lacks@example.org')).toMatchObject({
    subject: 'News',
    html: expect.stringContaining(words),
  });
  await outside.settled();
  expect(await outcomes(path)).toEqual(['Reached', 'NotReached', 'Reached', 'Reached', 'Reached']);
  expect((await reachOf(path)).Resends).toEqual([resent]);
  const second = await reachOf(`/api/v2/event/${resent.EventId}/instance/${resent.Date}`);
  expect([second.First.EventId, second.People.length]).toEqual([send.event.ID, 2]);
});

test('a record by hand keeps back a waiting resend, is audited, and can be taken back', async () => {
  const [id] = await addRelatives(account.admin, { LandLine: '6175550150' });
  const path = pathOf(await broadcast(account.admin, TEXT));
  await outside.settled();
  await inAccount(async (tx) => {
    const { time_zone: timeZone } = await tx
      .selectFrom('account')
      .selectAll()
      .where('id', '=', account.id)
      .executeTakeFirst();
    const clock = new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' });
    const [block_begin, block_end] = [-2, 2].map((hours) => clock.format(tx.now.getTime() + hours * HOUR));
    await tx.updateTable('profile').set({ block_begin, block_end }).execute();
  });
  await again(path, ['Voice']);
  expect(await outcomes(path)).toEqual(['Waiting']);

  const told = `${path}/told/${id}`;
  const record = async (Note: string) => (await account.admin.post(told, { Way: 'ByPhone', Note })).status;
  expect([await record('Fine'), await record('Fine'), await record('Other')]).toEqual([204, 204, 409]);
  expect((await account.admin.post(`${path}/told/nobody`, { Way: 'ByPhone' })).status).toBe(404);
  await jump(4 * HOUR);
  await outside.settled();
  expect((await reachOf(path)).People).toMatchObject([
    {
      Outcome: 'Reached',
      Phones: ['6175550150'],
      ToldByHand: { Way: 'ByPhone', Note: 'Fine' },
      Messages: [{}, { Status: 'Skipped', Reason: 'Told by hand before it left' }],
    },
  ]);

  const reader = await portal.addUser(account.id, { permissions: ['Calendar:Read'] });
  expect((await reader.delete(told)).status).toBe(403);
  await account.admin.delete(told);
  expect(await outcomes(path)).toEqual(['NotTried']);
  const trail = JSON.stringify(
    await inAccount((tx) => tx.selectFrom('audit_entry').select('action').execute()),
  );
  for (const action of ['resent', 'toldByHand', 'toldByHandWithdrawn'])
    expect(trail).toContain(`"event.${action}"`);
});

test('an emergency stays one, and an answer to its resend counts for the first send', async () => {
  const [MOBILE, LAND] = ['6175550160', '6175550161'];
  await addRelatives(account.admin, { LandLine: LAND, LandLineOptIn: false, SMSOptIn: false });
  portal.sandbox.failNumber(`+1${LAND}`, 21211);
  const path = pathOf(await broadcast(account.admin, { ...TEXT, IsEmergency: true, AsksToConfirm: true }));
  await outside.settled();
  expect(await outcomes(path)).toEqual(['NotReached']);

  await inAccount((tx) => tx.updateTable('profile').set({ mobile_phone: MOBILE }).execute());
  await again(path, ['SMS']);
  await outside.text(MOBILE, `Storm\n${replyInstructions(CONFIRMATION)}`);
  await outside.settled();
  await portal.sandbox.sendText({ from: `+1${MOBILE}`, to: `+1${account.line}`, body: '1' });
  expect(await outcomes(path)).toEqual(['Confirmed']);
  expect((await account.admin.get(`${path}/answers`)).body.Choices).toMatchObject([{ Count: 1 }]);
});

describe('somebody archived', () => {
  const SURVEY = { ...TEXT, EventType: 'survey', SurveyResponses: [{ Response: 'Yes' }] };
  const ASKED = 'Storm\nReply 1 for Yes.';
  const phoneOf = (index: number) => `617555017${index}`;
  const addPeople = (...people: Record<string, unknown>[]) =>
    addRelatives(
      account.admin,
      ...people.map((fields, index) => ({ MobilePhone: phoneOf(index), ...fields })),
    );
  const archive = (id: string) =>
    accepted(account.admin.post(`/api/v2/Profiles/${id}/archive`, { Reason: 'Deceased', RelativeIds: [] }));

  /** Who is listed in the results and among the answers, and the totals of the calendar and the event log. */
  async function totalsOf(send) {
    const { admin } = account;
    const day = send.event.StartDate;
    const names = ({ People }) => People.map(({ FirstName }) => FirstName).join();
    const [entry] = await accepted(
      admin.post('/api/v2/calendar/CalendarEventsFilter', { startDate: day, endDate: day }),
    );
    const Parameters = { '@startDate': day, '@endDate': day };
    const { Results } = await accepted(admin.post('/api/v2/report', { ReportName: 'EventLog', Parameters }));
    return [
      names(await reachOf(pathOf(send))),
      names(await accepted(admin.get(`${pathOf(send)}/answers`))),
      ...new Set([entry, ...Results].map(({ Reached, People }) => `${Reached} of ${People}`)),
    ];
  }

  test('before a send is in no total and no list, though its details say why', async () => {
    const [ada] = await addPeople({ FirstName: 'Ada' }, { FirstName: 'Bea' });
    await archive(ada);
    const GroupIds = [await groupId(account.admin, 'Family')];
    const forecast = await accepted(account.admin.post('/api/v2/event/validate', { ...SURVEY, GroupIds }));
    expect(forecast).toMatchObject({ People: 1, Skipped: [], UnreachableCount: 0, Unreachable: [] });

    const send = await broadcast(account.admin, SURVEY);
    await outside.text(phoneOf(1), ASKED);
    await outside.settled();
    expect(await totalsOf(send)).toEqual(['Bea', 'Bea', '1 of 1']);
    expect(await send.finished()).toMatchObject([{ MessagesSent: 1, Skipped: 0 }]);
    expect((await send.results('sms'))[0]).toMatchObject({ FirstName: 'Ada', Note: 'Archived: deceased' });
    const proof = await accepted(
      account.admin.get(`/api/v2/event/${send.event.ID}/proof/${send.event.StartDate}`),
    );
    expect(proof.Others.map(({ Name }) => Name)).toEqual(['Bea Example', 'Ada Example']);

    await accepted(account.admin.delete(`/api/v2/Profiles/${ada}`));
    expect(await totalsOf(send)).toEqual(['Bea', 'Bea', '1 of 1']);
  });

  test('afterwards changes no count of who was reached, and is not chased', async () => {
    const ids = await addPeople(
      { FirstName: 'Answered' },
      { FirstName: 'Silent' },
      { FirstName: 'Unreached' },
    );
    portal.sandbox.failNumber(`+1${phoneOf(2)}`, 21211);
    const send = await broadcast(account.admin, SURVEY);
    await Promise.all([0, 1].map((index) => outside.text(phoneOf(index), ASKED)));
    await outside.settled();
    portal.sandbox.failNumber(`+1${phoneOf(2)}`, null);
    await portal.sandbox.sendText({ from: `+1${phoneOf(0)}`, to: `+1${account.line}`, body: '1' });
    expect(await totalsOf(send)).toEqual([
      'Answered,Silent,Unreached',
      'Answered,Silent,Unreached',
      '2 of 3',
    ]);
    for (const id of ids) await archive(id);
    expect(await totalsOf(send)).toEqual(['Answered,Silent,Unreached', 'Answered', '2 of 3']);
    expect((await reachOf(pathOf(send))).People.map(({ HasLeft }) => HasLeft)).toEqual([true, true, true]);
  });

  test('while a message is held drops out at once, and so does their family when it was to leave', async () => {
    portal.clock.jumpTo('2041-01-10T22:00-05:00');
    await jump(0);
    await accepted(
      account.admin.put('/api/v2/settings/messages', { QuietBeginTime: '21:00', QuietEndTime: '08:00' }),
    );
    const [daughter, husband] = await addPeople({ FirstName: 'Daughter' }, { FirstName: 'Husband' });
    const [resident, wife] = await addRelatives(
      account.admin,
      {
        FirstName: 'Resident',
        UserType: 'Member',
        MobilePhone: phoneOf(2),
        RelatedProfiles: [{ ProfileId: daughter }],
      },
      { FirstName: 'Wife', MobilePhone: phoneOf(1) },
    );
    const recipients = { GroupIds: [], ProfileIds: [resident, husband, wife], IncludeFamilies: true };
    const send = await broadcast(account.admin, { ...SURVEY, ...recipients });
    await outside.settled();
    for (const id of [resident, wife]) await archive(id);
    expect(await totalsOf(send)).toEqual(['Daughter,Husband', 'Daughter,Husband', '0 of 2']);

    await jump(11 * HOUR);
    await outside.text(phoneOf(1), ASKED);
    await outside.settled();
    expect(await totalsOf(send)).toEqual(['Husband', 'Husband', '1 of 1']);
    const proof = await accepted(
      account.admin.get(`/api/v2/event/${send.event.ID}/proof/${send.event.StartDate}`),
    );
    expect([proof.Residents, proof.Others.length]).toEqual([[], 4]);
  });
});

describe('sending again to residents and their families', () => {
  const PROFILES = '/api/v2/Profiles';
  const addMailed = (...names: string[]) =>
    addRelatives(account.admin, ...names.map((name) => ({ Email: `${name}@example.org` })));
  const addResidents = (...households: string[][]) =>
    addRelatives(
      account.admin,
      ...households.map((relatives) => ({
        UserType: 'Member',
        RelatedProfiles: relatives.map((ProfileId) => ({ ProfileId })),
      })),
    );
  const archive = (id: string) =>
    accepted(account.admin.post(`${PROFILES}/${id}/archive`, { Reason: 'Deceased', RelativeIds: [] }));

  async function textFamilies(recipients: Record<string, unknown>) {
    const send = await broadcast(account.admin, {
      ...TEXT,
      GroupIds: [],
      IncludeFamilies: true,
      ...recipients,
    });
    await send.finished();
    return pathOf(send);
  }

  async function expectMailedAgain(path: string, ...names: string[]) {
    const forecast = await accepted(account.admin.post(`${path}/resend/validate`, { Channels: ['Email'] }));
    expect(forecast.Emails).toBe(names.length);
    await accepted(again(path, ['Email']));
    await Promise.all(names.map((name) => outside.mail(`${name}@example.org`)));
    await outside.settled();
  }

  test('does not reach through a resident who was archived, unlinked or deleted since', async () => {
    const [bereaved, wrong, orphan, elsewhere, both, named] = await addMailed(
      ...['bereaved', 'wrong', 'orphan', 'elsewhere', 'both', 'named'],
    );
    const [died, unlinked, deleted, stays] = await addResidents(
      [bereaved, elsewhere, both, named],
      [wrong],
      [orphan],
      [both],
      [elsewhere],
    );
    const path = await textFamilies({ ProfileIds: [died, unlinked, deleted, stays, named] });

    await archive(died);
    await accepted(account.admin.put(`${PROFILES}/${unlinked}/relationships`, []));
    await accepted(account.admin.delete(`${PROFILES}/${deleted}`));
    await expectMailedAgain(path, 'both', 'named');
  });

  test('still reaches the family of a current resident once the group is deleted', async () => {
    const [kept, bereaved] = await addMailed('kept', 'bereaved');
    const [stays, died] = await addResidents([kept], [bereaved]);
    await accepted(
      account.admin.post('/api/v2/groups', { Name: 'Outing', CustomerProfileIds: [stays, died] }),
    );
    const outing = await groupId(account.admin, 'Outing');
    const path = await textFamilies({ GroupIds: [outing] });

    await archive(died);
    await accepted(account.admin.delete(`/api/v2/groups/${outing}`));
    await expectMailedAgain(path, 'kept');
  });
});
