import { fromBase64, toBase64 } from '@hearthline/shared-api';
import { DEMO_PASSWORD } from '../../../demo/sample-accounts';
import { addSampleData } from '../../../demo/sample-data';
import { addRelatives, eventually, mail, portalForTests, type TestAccount } from '../../../testing';
import { addTemplate } from './save-template';

const portal = portalForTests();
let account: TestAccount;
beforeAll(() => addSampleData(portal.context));
beforeEach(async () => (account = await portal.addAccount()));

const PATH = '/api/v2/template';
const finished = { Name: 'News', IsDraft: false, SMSContent: { Content: 'Hello' } };
const add = async (fields) => (await account.admin.post(PATH, [{ ...finished, ...fields }])).body[0];
const names = async (query = '') =>
  (await account.admin.get(`${PATH}?${query}`)).body.Data.map(({ Name }) => Name);
const keyed = (path, body, key, client = account.admin) =>
  client.send('POST', path, body, { 'idempotency-key': key });

test('a draft keeps anything typed, and a finished template names every problem', async () => {
  const typed = {
    Name: 'x'.repeat(60),
    SMSContent: { Content: '$$Pet$$' },
    EmailContent: { From: 'half@', Content: toBase64('<p>Hi</p><script>x()</script>') },
  };
  const draft = await add({ ...typed, IsDraft: true });
  expect(draft).toMatchObject({
    Name: typed.Name,
    SMSContent: typed.SMSContent,
    EmailContent: { From: 'half@' },
  });
  expect(fromBase64(draft.EmailContent.Content)).toBe('<p>Hi</p>');
  const finish = async (fields) =>
    (await account.admin.put(`${PATH}/${draft.ID}/template`, { ...draft, IsDraft: false, ...fields })).body;
  expect((await finish({})).ModelState).toMatchObject({
    Name: ['Name must not exceed 50 characters'],
    'EmailContent.From': ["Sender's Email is invalid."],
    'EmailContent.Subject': ['Subject is required'],
  });
  expect((await finish({ Name: 'Pets', emailSelected: false })).Message).toContain('is not a merge field');
  expect([await names(), await names('isDraft=1')]).toEqual([[], [typed.Name]]);
});

test('autosave makes no second draft, and never overwrites a manual save or a finished template', async () => {
  const autosave = (Name) => keyed(`${PATH}?autosave=true`, [{ Name }], 'form');
  const [[first]] = (await Promise.all([autosave('One'), autosave('One')])).map(({ body }) => body);
  await keyed(PATH, [{ Name: 'By hand' }], 'form');
  expect((await autosave('Late')).status).toBe(409);
  const stale = await account.admin.put(`${PATH}/${first.ID}/autosave`, { ...first, Name: 'Late' });
  expect(stale).toMatchObject({ status: 409, body: { Current: { Name: 'By hand' } } });
  expect(await names('isDraft=1')).toEqual(['By hand']);

  const done = await add({});
  expect((await account.admin.put(`${PATH}/${done.ID}/autosave`, done)).status).toBe(409);
});

test('labels are unique, limited, searchable and leave their templates when deleted', async () => {
  const labels = '/api/v2/entitylabel';
  const { body: Labels } = await account.admin.post(labels, [{ Name: ' Dining ' }]);
  const address = `${labels}/${Labels[0].EntityLabelId}`;
  expect((await account.admin.post(labels, [{ Name: 'DINING' }])).status).toBe(409);
  expect((await account.admin.put(address, { Name: 'Dining' })).status).toBe(400);
  expect(
    (await account.admin.post(PATH, [{ ...finished, Labels: Array(21).fill(Labels[0]) }])).body.Message,
  ).toBe('A maximum of 20 labels can be associated');
  const [menu, other] = [await add({ Name: 'Menu', Labels }), await add({})];
  expect(await names('filterType=Label&filterValue=din')).toEqual(['Menu']);
  expect(await names('sortField=name&sortDirection=desc')).toEqual(['News', 'Menu']);
  await account.admin.send('DELETE', address);
  expect((await account.admin.get(`${PATH}/${menu.ID}`)).body.Labels).toEqual([]);
  expect((await account.admin.post(`${PATH}/batchdelete`, [other.ID, 999_999])).body).toEqual({
    Deleted: [other.ID],
    Errors: [{ ID: 999_999, Message: 'Template 999999 was not found.' }],
  });
});

test('every blueprint saves, none is sent with a blank, and an event marks its template as used', async () => {
  const { Data } = (await account.admin.get('/api/v2/account/blueprints/templates')).body;
  const withSender = Data.map((one) => ({
    ...one,
    EmailContent: { ...mail(''), Content: one.EmailContent.Content },
  }));
  const { body: saved } = await account.admin.post(PATH, withSender);
  expect(saved).toHaveLength(12);
  const ProfileIds = await addRelatives(account.admin, { MobilePhone: '6175550150' });
  const schedule = (fields) =>
    account.admin.post('/api/v2/event', [
      { ...fields, ProfileIds, StartDate: '2099-01-01', SendTime: '09:00' },
    ]);
  expect((await schedule(saved[0])).body.Message).toBe('Fill in [[when]], [[next update]] before sending.');
  const birthday = saved.find(({ Name }) => Name === 'Birthday wishes');
  await schedule(birthday);
  expect((await account.admin.get(`${PATH}/${birthday.ID}`)).body).toMatchObject({
    LastUsedDateTimeUTC: expect.any(String),
    Version: 1,
  });
});

test("a sister account's template is copied with its files and without its recipients", async () => {
  const admin = await portal.signIn('admin@demo.example', DEMO_PASSWORD);
  const [sister] = (await admin.get('/api/v2/account/templatesources')).body;
  const [theirs] = (await admin.get(`/api/v2/account/${sister.Id}/templates`)).body.Data;
  const Data = toBase64('Soup');
  const Attachments = [{ FileName: 'menu.txt', Data }];
  const { ID } = await portal.context.database.asAccount(sister.Id, (tx) =>
    addTemplate(
      tx,
      { userName: 'test', displayName: 'Test' },
      {
        ...theirs,
        IsDraft: true,
        GroupIds: [1],
        EmailContent: { ...mail('Hi'), Attachments },
      },
    ),
  );
  const address = `/api/v2/account/template/${ID}?accountId=${sister.Id}`;
  const { body: copy } = await admin.get(address);
  expect(copy).toMatchObject({
    GroupIds: [],
    EmailContent: { From: '', Attachments: [{ Data, DocumentId: 0 }] },
  });
  expect((await portal.audit(sister.Id)).at(-1).details).toEqual({
    name: theirs.Name,
    toAccount: 'Maple Court',
  });
  expect((await account.admin.get(address)).status).toBe(404);
});

test("a group's deletion names the templates that lose it, and they say so afterwards", async () => {
  const { Id } = (await account.admin.post('/api/v2/groups', { Name: 'Choir' })).body;
  const { ID } = await add({ GroupIds: [Id] });
  expect((await account.admin.send('DELETE', `/api/v2/groups/${Id}`)).body.Message).toContain(
    'The template "News"',
  );
  await account.admin.send('DELETE', `/api/v2/groups/${Id}?evenIfScheduled=true`);
  expect((await account.admin.get(`${PATH}/${ID}`)).body).toMatchObject({
    GroupIds: [],
    DeletedRecipients: 1,
  });
});

test('a transactional template goes once to one person, and only with their consent', async () => {
  const { ID } = await add({
    EventType: 'Transaction',
    SMSContent: { Content: '[[visitor]] is here' },
    EmailContent: mail('<p>[[visitor]] is here</p>'),
  });
  const [ProfileId, unwilling] = await addRelatives(
    account.admin,
    { MobilePhone: '6175550151', Email: 'one@transaction.example' },
    { MobilePhone: '6175550152', SMSOptIn: false },
  );
  const send = (body, key) => keyed(`${PATH}/${ID}/send`, { Blanks: { visitor: '<Al> & Jo' }, ...body }, key);
  expect((await send({ ProfileId, Blanks: {} }, 'a')).body.Message).toBe(
    'Fill in [[visitor]] before sending.',
  );
  const [first, again] = await Promise.all([send({ ProfileId }, 'a'), send({ ProfileId }, 'a')]);
  expect(again.body.TransactionID).toBe(first.body.TransactionID);
  expect((await send({ ProfileId: unwilling }, 'a')).status).toBe(409);
  expect((await send({ ProfileId: unwilling }, 'b')).body.Deliveries).toContainEqual({
    Channel: 'SMS',
    Status: 'Skipped',
    Note: 'Not opted in to texts',
  });
  await eventually(async () => {
    const texts = portal.sandbox.texts.filter(({ to }) => to.includes('617555015'));
    expect(texts.map(({ body }) => body)).toEqual([expect.stringContaining('<Al> & Jo is here')]);
    expect(JSON.stringify(portal.sandbox.mails)).toContain('&lt;Al&gt; &amp; Jo is here');
  });
});
