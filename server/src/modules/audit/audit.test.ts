import { parse } from 'csv-parse/sync';
import { PERMISSIONS } from '@hearthline/shared-api/administration';
import { addRelatives, broadcast, portalForTests, sms, type TestAccount } from '../../testing';
import { accepted } from '../../testing/planner';
import { createTestClient } from '../../testing/test-client';
import { recordAudit } from './record-audit';

const portal = portalForTests();
let account: TestAccount;
beforeEach(async () => (account = await portal.addAccount()));

const LOG = '/api/v2/auditlog';
const found = async (query: string, client = account.admin) =>
  (await client.get(`${LOG}?${query}`)).body.Entries.map(({ Description }) => Description);

describe('the audit log', () => {
  test("shows an account's own entries, newest first, by kind and by any words", async () => {
    await addRelatives((await portal.addAccount()).admin, { LastName: 'Núñez' });
    await addRelatives(account.admin, { LastName: 'Núñez' }, { LastName: '100%' });
    await (await portal.addUser(account.id)).get(LOG);

    expect(await found('perpage=3')).toEqual([
      'Turned away for want of a permission',
      'Signed in',
      'Profile created',
    ]);
    expect(await found('kind=Refusals')).toEqual(['Turned away for want of a permission']);
    expect(await found(`search=${encodeURIComponent('created NÚÑEZ')}`)).toEqual(['Profile created']);
    expect(await found('search=%25')).toEqual(['Profile created']);
    expect(await found(`search=signed+in+${account.admin.userName}`)).toEqual(['Signed in']);
  });

  test("counts days by the account's clock", async () => {
    portal.clock.jumpTo('2040-03-02T03:30:00Z');
    const { admin } = await portal.addAccount();
    expect([
      await found('start=2040-03-01&end=2040-03-01', admin),
      await found('start=2040-03-02', admin),
    ]).toEqual([['Signed in'], []]);
    expect((await admin.get(`${LOG}?start=2040-03-02&end=2040-03-01`)).status).toBe(400);
  });

  test("shows the installation's entries to Super alone", async () => {
    await portal.visitor.post('/api/auth/token', { userName: 'nobody@example.org', password: 'wrong' });
    expect(await found('scope=installation', await portal.addUser(account.id, { isSuper: true }))).toEqual([
      'Sign-in refused',
    ]);
    for (const path of [LOG, `${LOG}/export`])
      expect((await account.admin.get(`${path}?scope=installation`)).status).toBe(403);
  });

  test('exports every row, keeps text from becoming a formula, and records the export', async () => {
    await portal.context.database.asAccount(account.id, async (tx) => {
      for (let count = 0; count < 1005; count++)
        await recordAudit(tx, { userName: 'Zoë' }, { action: 'thing.changed', subject: '=2+3\n"x"' });
    });
    const { body, headers } = await account.admin.get(`${LOG}/export?kind=Changes`);
    const rows = parse(body, { columns: true });
    expect([rows.length, headers.get('content-disposition')]).toEqual([
      1005,
      'attachment; filename="audit-log.csv"',
    ]);
    expect(rows[0]).toMatchObject({ User: 'Zoë', What: 'Thing changed', Subject: `'=2+3\n"x"` });
    expect(await found('kind=Exports')).toEqual(['Audit log exported']);
  });
});

describe('an entry in words', () => {
  const PATIENTS = '/api/v2/DischargedPatient';
  const detailsOf = async (query: string) =>
    (await accepted(account.admin.get(`${LOG}?${query}`))).Entries.map(({ Details }) => Details);
  const exported = async (query: string) =>
    parse(await accepted(account.admin.get(`${LOG}/export?${query}`)), { columns: true }).map(
      ({ Subject, Details }) => [Subject, Details],
    );

  test('names a patient without storing the name, for as long as the record lasts', async () => {
    const Profile = { FirstName: 'Pat', LastName: 'Quill', MobilePhone: '6175550171' };
    const DischargeDate = portal.clock.now().toISOString().slice(0, 10);
    const [{ DischargePatientId: Id }] = await accepted(
      account.admin.post(PATIENTS, [{ DischargeDate, CommunicationType: 'SMS', Profile }]),
    );
    await accepted(account.admin.get(`${PATIENTS}/${Id}`));
    await portal.context.database.asAccount(account.id, (tx) =>
      recordAudit(tx, account.admin, { action: 'surveyCall.reviewed', subject: 1, details: { patient: Id } }),
    );

    expect(await found('search=quill')).toEqual([
      'Survey call reviewed',
      'Patient opened',
      'Patient created',
    ]);
    expect(await detailsOf('kind=Views')).toEqual([{ patient: 'Pat Quill' }]);
    expect(await exported('search=reviewed+Quill')).toEqual([['Pat Quill', '']]);
    expect(JSON.stringify(await portal.audit(account.id))).not.toContain('Quill');
    const permissions = PERMISSIONS.filter((one) => !one.startsWith('Discharged Patients:'));
    const other = await portal.addUser(account.id, { permissions });
    for (const path of [LOG, `${LOG}/export`]) expect((await other.get(path)).status).toBe(403);

    await accepted(account.admin.delete(`${PATIENTS}/${Id}`));
    expect(await detailsOf('kind=Views')).toEqual([{ patient: `deleted (ID ${Id})` }]);
  });

  test("words a repeat rule, and an export's times, by the account's clock", async () => {
    await addRelatives(account.admin, { MobilePhone: '6175550144' });
    // In UTC it is Wednesday by then.
    const timing = { SendNow: false, StartDate: '2090-01-03', SendTime: '21:00' };
    await broadcast(account.admin, { ...sms('Bingo'), ...timing, RRule: 'FREQ=WEEKLY;COUNT=6' });
    expect(await exported('kind=Messages')).toEqual([
      ['News', 'Due at: 1/3/2090 9:00 PM; Channels: SMS; Repeats: every Tuesday, 6 times'],
    ]);
  });

  test('names the person, conversation or event behind an id', async () => {
    const [ann] = await addRelatives(account.admin, { FirstName: 'Ann', MobilePhone: '6175550144' });
    const text = { SentFrom: account.line, RecipientNumber: '6175550144', Content: 'Yes' };
    await accepted(account.admin.post('/api/v2/Inbox/Message/Send', text));
    const { event } = await broadcast(account.admin, sms('Storm'));
    await portal.context.database.asAccount(account.id, async (tx) => {
      for (const entry of [
        { action: 'template.sent', details: { name: 'Visit', profile: ann } },
        { action: 'event.missed', subject: event.ID },
        { action: 'event.resent', details: { name: 'News', firstEvent: event.ID, people: 1 } },
        { action: 'profile.unsubscribed', subject: ann },
      ])
        await recordAudit(tx, account.admin, entry);
    });
    expect(await detailsOf('kind=Messages')).toEqual([
      { name: 'News', people: 1 },
      { name: 'News' },
      { name: 'Visit', profile: 'Ann Example' },
      expect.objectContaining({ name: 'News' }),
      { conversation: '(617) 555-0144' },
    ]);
    expect(await detailsOf('search=unsubscribed')).toEqual([{ name: 'Ann Example' }]);
  });
});

describe('an API key', () => {
  const issue = async (Scopes: string[]) =>
    (await account.admin.post('/api/v2/apikeys', { Name: 'Sync', Scopes })).body;

  test('does what its scopes allow, under its own name, until it is revoked', async () => {
    const { Id, Key } = await issue(['roster:write']);
    const program = createTestClient(() => portal.url, Key);
    await addRelatives(program, {});
    expect((await portal.audit(account.id)).at(-1)).toMatchObject({
      action: 'profile.created',
      user_name: 'API key "Sync"',
    });
    for (const path of [
      '/api/v2/Inbox/smsConversations',
      '/api/v2/apikeys',
      '/api/v2/user/mfa',
      '/api/v2/user/accounts',
      LOG,
    ]) {
      expect([path, (await program.get(path)).status]).toEqual([path, 403]);
    }

    const stored = await portal.context.database.asAccount(account.id, (tx) =>
      tx.selectFrom('api_key').selectAll().execute(),
    );
    expect(JSON.stringify([stored, (await account.admin.get('/api/v2/apikeys')).body])).not.toContain(
      Key.slice(4),
    );
    await account.admin.delete(`/api/v2/apikeys/${Id}`);
    expect(await program.get('/api/v2/Profiles')).toMatchObject({
      status: 401,
      body: { Message: expect.stringContaining('revoked') },
    });
  });

  test('cannot be given anything beyond the scopes', async () => {
    expect((await issue(['Releases:Update'])).Message).toContain('A scope is one of');
  });
});
