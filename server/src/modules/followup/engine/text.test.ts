import {
  addRelatives,
  broadcast,
  portalForTests,
  postWebhook,
  sms,
  watchOutsideWorld,
} from '../../../testing';
import { accepted } from '../../../testing/planner';
import {
  ALL_WELL,
  answersOf,
  DAY_2,
  NURSES,
  openWard,
  PATIENT,
  RELATIVE,
  WITH_RELATIVE,
} from '../testing/ward';

const portal = portalForTests({ hasSecondWorker: true });
const outside = watchOutsideWorld(portal);

const BY_TEXT = { CommunicationType: 'SMS' };
const saying = (words: RegExp, to = PATIENT) => [{ to: `+1${to}`, body: expect.stringMatching(words) }];

test('a patient goes from discharge to the end state by text, one question at a time', async () => {
  const ward = await openWard(portal, outside);
  await ward.configure([2, 7]);
  const patient = await ward.add(BY_TEXT);
  expect((await ward.jumpTo(DAY_2)).texts).toMatchObject(
    saying(/^This is Test House, with a few questions for Pat Moss/),
  );
  expect((await ward.text('Yes')).texts).toMatchObject(saying(/911.*symptoms/s));
  const answer = { MessageSid: 'SM1', From: `+1${PATIENT}`, To: `+1${ward.account.line}`, Body: 'no.' };
  const post = () => ward.during(() => postWebhook(portal, '/hooks/twilio/sms', answer));
  expect((await post()).texts).toMatchObject(saying(/a fall/));
  expect((await post()).texts).toEqual([]);
  expect((await ward.text('Y')).texts).toMatchObject(saying(/medicines/));
  await ward.alert(NURSES);
  for (const reply of ['1', '1']) await ward.text(reply);
  expect((await ward.text('4')).texts).toMatchObject(saying(/^Thank you/));
  const first = await ward.callOf(patient);
  expect(answersOf(first)).toEqual(['No', 'Yes', 'Yes', 'Yes', '4']);
  await accepted(ward.edit(first, { TaskStatus: 'Complete' }));

  await ward.jumpTo('2027-03-08T10:00-05:00');
  for (const reply of ALL_WELL) expect((await ward.text(reply)).to).toEqual([PATIENT]);
  expect(await ward.read(patient)).toMatchObject({ ProgramStatus: 'Completed', ReviewRequired: false });

  // Words that come after the end still reach a nurse.
  expect((await ward.text('I fell last night')).texts).toMatchObject(saying(/call 911/));
  await ward.alert(NURSES);
  expect(await ward.callOf(patient, 1)).toMatchObject({ ReviewRequired: true, Reasons: ['Text'] });
});

describe('"I fell and cannot get up", after a survey has ended,', () => {
  const PLEA = 'I fell and cannot get up';

  test.each([
    ['by text', BY_TEXT],
    ['by phone', {}],
    ['on a supposed land line', { Profile: { FirstName: 'Pat', LastName: 'Moss', LandLine: PATIENT } }],
  ])('%s gets the line about 911 and an alert each time, reviewed or not', async (_, fields) => {
    const ward = await openWard(portal, outside);
    const patient = await ward.add(fields);
    ward.takes(PATIENT, { keys: ALL_WELL });
    await ward.jumpTo(DAY_2);
    if (fields === BY_TEXT) for (const reply of ALL_WELL) await ward.text(reply);
    expect(await ward.callOf(patient)).toMatchObject({ TaskStatus: 'Complete' });

    for (const isReviewed of [false, true, false]) {
      expect((await ward.text(PLEA)).texts).toMatchObject(saying(/^Test House.*call 911/));
      await ward.alert();
      const call = await ward.callOf(patient);
      expect(call).toMatchObject({ ReviewRequired: true, Reasons: ['Text'] });
      if (isReviewed) await accepted(ward.edit(call, { TaskStatus: 'Complete' }));
    }
  });

  test('still alerts once an auto-responder has had its five lines, and gets the line an hour later', async () => {
    const ward = await openWard(portal, outside);
    const patient = await ward.add();
    ward.takes(PATIENT, { keys: ALL_WELL });
    await ward.jumpTo(DAY_2);
    const lines = [];
    for (const body of [...Array(6).fill('I am driving.'), PLEA]) {
      lines.push((await ward.text(body)).texts.length);
      await ward.alert();
    }
    expect(lines).toEqual([1, 1, 1, 1, 1, 0, 0]);
    expect((await ward.timeline(patient)).filter((line) => line.startsWith('Text from'))).toHaveLength(7);
    await ward.jumpTo('2027-03-03T11:10-05:00');
    expect((await ward.text(PLEA)).texts).toMatchObject(saying(/call 911/));
    await ward.alert();
  });
});

test('a plea between two calls leaves the redial as it was', async () => {
  const ward = await openWard(portal, outside);
  await ward.add();
  await ward.jumpTo(DAY_2);
  expect((await ward.text('Help me')).texts).toMatchObject(saying(/call 911/));
  await ward.alert();
  expect((await ward.jumpTo('2027-03-03T12:05-05:00')).calls).toHaveLength(1);
});

test('an answer counts while its reminder is held', async () => {
  const ward = await openWard(portal, outside);
  const quiet = { QuietBeginTime: '13:00', QuietEndTime: '16:00', OnDemandGreeting: '' };
  await accepted(ward.send('PUT', '/api/v2/settings/messages', quiet));
  await ward.add(BY_TEXT);
  await ward.jumpTo(DAY_2);
  expect((await ward.jumpTo('2027-03-03T14:05-05:00')).texts).toEqual([]);
  expect((await ward.text('1')).texts).toMatchObject(saying(/symptoms/));
  expect((await ward.jumpTo('2027-03-03T16:05-05:00')).texts).toEqual([]);
});

test('a patient with only a land line is left to a nurse, who is told why', async () => {
  const ward = await openWard(portal, outside);
  const patient = await ward.add({
    ...BY_TEXT,
    Profile: { FirstName: 'Pat', LastName: 'Moss', LandLine: PATIENT },
  });
  expect((await ward.jumpTo(DAY_2)).to).toEqual([]);
  expect(await ward.callOf(patient)).toMatchObject({
    CallType: 'Manual',
    Problem: 'Pat Moss: A land line takes no texts.',
  });
});

test('a text that is no answer flags the call, stays out of the mail, and gets the question again', async () => {
  const ward = await openWard(portal, outside);
  const patient = await ward.add(BY_TEXT);
  await ward.jumpTo(DAY_2);
  await ward.text('1');
  expect((await ward.text('No but my chest hurts')).texts).toMatchObject(saying(/911.*symptoms/s));
  expect((await ward.alert()).text).not.toContain('chest');
  expect(await ward.callOf(patient)).toMatchObject({ ReviewRequired: true, Reasons: ['Text'] });
  expect((await ward.text('2')).texts).toMatchObject(saying(/a fall/));
  expect((await ward.text('0')).texts).toMatchObject(saying(/call you back/));
  await ward.alert();
  expect(answersOf(await ward.callOf(patient))).toEqual(['No']);
});

test("a text that is hidden in the inbox is hidden in the patient's timeline too", async () => {
  const ward = await openWard(portal, outside);
  const patient = await ward.add(BY_TEXT);
  await ward.jumpTo(DAY_2);
  for (const words of ['Who is this', 'Something rude']) {
    await ward.text(words);
    await ward.alert();
  }
  const [{ ConversationId, LastRecievedMessage }] = (await ward.get('/api/v2/Inbox/smsConversations'))
    .SmsConversations;
  async function textsOnceHidden(IsHidden: boolean) {
    const path = `/api/v2/Inbox/${ConversationId}/${LastRecievedMessage.MessageId}/IsHidden`;
    await accepted(ward.send('PUT', path, { IsHidden }));
    const timeline = await ward.get(`/api/v2/DischargedPatient/${patient.DischargePatientId}/timeline`);
    return timeline.filter(({ Kind }) => Kind === 'Text').map(({ Detail }) => Detail);
  }
  expect(await textsOnceHidden(true)).toEqual(['Message Hidden', 'Who is this']);
  expect(await textsOnceHidden(false)).toEqual(['Something rude', 'Who is this']);
});

test('silence gets one reminder, then the responsible party, whose survey a late reply does not take over', async () => {
  const ward = await openWard(portal, outside);
  const patient = await ward.add({ ...BY_TEXT, ...WITH_RELATIVE });
  await ward.jumpTo(DAY_2);
  expect((await ward.jumpTo('2027-03-03T14:01-05:00')).texts).toMatchObject(saying(/Pat Moss/));
  expect((await ward.jumpTo('2027-03-04T10:02-05:00')).texts).toMatchObject(saying(/Rita Moss/, RELATIVE));
  await ward.text('1', RELATIVE);
  expect((await ward.text('1')).texts).toMatchObject(saying(/call 911\.$/));
  await ward.alert();
  expect((await ward.text('2', RELATIVE)).texts).toMatchObject(saying(/a fall/, RELATIVE));
  expect((await ward.jumpTo('2027-03-04T14:05-05:00')).texts).toMatchObject(saying(/a fall/, RELATIVE));
  expect((await ward.jumpTo('2027-03-05T10:10-05:00')).texts).toEqual([]);
  expect(await ward.callOf(patient)).toMatchObject({
    TelephonyStatus: 'Complete',
    Reasons: ['Text', 'Partial'],
  });
  expect(answersOf(await ward.callOf(patient))).toEqual(['No']);
});

test('after downtime, a reminder does not go beside the first text of the next call', async () => {
  const ward = await openWard(portal, outside);
  const patient = await ward.add(BY_TEXT);
  await ward.jumpTo(DAY_2);
  expect((await ward.jumpTo('2027-03-08T10:00-05:00')).to).toEqual([PATIENT]);
  expect(await ward.callOf(patient)).toMatchObject({ TransactionCount: 1, Reasons: ['Missed'] });
});

test('after a wrong person writes at night, the responsible party is texted in the morning', async () => {
  const ward = await openWard(portal, outside);
  const patient = await ward.add({ ...BY_TEXT, ...WITH_RELATIVE });
  await ward.jumpTo(DAY_2);
  await ward.jumpTo('2027-03-03T23:00-05:00');
  expect((await ward.text('2')).to).toEqual([]);
  expect((await ward.jumpTo('2027-03-04T09:00-05:00')).to).toEqual([RELATIVE]);
  expect((await ward.text('2', RELATIVE)).to).toEqual([]);
  expect(await ward.callOf(patient)).toMatchObject({ ReviewRequired: true, Reasons: ['Missed'] });
});

test('STOP wins, and the calls become tasks for a nurse', async () => {
  const ward = await openWard(portal, outside);
  const patient = await ward.add(BY_TEXT);
  await ward.jumpTo(DAY_2);
  const ours = ({ texts }) => texts.filter(({ body }) => !body.includes('unsubscribed'));
  expect(ours(await ward.text('STOP'))).toEqual([]);
  await ward.alert();
  for (const time of ['2027-03-03T14:01-05:00', '2027-03-08T10:00-05:00'])
    expect((await ward.jumpTo(time)).to).toEqual([]);
  const task = { CallType: 'Manual', ReviewRequired: true, Problem: expect.stringContaining('STOP') };
  expect((await ward.read(patient)).SurveyCalls.slice(0, 2)).toMatchObject([task, task]);
});

test('a flagged answer after a review alerts again, and a text never answers a question that was only spoken', async () => {
  const ward = await openWard(portal, outside);
  const patient = await ward.add(BY_TEXT);
  await ward.jumpTo(DAY_2);
  for (const reply of ['1', '1']) await ward.text(reply);
  await ward.alert();
  await accepted(ward.edit(await ward.callOf(patient), { TaskStatus: 'Complete' }));
  await ward.dial(['1', '2']);
  expect((await ward.text('2')).texts).toMatchObject(saying(/medicines/));
  await ward.alert();
  expect(answersOf(await ward.callOf(patient))).toEqual(['Yes', 'No']);
  await ward.text('2');
  await ward.alert();
  expect(answersOf(await ward.callOf(patient))).toEqual(['Yes', 'No', 'No']);
});

test("a No after a nurse's own text is for the nurse, and answers no question", async () => {
  const ward = await openWard(portal, outside);
  const patient = await ward.add(BY_TEXT);
  await ward.jumpTo(DAY_2);
  await ward.text('1');
  const question = {
    SentFrom: ward.account.line,
    RecipientNumber: PATIENT,
    Content: 'Can you breathe well?',
  };
  await ward.during(() => accepted(ward.send('POST', '/api/v2/Inbox/Message/Send', question)));
  const { texts } = await ward.text('No');
  expect(answersOf(await ward.callOf(patient))).toEqual([]);
  expect(await ward.get('/api/v2/Inbox/UnreadConversationCount')).toBe(1);
  expect(texts).toMatchObject(saying(/symptoms/));
  await ward.alert();
  await ward.text('2');
  expect(answersOf(await ward.callOf(patient))).toEqual(['No']);
});

test('a text alerts when an earlier one was reviewed and the call now waits as missed', async () => {
  const ward = await openWard(portal, outside);
  const patient = await ward.add(BY_TEXT);
  await ward.jumpTo(DAY_2);
  await ward.text('Who is this?');
  await ward.alert();
  await accepted(ward.edit(await ward.callOf(patient), { TaskStatus: 'Complete' }));
  await ward.jumpTo('2027-03-04T11:00-05:00');
  expect(await ward.callOf(patient)).toMatchObject({ ReviewRequired: true, Reasons: ['Text', 'Missed'] });
  await ward.text('I fell this morning');
  await ward.alert();
});

test('after the status Deceased, a late reply is for a nurse, and takes no survey up again', async () => {
  const ward = await openWard(portal, outside);
  const patient = await ward.add(BY_TEXT);
  for (const time of [DAY_2, '2027-03-03T14:05-05:00', '2027-03-04T11:00-05:00']) await ward.jumpTo(time);
  expect(await ward.callOf(patient)).toMatchObject({ TelephonyStatus: 'Complete', Reasons: ['Missed'] });
  await accepted(ward.change(patient, { ProgramStatus: 'Deceased' }));
  expect((await ward.text('1')).texts).toEqual([]);
  await ward.alert();
});

test('a held text does not go to a responsible party who has been replaced', async () => {
  const ward = await openWard(portal, outside);
  const [wrong] = await addRelatives(ward.account.admin, {
    MobilePhone: RELATIVE,
    BlockBeginTime: '09:00',
    BlockEndTime: '12:00',
  });
  const patient = await ward.add({
    ...BY_TEXT,
    Profile: { FirstName: 'Pat', LastName: 'Moss' },
    ContactProfileId: wrong,
  });
  expect((await ward.jumpTo(DAY_2)).to).toEqual([]);
  const [right] = await addRelatives(await portal.signIn(ward.account.admin.userName), {
    MobilePhone: '6175550170',
  });
  await accepted(ward.change(patient, { ContactProfileId: right }));
  expect((await ward.jumpTo('2027-03-03T12:01-05:00')).to).toEqual(['6175550170']);
});

test('a broadcast after the survey does not silence a plea', async () => {
  const ward = await openWard(portal, outside);
  const [ProfileId] = await addRelatives(ward.account.admin, { MobilePhone: PATIENT });
  await ward.add({ ...BY_TEXT, ProfileId, Profile: null });
  await ward.jumpTo(DAY_2);
  for (const reply of ALL_WELL) await ward.text(reply);
  await broadcast(await portal.signIn(ward.account.admin.userName), sms('Lunch is fish'));
  await outside.text(PATIENT, 'Lunch is fish');
  expect((await ward.text('I fell and cannot get up')).texts).toMatchObject(saying(/911/));
  await ward.alert();
});
