import { portalForTests, postWebhook, watchOutsideWorld } from '../../../testing';
import { describeChange } from '../../../testing/bad-input/bad-requests';
import { oddTexts } from '../../../testing/bad-input/odd-values';
import { watchChanges } from '../../../testing/bad-input/undo-changes';
import { DAY_2, openWard, PATIENT } from '../testing/ward';

const dialoguePath = (id: string) => `/hooks/twilio/call/${id}/script`;

const SEED = Number(process.env.BAD_INPUT_SEED ?? 1);
/** Each place gets one in this many of the odd values, and the seed says which. */
const ONE_IN = process.env.BAD_INPUT_PER_PLACE ? 1 : 4;
const TEXTED = '6175550150';

const portal = portalForTests({ hasSecondWorker: true });
const outside = watchOutsideWorld(portal);

let line: string, id: string, stepOf, question: number, undo;

// One patient's call and another's text survey are open, each past the question of who is there.
beforeAll(async () => {
  const ward = await openWard(portal, outside);
  await ward.configure([2]);
  const patient = await ward.add();
  await ward.add({
    Profile: { FirstName: 'Tex', LastName: 'Hale', MobilePhone: TEXTED },
    CommunicationType: 'SMS',
  });
  ward.takes(PATIENT, { keys: ['1'] });
  await ward.jumpTo(DAY_2);
  await ward.text('yes', TEXTED);

  const { SurveyCallId, SurveyCallContent } = await ward.callOf(patient);
  line = `+1${ward.account.line}`;
  stepOf = (stage) => `f${SurveyCallId}-${stage}-1`;
  question = SurveyCallContent[0].ContentId;
  ({ id } = await portal.context.database.asAccount(ward.account.id, (tx) =>
    tx.selectFrom('delivery').select('id').where('channel', '=', 'Voice').executeTakeFirstOrThrow(),
  ));
  await portal.restart({ role: 'web', hasSecondWorker: false });
  undo = await watchChanges(portal.context.database);
});

const callBack = () => ({ CallSid: 'CA1', From: `+1${PATIENT}`, To: line });

/** `id` and `step` go in the address, and the rest in the form. */
const HOOKS: Record<string, () => [path: string, values: Record<string, string>]> = {
  'the pick-up': () => [dialoguePath(':id'), { id, AnsweredBy: 'human' }],
  'who is there': () => [dialoguePath(id), { step: stepOf('who'), Digits: '1' }],
  'an answer': () => [dialoguePath(id), { step: stepOf(question), Digits: '1' }],
  "a transfer's end": () => [dialoguePath(id), { step: stepOf('dialled'), DialCallStatus: 'busy' }],
  'a call back': () => ['/hooks/twilio/voice', callBack()],
  'an answer in a call back': () => [
    '/hooks/twilio/voice',
    { ...callBack(), step: stepOf(question), Digits: '1' },
  ],
  'a texted answer': () => [
    '/hooks/twilio/sms',
    { MessageSid: 'SM1', From: `+1${TEXTED}`, To: line, Body: '1' },
  ],
};

/** Posts and undoes what it did, so that each request meets the same open call. */
async function attempt(path: string, { id = '', step = '', ...fields }: Record<string, string>) {
  const escaped = (text: string) =>
    encodeURIComponent(text.slice(0, 500).toWellFormed()).replaceAll("'", '%27');
  const address = path.replace(':id', escaped(id)) + (step && `?step=${escaped(step)}`);
  const { status } = await postWebhook(portal, address, fields);
  return { status, changed: await undo() };
}

test.each(Object.entries(HOOKS))(
  'no odd value fails %s, or is refused after a change',
  async (_, request) => {
    const [path, valid] = request();
    expect(await attempt(path, valid)).toEqual({
      status: 200,
      changed: expect.arrayContaining(['survey_call']),
    });

    const faults = [];
    let turn = SEED;
    for (const [name, right] of Object.entries(valid)) {
      const nearSteps =
        name === 'step' ? [stepOf('constructor'), stepOf(2 ** 53), 'f0-who-1', 'f999999999-who-9'] : [];
      for (const value of [...nearSteps, ...oddTexts(right).filter(() => turn++ % ONE_IN === 0)]) {
        const { status, changed } = await attempt(path, { ...valid, [name]: value });
        if (status >= 500 || (status >= 400 && changed.length > 0))
          faults.push(`${describeChange([name], value)}: ${status}, changing [${changed.join()}]`);
      }
    }
    expect(faults).toEqual([]);
  },
);
