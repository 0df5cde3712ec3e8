import { HOUR } from '../../core/clock';
import { broadcast, eventually, mail, sms } from '../../testing';
import { nightShiftForTests } from '../../testing/night-shift';
import { accepted } from '../../testing/planner';

const { outside, account, add, jump, sendAgain, people, proof, profile } = nightShiftForTests();
const [DORA, SAM, KIT] = ['6175550140', '6175550141', '6175550142'];
const AT_NIGHT = { BlockBeginTime: '22:00', BlockEndTime: '07:00' };
const RESIDENT = { UserType: 'Member' };

const link = (id: string, ...others: string[]) =>
  accepted(
    account.admin.put(
      `/api/v2/Profiles/${id}/relationships`,
      others.map((ProfileId) => ({ ProfileId, Relationship: 'Child' })),
    ),
  );
const addGroup = async (...CustomerProfileIds: string[]) =>
  (await accepted(account.admin.post('/api/v2/groups', { Name: 'East wing', CustomerProfileIds }))).Id;
const setMembers = (group: number, ...CustomerProfileIds: string[]) =>
  accepted(account.admin.put(`/api/v2/groups/${group}/members`, { CustomerProfileIds }));

/** Sends a text that is held for the night. Resolves with a function that brings the morning, and gives each row's note. */
async function sendAtNight(recipients: object) {
  const send = await broadcast(account.admin, { GroupIds: [], ...recipients, ...sms('Party') });
  await eventually(async () =>
    expect((await send.results('sms')).map(({ Status }) => Status)).toContain('Held'),
  );
  return async () => {
    await jump(9 * HOUR);
    await send.finished(account.admin);
    return Object.fromEntries(
      (await send.results('sms', account.admin)).map(({ FirstName, Note }) => [FirstName, Note]),
    );
  };
}

test('a held text to "their families" stops when the resident dies, although his daughter has a second resident', async () => {
  const [roy, mae, dora] = await add(RESIDENT, RESIDENT, {
    FirstName: 'Dora',
    MobilePhone: DORA,
    ...AT_NIGHT,
  });
  await link(dora, roy, mae);
  const morning = await sendAtNight({ ProfileIds: [roy], IncludeFamilies: true });
  await accepted(account.admin.post(`/api/v2/Profiles/${roy}/archive`, { Reason: 'Deceased' }));
  expect((await morning()).Dora).toContain('through a resident');
});

test('it still goes while one of the reasons for it holds', async () => {
  const [roy, mae, dora, sam] = await add(
    RESIDENT,
    RESIDENT,
    { MobilePhone: DORA, ...AT_NIGHT },
    { MobilePhone: SAM, ...AT_NIGHT },
  );
  await link(dora, roy, mae);
  await link(sam, roy);
  const morning = await sendAtNight({ ProfileIds: [roy, mae, sam], IncludeFamilies: true });
  await accepted(account.admin.post(`/api/v2/Profiles/${roy}/archive`, { Reason: 'Deceased' }));
  await morning();
  for (const number of [DORA, SAM]) await outside.text(number, 'Party');
});

test('it stops for somebody who is unlinked or leaves the group, and for the family of a resident who leaves it', async () => {
  const [roy, mae, dora, sam, kit] = await add(
    RESIDENT,
    RESIDENT,
    { FirstName: 'Dora', MobilePhone: DORA, ...AT_NIGHT },
    { FirstName: 'Sam', MobilePhone: SAM, ...AT_NIGHT },
    { FirstName: 'Kit', MobilePhone: KIT, ...AT_NIGHT },
  );
  await link(dora, roy);
  await link(sam, mae);
  const group = await addGroup(roy, mae, kit);
  const morning = await sendAtNight({ GroupIds: [group], IncludeFamilies: true });
  await link(dora);
  await setMembers(group, roy);
  expect(await morning()).toMatchObject({
    Dora: expect.stringContaining('through a resident'),
    Sam: expect.stringContaining('through a resident'),
    Kit: expect.stringContaining('out of the group'),
  });
});

test.each(['group', 'sub-group'])('deleting the %s loses nothing', async (which) => {
  const group = await addGroup(...(await add({ MobilePhone: KIT, ...AT_NIGHT })));
  const parent = await accepted(account.admin.post('/api/v2/groups', { Name: 'House', GroupIds: [group] }));
  const morning = await sendAtNight({ GroupIds: [which === 'group' ? group : parent.Id] });
  await accepted(account.admin.send('DELETE', `/api/v2/groups/${group}`));
  await morning();
  await outside.text(KIT, 'Party');
});

test('somebody who was archived by mistake is chased once she is restored', async () => {
  const [dora] = await add({ MobilePhone: DORA });
  await accepted(account.admin.post(`/api/v2/Profiles/${dora}/archive`, { Reason: 'Deceased' }));
  const send = await broadcast(account.admin, sms('Party'));
  await send.finished();
  expect(await people(send)).toEqual([]);
  await accepted(account.admin.post(`/api/v2/Profiles/${dora}/restore`, {}));
  expect(await people(send)).toMatchObject([{ Outcome: 'NotTried', HasLeft: false }]);
  await accepted(sendAgain(send, { Channels: ['SMS'] }));
  await outside.text(DORA, 'Party');
});

test('Send Again leaves out whoever has left the group, before it is pressed or while it is held', async () => {
  const ids = await add(...[DORA, SAM, KIT].map((MobilePhone) => ({ MobilePhone, ...AT_NIGHT })));
  const group = await addGroup(...ids);
  // Nobody has an address, so the first send reaches nobody.
  const send = await broadcast(account.admin, { GroupIds: [group], EmailContent: mail('<p>Party</p>') });
  await send.finished();
  await setMembers(group, ...ids.slice(1));
  await accepted(sendAgain(send, { Channels: ['SMS'] }));
  await outside.settled();
  await setMembers(group, ...ids.slice(2));
  await jump(9 * HOUR);
  await outside.text(KIT, 'News: Party');
});

test('a relative counts whatever her type', async () => {
  const [roy, mae, dora] = await add(
    { ...RESIDENT, FirstName: 'Roy' },
    { ...RESIDENT, MobilePhone: SAM },
    { FirstName: 'Dora', UserType: 'Staff', MobilePhone: DORA },
  );
  await link(roy, dora);
  expect((await profile(roy)).Reach.Problems).not.toContain('NoFamily');
  await link(roy, dora, mae);
  const send = await broadcast(account.admin, {
    GroupIds: [],
    ProfileIds: [roy],
    IncludeFamilies: true,
    ...sms('Party'),
  });
  for (const number of [DORA, SAM]) await outside.text(number, 'Party');
  await send.finished();
  expect(JSON.stringify(await proof(send))).toContain('Child');
});
