import { addRelatives, portalForTests, watchOutsideWorld } from '../../../testing';
import { accepted } from '../../../testing/planner';
import { ALL_WELL, CALLS, DAY_2, openWard, PATIENT, PATIENTS, WITH_RELATIVE } from '../testing/ward';

const portal = portalForTests({ hasSecondWorker: true });
const outside = watchOutsideWorld(portal);

const PROFILES = '/api/v2/Profiles';
const DECEASED = { ProgramStatus: 'Deceased' };
const IN_PROGRAM = { ProgramStatus: 'In Program' };
const A_CALL = { SendDate: '2027-03-20', SendTime: '10:00' };
const refusal = (words: string, status = 400) => ({
  status,
  body: { Message: expect.stringContaining(words) },
});
const question = (Question: string) => ({ status: 409, body: { Question } });

/** A ward with a patient who is a resident too, and whose wife has no other resident. */
async function withResident() {
  const ward = await openWard(portal, outside);
  const [wife] = await addRelatives(ward.account.admin, { MobilePhone: '6175550160' });
  const [resident] = await addRelatives(ward.account.admin, {
    UserType: 'Member',
    MobilePhone: PATIENT,
    RelatedProfiles: [{ ProfileId: wife, Relationship: 'Wife' }],
  });
  const patient = await ward.add({ Profile: null, ProfileId: resident, ContactProfileId: wife });
  return {
    ...{ ward, wife, resident, patient },
    path: `${PATIENTS}/${patient.DischargePatientId}`,
    reasons: async () => [
      (await ward.get(`${PROFILES}/${resident}`)).ArchiveReason,
      (await ward.get(`${PROFILES}/${wife}`)).ArchiveReason,
    ],
  };
}

test('a death told on an earlier episode ends the calls of the latest, for the patient and his contact', async () => {
  const ward = await openWard(portal, outside);
  const first = await ward.add({ DischargeDate: '2027-02-10' });
  const latest = await ward.add({ Profile: null, ProfileId: first.ProfileId, ...WITH_RELATIVE });
  await accepted(ward.change(first, DECEASED));
  expect(await ward.read(latest)).toMatchObject({
    ...DECEASED,
    IncompleteCallCount: 0,
    Profile: { IsDeceased: true },
  });
  expect((await ward.jumpTo(DAY_2)).to).toEqual([]);

  const audit = await portal.audit(ward.account.id);
  expect(audit.filter(({ action }) => action === 'patient.statusChanged')).toHaveLength(2);
  expect(JSON.stringify(audit)).not.toContain('Moss');
});

test('nothing plans a call for somebody who has died', async () => {
  const ward = await openWard(portal, outside);
  const patient = await ward.add();
  const { ProfileId, DischargePatientId, SurveyCalls } = patient;
  expect(await ward.change(patient, { DischargeTo: 'Funeral home' })).toMatchObject(refusal('has died'));
  await accepted(ward.change(patient, { ...DECEASED, DischargeTo: 'Funeral home' }));
  const Confirmed = ['OptedOut', 'SameDischarge', 'DeceasedNamesake', 'Alive'];
  for (const answer of [
    await ward.post({ Profile: null, ProfileId, DischargeDate: '2027-03-02', Confirmed }),
    await ward.send('POST', CALLS, { DischargePatientId, ...A_CALL, Confirmed }),
    await ward.send('POST', CALLS, { DischargePatientId, ...A_CALL, CallType: 'Manual' }),
    await ward.edit(SurveyCalls[0], A_CALL),
    await ward.change(patient, { DischargeDate: '2027-03-02' }),
  ])
    expect(answer).toMatchObject(refusal('Pat Moss is recorded as deceased'));
  expect(
    await ward.post({ Profile: { FirstName: 'Edna', LastName: 'Marsh' }, DischargeTo: 'Expired' }),
  ).toMatchObject(refusal('"Expired" says that the patient has died'));
  expect((await ward.get(PATIENTS)).DischargedPatients).toMatchObject([{ IncompleteCallCount: 0 }]);
});

test('somebody who has died is known when typed in again, and a namesake is asked about', async () => {
  const ward = await openWard(portal, outside);
  await accepted(ward.change(await ward.add({ DischargeDate: '2027-02-10', MRN: '77' }), DECEASED));
  const elsewhere = { Profile: { FirstName: 'pat', LastName: 'Moss', MobilePhone: '6175550170' } };
  const Confirmed = ['DeceasedNamesake'];
  for (const same of [{}, { ...elsewhere, MRN: '077' }])
    expect(await ward.post({ ...same, Confirmed })).toMatchObject(refusal('recorded as deceased'));
  expect(await ward.post(elsewhere)).toMatchObject(question('DeceasedNamesake'));
  expect(await ward.add({ ...elsewhere, Confirmed })).toMatchObject({ IncompleteCallCount: 4 });
});

test('the same name, mobile and discharge date, saved twice, asks first', async () => {
  const ward = await openWard(portal, outside);
  const [saved, asked] = (await Promise.all([ward.post(), ward.post()])).sort((a, b) => a.status - b.status);
  expect(asked).toMatchObject(question('SameDischarge'));
  expect(asked.body.DischargePatientId).toBe(saved.body[0].DischargePatientId);
  expect((await ward.get(PATIENTS)).DischargedPatients).toHaveLength(1);
  await ward.add({ Profile: { FirstName: 'Rita', LastName: 'Moss', MobilePhone: PATIENT } });
  await ward.add({ Confirmed: ['SameDischarge'] });
  expect(await ward.post({ Confirmed: ['Yes'] })).toMatchObject(refusal('Confirmed'));
});

test('somebody who opted out is asked about before a call or a readmission', async () => {
  const ward = await openWard(portal, outside);
  const patient = await ward.add({ DischargeDate: '2027-02-10' });
  await accepted(ward.change(patient, { ProgramStatus: 'Opted Out' }));
  const call = { DischargePatientId: patient.DischargePatientId, ...A_CALL };
  const again = { Profile: null, ProfileId: patient.ProfileId };
  expect(await ward.send('POST', CALLS, call)).toMatchObject(question('OptedOut'));
  for (const fields of [again, {}]) expect(await ward.post(fields)).toMatchObject(question('OptedOut'));
  expect((await ward.get(PATIENTS)).DischargedPatients).toMatchObject([{ IncompleteCallCount: 0 }]);

  await accepted(ward.send('POST', CALLS, { ...call, Confirmed: ['OptedOut'] }));
  expect(await ward.add({ ...again, Confirmed: ['OptedOut'] })).toMatchObject({ IncompleteCallCount: 4 });
});

test('taking a death back restores each status and the calls to come, and a call that lapsed goes to a nurse', async () => {
  const ward = await openWard(portal, outside);
  const first = await ward.add({ DischargeDate: '2027-02-10' });
  await accepted(ward.change(first, { ProgramStatus: 'Readmitted' }));
  const latest = await ward.add({ Profile: null, ProfileId: first.ProfileId });
  await accepted(ward.edit(latest.SurveyCalls[3], { TelephonyStatus: 'Cancelled' }));
  await accepted(ward.change(latest, DECEASED));
  await ward.jumpTo('2027-03-04T12:00-05:00');

  expect(await ward.change(first, { ProgramStatus: 'Completed' })).toMatchObject(question('Alive'));
  expect(await accepted(ward.change(latest, IN_PROGRAM))).toMatchObject({
    ...IN_PROGRAM,
    Profile: { IsDeceased: false },
    SurveyCalls: [
      { CallType: 'Manual', ReviewRequired: true, Problem: expect.stringContaining('recorded as deceased') },
      { SendDate: '2027-03-08', TelephonyStatus: 'Incomplete', Problem: '' },
      { SendDate: '2027-03-15', TelephonyStatus: 'Incomplete' },
      { TelephonyStatus: 'Cancelled' },
    ],
  });
  expect(await ward.read(first)).toMatchObject({ ProgramStatus: 'Readmitted', IncompleteCallCount: 0 });
  ward.takes(PATIENT, { keys: ALL_WELL });
  expect((await ward.jumpTo('2027-03-08T10:00-05:00')).to).toEqual([PATIENT]);
});

test('a flagged call still needs its review after a death, and the review leaves the status', async () => {
  const ward = await openWard(portal, outside);
  const patient = await ward.add();
  ward.takes(PATIENT, { keys: ['1', '1', '2', '1', '1', '5'] });
  await ward.jumpTo(DAY_2);
  await ward.alert();
  expect(await accepted(ward.change(patient, DECEASED))).toMatchObject({ ReviewRequired: true });
  await accepted(ward.edit(patient.SurveyCalls[0], { TaskStatus: 'Complete' }));
  expect(await ward.read(patient)).toMatchObject({ ...DECEASED, ReviewRequired: false });
});

test("a nurse records a resident's death and takes it back, with his dependent relatives", async () => {
  const { ward, path, reasons } = await withResident();
  const nurse = await portal.addUser(ward.account.id, { roles: ['DischargedPatients'] });
  expect(await nurse.put(path, { ...DECEASED, RelativeIds: [] })).toMatchObject(
    refusal('Profiles:Update', 403),
  );
  await accepted(nurse.put(path, DECEASED));
  expect(await reasons()).toEqual(['Deceased', 'WithResident']);
  expect(await accepted(nurse.put(path, IN_PROGRAM))).toMatchObject({ IncompleteCallCount: 4 });
  expect(await reasons()).toEqual([null, null]);

  await accepted(ward.send('PUT', path, { ...DECEASED, RelativeIds: [] }));
  expect(await reasons()).toEqual(['Deceased', null]);
});

test('a death recorded by somebody who sees no patients ends follow-up, and taking it back leaves a move-out', async () => {
  const { ward, path, reasons, resident, wife, patient } = await withResident();
  const clerk = await portal.addUser(ward.account.id, { permissions: ['Profiles:Read', 'Profiles:Update'] });
  const nurse = await portal.addUser(ward.account.id, { roles: ['DischargedPatients'] });
  const archive = (Reason: string, RelativeIds: string[] = []) =>
    clerk.post(`${PROFILES}/${resident}/archive`, { Reason, RelativeIds });
  const movedOut = await accepted(archive('MovedOut', [wife]));
  await ward.jumpTo('2027-03-01T15:05-05:00');
  expect(JSON.stringify(await accepted(archive('Deceased')))).not.toMatch(/patient|follow/i);
  expect(await ward.read(patient)).toMatchObject({ ...DECEASED, IncompleteCallCount: 0 });
  expect(await archive('MovedOut')).toMatchObject(refusal('restore them first'));
  expect(await nurse.put(path, IN_PROGRAM)).toMatchObject(refusal('Profiles:Update', 403));

  expect((await accepted(clerk.post(`${PROFILES}/${resident}/restore`))).ArchivedAt).toBe(
    movedOut.ArchivedAt,
  );
  expect(await reasons()).toEqual(['MovedOut', 'WithResident']);
  expect(await ward.read(patient)).toMatchObject({ ...IN_PROGRAM, IncompleteCallCount: 4 });
});

test('when the responsible party dies, only the patient is called', async () => {
  const { ward, wife, patient } = await withResident();
  await accepted(ward.send('POST', `${PROFILES}/${wife}/archive`, { Reason: 'Deceased' }));
  expect((await ward.jumpTo(DAY_2)).to).toEqual([PATIENT]);
  expect(await ward.read(patient)).toMatchObject({ ...IN_PROGRAM, ContactProfile: { IsDeceased: true } });
  expect(await ward.get(`${PATIENTS}/people?search=${patient.LastName}`)).toMatchObject([{ Contacts: [] }]);
});

test('an episode whose profile was deleted still follows a death', async () => {
  const { ward, resident, patient } = await withResident();
  await accepted(ward.send('DELETE', `${PROFILES}/${resident}`));
  expect(await accepted(ward.change(patient, DECEASED))).toMatchObject({ IncompleteCallCount: 0 });
  expect(
    await ward.send('POST', CALLS, { DischargePatientId: patient.DischargePatientId, ...A_CALL }),
  ).toMatchObject(refusal('recorded as deceased'));
  expect(await accepted(ward.change(patient, IN_PROGRAM))).toMatchObject({ IncompleteCallCount: 4 });
});

test('the state that means death can be renamed or left out, and no configuration declares a death', async () => {
  const { ward, patient, reasons } = await withResident();
  const rename = (state: string, more = {}) =>
    ward.configure([2], 'NoRedials', {
      States: ['In Program', 'Completed', state],
      Transitions: {},
      ...more,
    });
  await rename('Gone');
  await accepted(ward.change(patient, { ProgramStatus: 'Gone' }));
  await expect(rename('Gone', { DeceasedState: 'Gone' })).rejects.toThrow('not recorded as deceased');
  await expect(rename('Gone', { DeceasedState: 'Completed' })).rejects.toThrow('neither the Start State');
  await expect(rename('Gone', { DeceasedState: 'Lost' })).rejects.toThrow('should be a value from States');

  expect(await accepted(ward.change(patient, DECEASED))).toMatchObject({ IncompleteCallCount: 0 });
  await rename('Died');
  expect((await ward.read(patient)).ProgramStatus).toBe('Died');
  await rename('Expired', { DeceasedState: 'Expired' });
  await rename('Expired', { DeceasedState: undefined });
  expect((await ward.read(patient)).ProgramStatus).toBe('Expired');
  expect(await reasons()).toEqual(['Deceased', 'WithResident']);
});

test('a death on the roster gives a nurse the calls of a patient who had moved in under a second profile', async () => {
  const ward = await openWard(portal, outside);
  const patient = await ward.add(WITH_RELATIVE);
  const namesake = await ward.add({
    Profile: { FirstName: 'Pat', LastName: 'Moss', MobilePhone: '6175550170' },
    DischargeDate: '2027-02-28',
  });
  const [resident] = await addRelatives(ward.account.admin, {
    UserType: 'Member',
    FirstName: 'Pat',
    LastName: 'Moss',
    MobilePhone: PATIENT,
  });
  await accepted(ward.send('POST', `${PROFILES}/${resident}/archive`, { Reason: 'Deceased' }));
  expect(await ward.callOf(patient)).toMatchObject({ ReviewRequired: true, Reasons: ['NotPossible'] });
  expect(await ward.callOf(namesake)).toMatchObject({ ReviewRequired: false });
  expect((await ward.jumpTo(DAY_2)).to).toEqual(['6175550170']);
});

describe('the form and the import know of a dead resident', () => {
  const discharge = (user, row: string) =>
    user.post(
      `${PATIENTS}/import`,
      Buffer.from(`First Name,Last Name,Mobile Phone,MRN,Discharge Date,Communication Type\n${row}\n`),
      {
        'content-type': 'application/octet-stream',
      },
    );

  test('whose profile has been deleted', async () => {
    const { ward, resident, patient } = await withResident();
    await accepted(ward.change(patient, { MRN: 'M-7' }));
    await accepted(ward.change(patient, DECEASED));
    await accepted(ward.send('DELETE', `${PROFILES}/${resident}`));
    const Profile = { FirstName: 'Person 0', LastName: 'Example', MobilePhone: PATIENT };
    expect(await ward.post({ Profile, MRN: 'M-7', DischargeDate: '2027-02-27' })).toMatchObject(
      refusal('deceased'),
    );
    const { body } = await discharge(ward.account.admin, `Person 0,Example,${PATIENT},M-7,2/27/2027,Voice`);
    expect(JSON.stringify(body)).toContain('recorded as deceased');
    expect((await ward.jumpTo(DAY_2)).to).toEqual([]);
  });

  test('for a nurse who may not read the roster', async () => {
    const ward = await openWard(portal, outside);
    const [resident] = await addRelatives(ward.account.admin, {
      UserType: 'Member',
      FirstName: 'Pat',
      LastName: 'Moss',
      MobilePhone: PATIENT,
    });
    await accepted(ward.send('POST', `${PROFILES}/${resident}/archive`, { Reason: 'Deceased' }));
    const nurse = await portal.addUser(ward.account.id, {
      roles: ['DischargedPatients'],
      permissions: ['Discharged Patients:Create'],
    });
    const { body } = await discharge(nurse, `Pat,Moss,${PATIENT},,2027-03-01,Voice`);
    expect(JSON.stringify(body)).toContain('recorded as deceased');
    expect((await ward.jumpTo(DAY_2)).to).toEqual([]);
  });
});
