import type { Patient } from '@hearthline/shared-api/followup';
import { addRelatives, broadcast, portalForTests, sms, watchOutsideWorld } from '../../../testing';
import { accepted } from '../../../testing/planner';
import { ALL_WELL, answersOf, DAY_2, NURSES, openWard, PATIENT, WITH_RELATIVE } from '../testing/ward';

const portal = portalForTests({ hasSecondWorker: true });
const outside = watchOutsideWorld(portal);

const BY_TEXT = { CommunicationType: 'SMS' };
const saying = (words: RegExp, to = PATIENT) => [{ to: `+1${to}`, body: expect.stringMatching(words) }];

test('two patients who share a phone are asked one after the other', async () => {
  const ward = await openWard(portal, outside);
  const pat = await ward.add(BY_TEXT);
  const sam = await ward.add({
    ...BY_TEXT,
    Profile: { FirstName: 'Sam', LastName: 'Moss', MobilePhone: PATIENT },
  });
  expect((await ward.jumpTo(DAY_2)).texts).toMatchObject(saying(/Pat Moss/));
  for (const reply of ALL_WELL) await ward.text(reply);
  expect((await ward.jumpTo('2027-03-03T10:20-05:00')).texts).toMatchObject(saying(/Sam Moss/));
  expect([answersOf(await ward.callOf(pat)).length, answersOf(await ward.callOf(sam)).length]).toEqual([
    5, 0,
  ]);
});

describe('a phone that is shared, and then is not', () => {
  const moveTo = async (ward: Awaited<ReturnType<typeof openWard>>, patient: Patient, MobilePhone: string) =>
    accepted(ward.change(patient, { Profile: { ...(await ward.read(patient)).Profile, MobilePhone } }));

  test("the patient's question is not repeated to the relative who keeps it", async () => {
    const ward = await openWard(portal, outside);
    const ContactProfile = { ...WITH_RELATIVE.ContactProfile, MobilePhone: PATIENT };
    const patient = await ward.add({ ...BY_TEXT, ContactProfile });
    await ward.jumpTo(DAY_2);
    await ward.text('1');
    await moveTo(ward, patient, '6175550149');
    expect((await ward.jumpTo('2027-03-03T14:05-05:00')).to).toEqual([]);
    expect(await ward.callOf(patient)).toMatchObject({ TelephonyStatus: 'Complete', ReviewRequired: true });
  });

  test.each(['has another number', 'has died'])(
    'a plea flags the call of the patient who keeps it, though the last text was for one who %s',
    async (change) => {
      const ward = await openWard(portal, outside);
      const pat = await ward.add(BY_TEXT);
      const sam = await ward.add({
        ...BY_TEXT,
        Profile: { FirstName: 'Sam', LastName: 'Moss', MobilePhone: PATIENT },
      });
      await ward.jumpTo(DAY_2);
      for (const reply of ALL_WELL) await ward.text(reply);
      await ward.jumpTo('2027-03-03T10:20-05:00');
      if (change === 'has died') await accepted(ward.change(sam, { ProgramStatus: 'Deceased' }));
      else await moveTo(ward, sam, '6175550149');
      expect((await ward.text('I fell')).texts).toMatchObject(saying(/call 911/));
      await ward.alert();
      expect(await ward.callOf(pat)).toMatchObject({ ReviewRequired: true });
    },
  );
});

test('a digit never goes to the question that another patient on that phone left unanswered', async () => {
  const ward = await openWard(portal, outside);
  await ward.configure([2]);
  const pat = await ward.add(BY_TEXT);
  const sam = await ward.add({
    ...BY_TEXT,
    Profile: { FirstName: 'Sam', LastName: 'Moss', MobilePhone: PATIENT },
  });
  await accepted(ward.edit(await ward.callOf(sam), { SendDate: '2027-03-04', SendTime: '12:00' }));
  await ward.jumpTo(DAY_2);
  for (const reply of ALL_WELL.slice(0, -1)) await ward.text(reply);
  for (const time of ['03T14:05', '04T11:00', '04T12:00']) await ward.jumpTo(`2027-03-${time}-05:00`);
  expect((await ward.text('4')).texts).toMatchObject(saying(/911.*Sam Moss/s));
  await ward.alert(NURSES);
  expect(answersOf(await ward.callOf(pat))).toHaveLength(4);
});

test('an answer stays with its patient when another patient is called on the same phone', async () => {
  const ward = await openWard(portal, outside);
  const pat = await ward.add(BY_TEXT);
  const sam = await ward.add({
    Profile: { FirstName: 'Sam', LastName: 'Moss', MobilePhone: PATIENT },
  });
  await accepted(ward.edit(await ward.callOf(sam), { SendTime: '11:00' }));
  ward.takes(PATIENT, { keys: [] });
  await ward.jumpTo(DAY_2);
  await ward.text('1');
  expect((await ward.jumpTo('2027-03-03T11:00-05:00')).calls).toHaveLength(1);
  await ward.text('2');
  expect(answersOf(await ward.callOf(pat))).toEqual(['No']);
  expect((await ward.callOf(sam)).Reasons).not.toContain('Text');
});

test("a resident's answer to a survey counts although follow-up has called since", async () => {
  const ward = await openWard(portal, outside);
  const [ProfileId] = await addRelatives(ward.account.admin, { MobilePhone: PATIENT });
  const patient = await ward.add({ ProfileId, Profile: null });
  ward.takes(PATIENT, { keys: [] });
  const survey = { ...sms('Lunch?'), EventType: 'survey', SurveyResponses: [{ Response: 'Fish' }] };
  const { event } = await broadcast(ward.account.admin, survey);
  await outside.text(PATIENT, 'Lunch?\nReply 1 for Fish.');
  await outside.settled();
  expect((await ward.jumpTo(DAY_2)).calls).toHaveLength(1);
  await ward.text('1');
  const { People } = await ward.get(`/api/v2/event/${event.ID}/instance/${event.StartDate}/answers`);
  expect(People).toMatchObject([{ Response: 'Fish' }]);
  expect((await ward.callOf(patient)).Reasons).not.toContain('Text');
});
