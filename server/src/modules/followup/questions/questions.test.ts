import { portalForTests, type TestAccount, type TestUser } from '../../../testing';
import { scriptFor } from './question-items';

const portal = portalForTests();
const LISTS = '/api/v2/SurveyQuestionList';
let account: TestAccount;
let editor: TestUser;
let id: number;
let questions: string;

beforeEach(async () => {
  account = await portal.addAccount();
  editor = await portal.addUser(account.id, { permissions: ['Survey Question Lists:Update'] });
  id = (await editor.post(LISTS, { Name: 'Hip' })).body.SurveyQuestionListId;
  questions = `${LISTS}/${id}/questions`;
});

const question = (words: string, more = {}) => ({
  SMSContent: words,
  VoiceContent: words,
  SurveyContentResponsePattern: 'Yes',
  ...more,
});
const items = async () => (await editor.get(questions)).body.SurveyQuestionContents;
const order = async () => (await items()).map(({ Ordinal, SMSContent }) => `${Ordinal} ${SMSContent}`);

test('questions are added once, moved either way and deleted, and stay numbered from 1', async () => {
  expect(await order()).toEqual(['0 Default Greeting', '1 Default Question', '0 Default Farewell']);
  const add = () => editor.post(questions, [question('A'), question('B')], { 'Idempotency-Key': 'one' });
  const [a, b] = (await add()).body;
  expect((await add()).body).toEqual([a, b]);
  const [greeting, first] = await items();

  await editor.put(questions, [{ ...first, Ordinal: 3 }]);
  expect((await order()).slice(1, -1)).toEqual(['1 A', '2 B', '3 Default Question']);
  await editor.put(questions, [{ ...b, Ordinal: 1 }]);
  await editor.put(questions, [{ ...a, Ordinal: null, SMSContent: 'A2' }]);
  expect((await order()).slice(1, -1)).toEqual(['1 B', '2 A2', '3 Default Question']);

  const remove = async (item) => (await editor.delete(`${questions}/${item.SurveyQuestionContentId}`)).status;
  expect([await remove(b), await remove(first), await remove(a), await remove(greeting)]).toEqual([
    204, 204, 400, 400,
  ]);
  expect(await order()).toEqual(['0 Default Greeting', '1 A2', '0 Default Farewell']);
  expect((await portal.audit(account.id)).map(({ action }) => action)).toEqual(
    expect.arrayContaining(['questionList.created', 'questionList.updated']),
  );
});

test('a bad question is refused, and takes its whole request with it', async () => {
  for (const [bad, message] of [
    [{ SMSContent: ' ' }, 'SMS Content is required'],
    [{ VoiceContent: '' }, 'Voice Content is required'],
    [{ SurveyContentResponsePattern: '' }, 'SurveyContentResponsePattern is required'],
    [{ ResponseType: 'Rating' }, 'must name the answers that flag'],
    [{ VoiceContent: 'Hi $$Pet$$' }, '$$Pet$$ is not a merge field'],
    [{ ContentId: 999_999 }, 'Voice content 999999'],
  ] as const)
    expect(
      JSON.stringify((await editor.post(questions, [question('Good'), question('Bad', bad)])).body),
    ).toContain(message);
  const fifty = Array.from({ length: 50 }, (_, at) => question(`Q${at}`));
  expect((await editor.post(questions, fifty)).body.Message).toBe('A list can have 50 questions.');
  expect(await items()).toHaveLength(3);
});

test('a call speaks library content, or the text once that is gone', async () => {
  const { ID } = (
    await account.admin.post('/api/v2/content', {
      Name: 'Pain',
      Type: 'Voice',
      VoiceContent: { VoiceType: 'TextToSpeech', Content: 'Any pain, $$FirstName$$?' },
    })
  ).body;
  await editor.post(questions, [
    question('Pain?', { ContentId: ID, ResponseType: 'Rating', SurveyContentResponsePattern: '3-5' }),
  ]);
  const asked = async () =>
    (
      await portal.context.database.asAccount(account.id, (tx) =>
        scriptFor(tx, id, { first_name: 'Ada', last_name: 'Ek' }, 'Oak'),
      )
    ).questions[1];
  expect(await asked()).toMatchObject({ voice: 'Any pain, Ada?', flags: ['3', '4', '5'] });

  await account.admin.delete(`/api/v2/content/${ID}`);
  expect((await items())[2]).toMatchObject({ ContentId: ID, VoiceContent: '' });
  expect((await editor.put(questions, await items())).status).toBe(200);
  expect(await asked()).toMatchObject({ voice: 'Pain?' });
});

test('lists are found and sorted, kept while in use, and closed to others', async () => {
  const found = async (query: string) => (await editor.get(`${LISTS}?${query}`)).body.SurveyQuestionLists;
  expect(await found('searchValue=hI')).toEqual([
    { SurveyQuestionListId: id, Name: 'Hip', QuestionCount: 1, IsInUse: false, HasDefaultWords: true },
  ]);
  const [, starting] = await found('sortField=ID&sortDirection=desc');
  expect((await editor.delete(`${LISTS}/${starting.SurveyQuestionListId}`)).status).toBe(409);

  expect((await account.admin.put(`${LISTS}/${id}`, { Name: 'Mine' })).status).toBe(403);
  const stranger = await portal.addUser((await portal.addAccount()).id, {
    permissions: ['Survey Question Lists:Update'],
  });
  expect((await stranger.get(questions)).status).toBe(404);
  expect((await stranger.post(questions, [question('X')])).status).toBe(404);
  expect((await stranger.delete(`${LISTS}/${id}`)).status).toBe(404);

  expect((await editor.put(`${LISTS}/${id}`, { Name: 'Knee' })).body.Name).toBe('Knee');
  await editor.delete(`${LISTS}/${id}`);
  expect(await found('')).toEqual([starting]);
});
