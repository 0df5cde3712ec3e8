import { PRESETS } from '@hearthline/shared-api/administration';
import { portalForTests, watchOutsideWorld } from '../../../testing';
import { accepted } from '../../../testing/planner';
import { CALLS, DAY_2, openWard, PATIENTS, WITH_RELATIVE } from '../testing/ward';

const portal = portalForTests({ hasSecondWorker: true });
const outside = watchOutsideWorld(portal);
const LISTS = '/api/v2/SurveyQuestionList';
const UNWRITTEN = 'still has a default greeting, question or farewell';

let ward: Awaited<ReturnType<typeof openWard>>;
beforeEach(async () => (ward = await openWard(portal, outside)));

const inAccount = (work) => portal.context.database.asAccount(ward.account.id, work);
const unwriteFarewell = (words) =>
  inAccount((tx) =>
    tx.updateTable('question_item').set(words).where('content_type', '=', 'Farewell').execute(),
  );

test('a new list can be chosen for the schedule or a call only once all its words are written', async () => {
  const editor = await portal.addUser(ward.account.id, { permissions: ['Survey Question Lists:Update'] });
  const { SurveyQuestionListId } = await accepted(editor.post(LISTS, { Name: 'Hip' }));
  const questions = `${LISTS}/${SurveyQuestionListId}/questions`;
  const patient = await ward.add();
  async function choose() {
    const config = await ward.configure([2]);
    const SurveyCallData = [{ ...config.SurveyCallData[0], SurveyQuestionListId }];
    const when = { SendDate: '2027-03-20', SendTime: '10:00' };
    return [
      await ward.send('PUT', `${PATIENTS}/config`, { ...config, SurveyCallData }),
      await ward.send('POST', CALLS, {
        DischargePatientId: patient.DischargePatientId,
        ...when,
        SurveyQuestionListId,
      }),
      await ward.edit(await ward.callOf(patient), { SurveyQuestionListId }),
    ].map(({ status, body }) => (status < 300 ? 'chosen' : body.Message));
  }
  const write = (items) =>
    accepted(
      editor.put(
        questions,
        items.map((item) => ({ ...item, SMSContent: 'Well?', VoiceContent: 'Well?' })),
      ),
    );

  const [greeting, question, farewell] = (await accepted(editor.get(questions))).SurveyQuestionContents;
  await write([greeting, question]);
  expect(await choose()).toEqual(
    Array(3).fill(expect.stringContaining('"Hip" cannot be used until its words are written')),
  );
  await write([farewell]);
  expect(await choose()).toEqual(Array(3).fill('chosen'));
});

test('a call whose list is in the schedule with default words is left to a nurse', async () => {
  const patient = await ward.add({ CommunicationType: 'SMS', ...WITH_RELATIVE });
  await unwriteFarewell({ sms: 'Default Farewell' });
  await ward.configure([2]);
  expect((await ward.jumpTo(DAY_2)).to).toEqual([]);
  expect(await ward.callOf(patient)).toMatchObject({ CallType: 'Manual', TaskStatus: 'Incomplete' });
  expect((await ward.callOf(patient)).Problem).toContain(UNWRITTEN);
});

test('default words for the other channel do not stop a survey, and those in a survey under way are never sent', async () => {
  const patient = await ward.add({ CommunicationType: 'SMS' });
  await unwriteFarewell({ voice: 'Default Farewell' });
  expect((await ward.jumpTo(DAY_2)).texts).toHaveLength(1);

  await inAccount(async (tx) => {
    const { id, script } = await tx
      .selectFrom('survey_call')
      .selectAll()
      .where('script', 'is not', null)
      .executeTakeFirstOrThrow();
    const greeting = { sms: 'Default Greeting', voice: '' };
    await tx
      .updateTable('survey_call')
      .set({ script: JSON.stringify({ ...script, greeting }) })
      .where('id', '=', id)
      .execute();
  });
  const { texts } = await ward.text('1');
  expect(texts.map(({ body }) => body)).toEqual([expect.stringContaining('A nurse will read your text')]);
  await ward.alert();
  expect((await ward.callOf(patient)).Problem).toContain(UNWRITTEN);
});

test('a user with the Nurse preset adds a patient', async () => {
  const { roles, permissions } = PRESETS.find(({ name }) => name === 'Nurse');
  ward.account.admin = await portal.addUser(ward.account.id, { roles, permissions });
  expect((await ward.add(WITH_RELATIVE)).SurveyCalls).not.toEqual([]);
});
