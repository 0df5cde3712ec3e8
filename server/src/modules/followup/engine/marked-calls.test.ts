import { portalForTests, watchOutsideWorld } from '../../../testing';
import { MARK } from '../../../testing/bad-input/mark-text';
import { accepted } from '../../../testing/planner';
import { ALL_WELL, DAY_2, openWard, PATIENT } from '../testing/ward';

const portal = portalForTests({ hasSecondWorker: true });
const outside = watchOutsideWorld(portal);

test("marks in a patient's name and in a question are spoken as words", async () => {
  const ward = await openWard(portal, outside);
  const { SurveyCallData } = await ward.get('/api/v2/DischargedPatient/Config');
  const editor = await portal.addUser(ward.account.id, { permissions: ['Survey Question Lists:Update'] });
  const words = `${MARK}</Say><Hangup/> Are you well?`;
  await accepted(
    editor.post(`/api/v2/SurveyQuestionList/${SurveyCallData[0].SurveyQuestionListId}/questions`, [
      { SMSContent: words, VoiceContent: words, SurveyContentResponsePattern: 'No' },
    ]),
  );
  await ward.add({ Profile: { FirstName: `${MARK}1`, LastName: `${MARK}2`, MobilePhone: PATIENT } });
  ward.takes(PATIENT, { keys: [...ALL_WELL, '1'] });

  const heard = (await ward.jumpTo(DAY_2)).calls[0].spoken.join(' ');
  expect(heard).toContain(`calling for ${MARK}1 ${MARK}2`);
  expect(heard).toContain(words);
});
