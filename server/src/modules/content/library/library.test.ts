import { fromBase64, toBase64 } from '@hearthline/shared-api';
import { MAX_IMAGE_BYTES, NOT_AN_IMAGE } from '@hearthline/shared-api/content';
import { samplePicture } from '../../../demo/sample-picture';
import { portalForTests, type TestAccount } from '../../../testing';

const portal = portalForTests();
let account: TestAccount;
beforeEach(async () => (account = await portal.addAccount()));

const PATH = '/api/v2/content';
const text = (Name, Content = 'Hello') => ({ Name, Type: 'SMS', SMSContent: { Content } });
const mail = (html, Attachments = []) => ({
  Name: 'News',
  Type: 'Email',
  EmailContent: {
    Display: 'Oak',
    From: 'a@oak.example',
    ReplyTo: 'a@oak.example',
    Subject: 'News',
    Content: toBase64(html),
    Attachments,
  },
});
const add = async (content) => (await account.admin.post(PATH, content)).body;
const names = async (query) =>
  (await account.admin.get(`${PATH}?${query}`)).body.Data.map(({ Name }) => Name);

test('the library is searched, filtered, sorted and paged', async () => {
  const { ID } = await add(text('apples 100%'));
  await add({ ...text('Bingo'), Description: 'With apples' });
  await add(mail('<p>Hi</p>'));
  expect(await names('')).toEqual(['apples 100%', 'Bingo', 'News']);
  expect(await names('sortDirection=desc&perpage=2&page=2')).toEqual(['apples 100%']);
  expect(await names('searchValue=APPLES')).toEqual(['apples 100%', 'Bingo']);
  expect(await names('searchField=name&searchValue=%25')).toEqual(['apples 100%']);
  expect(await names(`searchField=id&searchValue=${ID}`)).toEqual(['apples 100%']);
  expect(await names('type=email')).toEqual(['News']);
});

test('an e-mail needs a word or a picture', async () => {
  for (const html of ['<p></p>', '<p><br></p>', '<ul><li>&nbsp; </li></ul>'])
    expect((await add(mail(html))).Message).toBe('Content is required');
  expect(await add(mail('<p><img src="https://oak.example/menu.png"></p>'))).toMatchObject({ Version: 1 });
});

test('a stale version changes nothing, and a reader cannot delete', async () => {
  const first = await add(text('Bingo'));
  const path = `${PATH}/${first.ID}`;
  expect((await account.admin.put(path, { ...first, Name: 'Cards' })).body.Version).toBe(2);
  expect(await account.admin.put(path, first)).toMatchObject({
    status: 409,
    body: { Current: { Name: 'Cards' } },
  });
  const reader = await portal.addUser(account.id, { permissions: ['Library:Read'] });
  expect((await reader.delete(path)).status).toBe(403);
  expect((await account.admin.delete(path)).status).toBe(204);
  expect((await reader.get(path)).status).toBe(404);
});

test.each([
  [text('x'.repeat(51)), 'Name is required and its max length is 50 characters'],
  [{ ...text('A'), Description: 'x'.repeat(451) }, 'Max length of description is 450 characters'],
  [{ ...text('A'), Type: 'Voice' }, 'Content Required'],
  [text('A', 'Hi $$Pet$$'), '$$Pet$$ is not a merge field'],
])('bad content is refused in words: %#', async (content, message) => {
  const { status, body } = await account.admin.post(PATH, content);
  expect([status, JSON.stringify(body)]).toEqual([400, expect.stringContaining(message)]);
});

test('a mail keeps its attachment and all that the editor makes, and loses the rest', async () => {
  const made =
    '<h2 style="text-align:center"><span style="font-family:Comic Sans MS, cursive"><s><u><em><strong>A</strong></em></u></s></span></h2>' +
    '<ol><li style="text-align:right"><a href="tel:6175550140"><span style="font-family:Arial, sans-serif">B</span></a><br /></li></ol>' +
    '<p><img src="https://oak.example/a" alt="C" width="400" style="max-width:100%" /></p>';
  const rest =
    '<p onclick="x()" style="position:fixed;margin:-9px;background-color:url(a);color:rgb(1, 2, 3)">D</p><script>x()</script>';
  const { EmailContent } = await add(mail(made + rest, [{ FileName: 'menu.txt', Data: toBase64('Soup') }]));
  expect(fromBase64(EmailContent.Content)).toBe(`${made}<p style="color:rgb(1, 2, 3)">D</p>`);
  expect((await account.admin.get(EmailContent.Attachments[0].DownloadUrl)).body).toBe('Soup');
});

describe('the gallery', () => {
  const upload = (data) =>
    account.admin.post('/UserControls/ckConnector/vfuploader.aspx?fileName=a.png', data);
  const list = async ({ admin }) => (await admin.get('/UserControls/ckConnector/vfconnector.aspx')).body.Data;

  test("is the account's own, and a deleted image still shows in mail", async () => {
    const { body: image } = await upload(samplePicture());
    const other = await portal.addAccount();
    const path = `/api/v2/template/delete/image?id=${image.Id}`;
    expect([await list(account), await list(other)]).toEqual([[image], []]);
    expect((await other.admin.delete(path)).status).toBe(404);
    expect((await account.admin.delete(path)).status).toBe(204);
    expect(await list(account)).toEqual([]);
    const served = await fetch(image.Url);
    expect(served.headers.get('content-type')).toBe('image/png');
    expect(samplePicture().equals(Buffer.from(await served.arrayBuffer()))).toBe(true);
    expect((await fetch(image.Url.replace(/.{8}$/, '00000000'))).status).toBe(404);
  });

  test('refuses an empty, mislabeled or oversized file', async () => {
    expect((await upload(Buffer.alloc(0))).body.Message).toContain('not empty');
    expect((await upload(Buffer.from('<svg></svg>'))).body.Message).toBe(NOT_AN_IMAGE);
    expect((await upload(Buffer.concat([samplePicture()], MAX_IMAGE_BYTES + 1))).body.Message).toContain(
      '5 MB',
    );
  });
});
