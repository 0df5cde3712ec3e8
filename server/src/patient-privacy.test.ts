import { sql } from 'kysely';
import { type AccountTx, withPatientsVisible } from './core/database/database';
import { samplePicture } from './demo/sample-picture';
import { DAY_2, NURSES, openWard, PATIENT, PATIENTS } from './modules/followup/testing/ward';
import { addRelatives, broadcast, eventually, portalForTests, sms, watchOutsideWorld } from './testing';
import { INBOX } from './testing/inbox-calls';
import { accepted } from './testing/planner';

const portal = portalForTests({ hasSecondWorker: true });
const outside = watchOutsideWorld(portal);
const [UNREACHABLE, SHARED] = ['6175550161', '6175550162'];
let ward: Awaited<ReturnType<typeof openWard>>;
beforeEach(async () => void (ward = await openWard(portal, outside)));

const asUser = <Result>(permissions: string[], work: (tx: AccountTx) => Promise<Result>) =>
  portal.context.database.asUser({ accountId: ward.account.id, roles: [], permissions }, work);
const NURSE = ['Discharged Patients:Read'];

/** Every row of every table and view that a user's transaction may read, each as its table's name and JSON. */
const readEverything = (permissions: string[]) =>
  asUser(permissions, async (tx) => {
    const tables = await sql<{ name: string }>`select relname as name from pg_class
      where relkind in ('r', 'v') and relnamespace = 'public'::regnamespace and has_table_privilege(oid, 'select')`.execute(
      tx,
    );
    const all: string[] = [];
    for (const { name } of tables.rows)
      for (const row of (await sql`select * from ${sql.table(name)}`.execute(tx)).rows)
        all.push(`${name} ${JSON.stringify(row)}`);
    return all;
  });

/** What any message or sign-in changes. */
const IS_ROUTINE = /^(account_channel|staff_user) |^audit_entry .*"session\.started"/;

test('nothing that happens to patients shows in any table to a user without the right', async () => {
  await ward.configure([2]);
  const before = new Set(await readEverything(NURSE));
  const addedFor = async (permissions: string[]) =>
    (await readEverything(permissions)).filter((row) => !before.has(row) && !IS_ROUTINE.test(row));

  const patient = await ward.add({ CommunicationType: 'SMS' });
  const path = `${PATIENTS}/${patient.DischargePatientId}`;
  await accepted(
    ward.send('POST', `${path}/images`, samplePicture(), { 'content-type': 'application/octet-stream' }),
  );
  portal.sandbox.failNumber(`+1${UNREACHABLE}`, 30005);
  await ward.add({
    CommunicationType: 'SMS',
    Profile: { FirstName: 'Lou', LastName: 'Moss', MobilePhone: UNREACHABLE },
  });
  await ward.jumpTo(DAY_2);
  await ward.text('1');
  expect(await addedFor([])).toEqual([]);

  const media = [{ contentType: 'image/png', data: samplePicture() }];
  await ward.during(() =>
    portal.sandbox.sendText({ from: `+1${PATIENT}`, to: `+1${ward.account.line}`, body: 'It hurts', media }),
  );
  await ward.alert(NURSES);
  const answer = { RecipientNumber: PATIENT, Content: 'A nurse will call' };
  await ward.during(() => accepted(ward.send('POST', `${INBOX}/Message/Send`, answer)));
  for (const words of ['Please stop texting me', 'STOP']) {
    await ward.text(words);
    await ward.alert(NURSES);
  }

  // The story has reached each of these, so the walk below has something to miss.
  const traced =
    `audit_entry consent_change conversation delivery document failed_destination inbox_change likely_opt_out
    open_question patient patient_event patient_image private_number profile reply reply_person reply_picture staff_mail survey_call
    text_stop`.split(/\s+/);
  await eventually(async () =>
    expect([...new Set((await addedFor(NURSE)).map((row) => row.split(' ')[0]))]).toEqual(
      expect.arrayContaining(traced),
    ),
  );
  expect(await addedFor([])).toEqual([]);
});

test("on a phone that a patient shares with the roster, the patient's name stays hidden, even once they are deleted", async () => {
  await addRelatives(ward.account.admin, { FirstName: 'Ann', MobilePhone: SHARED });
  const patient = await ward.add({ Profile: { FirstName: 'Pat', LastName: 'Moss', MobilePhone: SHARED } });
  await ward.text('Hello', SHARED);
  await accepted(ward.send('DELETE', `${PATIENTS}/${patient.DischargePatientId}`));
  const seen = (await readEverything([])).join('\n');
  expect(seen).toMatch(/^reply_person .*Ann/m);
  expect(seen).not.toContain('Moss');
});

test.each([
  ['STOP', /STOP/],
  ['Please stop texting me', /may have|likely/i],
])('a resident\'s "%s" in a private thread holds for a sender who may not see it', async (words, reason) => {
  const [ProfileId] = await addRelatives(ward.account.admin, { MobilePhone: PATIENT });
  await ward.add({ ProfileId, Profile: undefined, CommunicationType: 'SMS' });
  await ward.jumpTo(DAY_2);
  await ward.text(words);
  await ward.alert();
  const permissions = [
    'Calendar Announcement:Create',
    'Calendar:Read',
    'Groups:Read',
    'Profiles:Read',
    'Inbox:Read',
    'Reports:93',
  ];
  const desk = await portal.addUser(ward.account.id, { permissions });

  expect((await accepted(desk.get(`${INBOX}/LikelyOptOuts`))).LikelyOptOuts).toEqual([]);
  expect(await accepted(desk.get(`/api/v2/Profiles/${ProfileId}`))).toMatchObject({ SmsEnabled: false });
  const send = await broadcast(desk, sms('Bingo'));
  await send.finished();
  expect(JSON.stringify(await send.results('sms'))).toMatch(reason);
});

test('a user who may add and delete patients, but not read them, still can', async () => {
  const permissions = ['Discharged Patients:Create', 'Discharged Patients:Delete'];
  const clerk = await portal.addUser(ward.account.id, { permissions });
  const Profile = { FirstName: 'Pat', LastName: 'Moss', MobilePhone: PATIENT };
  const [{ DischargePatientId }] = await accepted(
    clerk.post(PATIENTS, [{ Profile, DischargeDate: '2027-03-01', CommunicationType: 'SMS' }]),
  );
  await accepted(clerk.send('DELETE', `${PATIENTS}/${DischargePatientId}`));
  expect((await readEverything(NURSE)).filter((row) => /^(patient|profile) /.test(row))).toEqual([]);
});

test("a hidden profile's id cannot be taken over, and patients are hidden again after a refusal", async () => {
  await ward.add({
    Profile: { CustomerProfileID: 'pat', FirstName: 'Pat', LastName: 'Moss', MobilePhone: PATIENT },
  });
  const desk = await portal.addUser(ward.account.id, { permissions: ['Profiles:Create'] });
  const namesake = { CustomerProfileID: 'pat', FirstName: 'Mo', LastName: 'Other', UserType: 'Member' };
  expect((await desk.post('/api/v2/Profiles', [namesake])).status).toBe(409);

  await asUser([], async (tx) => {
    const patients = () => tx.selectFrom('patient').select('first_name').execute();
    expect(await withPatientsVisible(tx, patients)).toEqual([{ first_name: 'Pat' }]);
    await expect(withPatientsVisible(tx, () => Promise.reject(new Error('No')))).rejects.toThrow('No');
    expect(await patients()).toEqual([]);
  });
});
