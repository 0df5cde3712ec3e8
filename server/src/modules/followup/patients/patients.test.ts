import { portalForTests, watchOutsideWorld } from '../../../testing';
import { accepted } from '../../../testing/planner';
import { ALL_WELL, answersOf, CALLS, DAY_2, openWard, PATIENT, PATIENTS } from '../testing/ward';

const portal = portalForTests({ hasSecondWorker: true });
const outside = watchOutsideWorld(portal);

const refusal = (words: string, status = 400) => ({
  status,
  body: { Message: expect.stringContaining(words) },
});

test('a manual call rings nobody, gives the nurse its script, and takes her answers', async () => {
  const ward = await openWard(portal, outside);
  const { DischargePatientId } = await ward.add();
  const fields = { DischargePatientId, CallType: 'Manual', SendDate: '2027-03-01', SendTime: '14:00' };
  const add = () => accepted(ward.send('POST', CALLS, fields, { 'Idempotency-Key': 'one-manual-call' }));
  const call = await add();
  expect((await add()).SurveyCallId).toBe(call.SurveyCallId);
  expect(call.Greeting).toContain('since Pat left');
  expect((await ward.jumpTo('2027-03-01T15:05-05:00')).to).toEqual([]);
  expect(await ward.get(`${CALLS}/review/count`)).toBe(1);

  const answering = (...answers: string[]) => ({
    SurveyCallContent: answers.map((SurveyResponse, at) => ({
      ContentId: call.SurveyCallContent[at].ContentId,
      SurveyResponse,
    })),
  });
  expect(await ward.edit(call, answering('5'))).toMatchObject(refusal('Yes, No'));
  const done = await accepted(
    ward.edit(call, { ...answering('No', 'Yes', 'Yes', 'Yes', '3'), TelephonyStatus: 'Complete' }),
  );
  expect(done).toMatchObject({ TaskStatus: 'Incomplete', Reasons: ['Flagged'] });
  await ward.alert();
  expect(await accepted(ward.edit(call, { TaskStatus: 'Complete' }))).toMatchObject({
    TaskStatus: 'Complete',
    ReviewedBy: 'Test User',
  });
  expect(await ward.edit(call, answering('Yes'))).toMatchObject(refusal('closed'));
  expect(await ward.get(`${CALLS}/review/count`)).toBe(0);
});

test('a forbidden change of state, a call in the past and a stale version are refused', async () => {
  const ward = await openWard(portal, outside);
  await ward.configure([2], 'NoRedials', {
    Transitions: { '*:Readmitted': 'End', 'In Program:Readmitted': 'Error', 'In Program:Deceased': 'End' },
    Forbidden: ['*:Deceased'],
  });
  const patient = await ward.add();
  const [call] = patient.SurveyCalls;
  for (const ProgramStatus of ['Deceased', 'Readmitted'])
    expect(await ward.change(patient, { ProgramStatus, MRN: 'lost' })).toMatchObject(
      refusal('cannot go from'),
    );
  expect(await ward.change(patient, { ProgramStatus: 'Elsewhere' })).toMatchObject(refusal('must be one of'));
  for (const [SendDate, SendTime, words] of [
    ['2027-02-28', '16:00', 'Send date must be in the future'],
    ['2027-03-01', '14:00', 'Send time must be in the future'],
  ]) {
    const { DischargePatientId } = patient;
    expect(await ward.send('POST', CALLS, { DischargePatientId, SendDate, SendTime })).toMatchObject(
      refusal(words),
    );
    expect(await ward.edit(call, { SendDate, SendTime })).toMatchObject(refusal(words));
  }
  expect(await ward.read(patient)).toEqual(patient);

  const saves = await Promise.all(
    ['<p>One</p>', '<p>Two</p>'].map((Notes) => ward.change(patient, { Notes, Version: patient.Version })),
  );
  const [won, lost] = saves.sort((one, other) => one.status - other.status);
  expect([won.status, lost.status, lost.body.Current.Notes]).toEqual([200, 409, won.body.Notes]);
  await accepted(ward.edit(call, { Comments: 'First', Version: call.Version }));
  expect(await ward.edit(call, { Comments: 'Second', Version: call.Version })).toMatchObject({
    status: 409,
    body: { Current: { Comments: 'First' } },
  });
});

test('nothing alters an automatic call that has happened: no hand, no list and no configuration', async () => {
  const ward = await openWard(portal, outside);
  const patient = await ward.add({ Facility: 'Lakeside' });
  ward.takes(PATIENT, { keys: ALL_WELL });
  await ward.jumpTo(DAY_2);
  const [call, next] = (await ward.read(patient)).SurveyCalls;
  const [{ ContentId }] = call.SurveyCallContent;
  for (const { SurveyCallId } of [call, next])
    expect(
      await ward.send('PUT', `${CALLS}/${SurveyCallId}/Response/${ContentId}`, { SurveyResponse: 'Yes' }),
    ).toMatchObject(refusal('by hand'));
  expect(await ward.edit(next, { TelephonyStatus: 'Complete' })).toMatchObject(refusal('by hand'));
  expect(await ward.edit(call, { CallType: 'Manual' })).toMatchObject(refusal('has started'));
  expect(await ward.send('DELETE', `${CALLS}/${call.SurveyCallId}`)).toMatchObject(
    refusal('stays on record', 409),
  );

  const reworded = {
    SurveyQuestionContentId: ContentId,
    SMSContent: 'Sleeping?',
    VoiceContent: 'Sleeping?',
    SurveyContentResponsePattern: 'No',
  };
  const editor = await portal.addUser(ward.account.id, { permissions: ['Survey Question Lists:Update'] });
  await accepted(editor.put(`/api/v2/SurveyQuestionList/${call.SurveyQuestionListId}/questions`, [reworded]));
  await ward.configure([5], 'Nexion');
  const later = (await ward.read(patient)).SurveyCalls;
  expect(later[0]).toEqual(call);
  expect(answersOf(later[0])).toHaveLength(5);
  expect(later[1]).toMatchObject({ SendDate: '2027-03-08', SendTime: '10:00', TimeZone: 'America/Chicago' });
  expect(later[1].SurveyCallContent[0].MessageContent).toBe('Sleeping?');
});

test('the seven filters and the seven sorts', async () => {
  const ward = await openWard(portal, outside);
  const add = (
    FirstName: string,
    LastName: string,
    MobilePhone: string,
    DischargeDate: string,
    fields: object,
  ) => ward.add({ Profile: { FirstName, LastName, MobilePhone }, DischargeDate, ...fields });
  const ann = await add('Ann', 'Young', PATIENT, '2027-02-28', { Facility: 'North', Tags: ['Fall risk'] });
  const bob = await add('Bob', 'Ábel', '', '2027-03-01', { Facility: 'West' });
  const cy = await add('Cy', 'Mann', '', '2027-03-02', { Facility: 'East' });
  ward.takes(PATIENT, { keys: ['1', '0'] });
  await ward.jumpTo('2027-03-02T10:00-05:00');
  await ward.alert();
  await ward.jumpTo(DAY_2);
  await accepted(ward.change(cy, { ProgramStatus: 'Opted Out' }));
  await accepted(
    ward.send('POST', CALLS, {
      DischargePatientId: ann.DischargePatientId,
      CallType: 'Manual',
      SendDate: '2027-03-20',
      SendTime: '23:30',
    }),
  );
  const names = async (query: string) =>
    (await ward.get(`${PATIENTS}?${query}`)).DischargedPatients.map(({ FirstName }) => FirstName).join();

  for (const [field, value, found] of [
    ['UpcomingCalls', '2027-03-20', 'Ann'],
    ['Tag', 'fall risk', 'Ann'],
    ['CallsToReview', 'All', 'Bob,Ann'],
    ['CallsToReview', 'Flagged', 'Ann'],
    ['CallsToReview', 'Missed', 'Bob'],
    ['CallsToReview', 'Transferred', ''],
    ['CompletedCalls', '2027-03-01,2027-03-05', 'Ann'],
    ['DischargeDate', '2027-03-01,2027-03-02', 'Bob,Cy'],
    ['PatientName', 'abel', 'Bob'],
    ['ProgramStatus', 'Opted Out', 'Cy'],
    ['ProfileId', bob.ProfileId, 'Bob'],
  ])
    expect([field, value, await names(`searchField=${field}&searchValue=${value}`)]).toEqual([
      field,
      value,
      found,
    ]);
  expect(
    await names('searchField=CallsToReview&searchValue=All&searchField=DischargeDate&searchValue=2027-03-01'),
  ).toBe('Bob');
  expect((await ward.send('GET', `${PATIENTS}?searchField=DischargeDate&searchValue=soon`)).status).toBe(400);

  for (const [field, up, down] of [
    ['FirstName', 'Ann,Bob,Cy', 'Cy,Bob,Ann'],
    ['LastName', 'Bob,Cy,Ann', 'Ann,Cy,Bob'],
    ['DischargeDate', 'Ann,Bob,Cy', 'Cy,Bob,Ann'],
    ['Facility', 'Cy,Ann,Bob', 'Bob,Ann,Cy'],
    ['NextAutoCallDate', 'Ann,Bob,Cy', 'Bob,Ann,Cy'],
    ['NextManualCallDate', 'Bob,Ann,Cy', 'Ann,Bob,Cy'],
    ['LastCallDate', 'Ann,Bob,Cy', 'Bob,Ann,Cy'],
  ])
    expect([
      field,
      await names(`sortField=${field}`),
      await names(`sortField=${field}&sortDirection=desc`),
    ]).toEqual([field, up, down]);
});

test('opening a patient takes permission, by any door, and is audited without health details', async () => {
  const ward = await openWard(portal, outside);
  const { DischargePatientId: id, SurveyCalls } = await ward.add();
  const paths = [
    `${PATIENTS}/${id}`,
    `${PATIENTS}/${id}/timeline`,
    `${CALLS}/${SurveyCalls[0].SurveyCallId}`,
    `${CALLS}?filterType=DischargePatientId&filterValue=${id}`,
  ];
  const outsider = await portal.addUser(ward.account.id, { permissions: ['Profiles:Read'] });
  const readers = [];
  for (const path of paths) {
    const reader = await portal.addUser(ward.account.id, { permissions: ['Discharged Patients:Read'] });
    expect([
      (await outsider.get(path)).status,
      (await reader.get(path)).status,
      (await reader.get(path)).status,
    ]).toEqual([403, 200, 200]);
    readers.push({ user_name: reader.userName, subject: String(id) });
  }
  expect((await (await portal.addAccount()).admin.get(paths[0])).status).toBe(404);
  const audit = await portal.audit(ward.account.id);
  expect(audit.filter(({ action }) => action === 'patient.opened')).toMatchObject(readers);
  expect(JSON.stringify(audit)).not.toMatch(/Pneumonia|Moss/);
});
