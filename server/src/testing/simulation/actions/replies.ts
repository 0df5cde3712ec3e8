import type { TimelineEntry } from '@hearthline/shared-api/followup';
import type { LikelyOptOut, SmsConversation } from '@hearthline/shared-api/inbox';
import { episodesOf, isRunning, noteAnswer, RATING } from '../model/follow-up';
import type { Asked, Dialogue, Model } from '../model/model';
import { isDead, names, ownersOf, present } from '../model/people';
import { expectAnswer, isFor, openDebts } from '../model/sends';
import { HOUR } from '../model/time';
import { assertSame, Violation } from '../violation';
import { type Action, onOneOf, type Scene } from './action';

const QUESTION_OPEN_FOR = 48 * HOUR;
/** After this, follow-up asks again. */
const FIRST_SILENCE = 4 * HOUR;
const MOST_WARNINGS_AN_HOUR = 5;

/** How people type each choice, in the order of the choices. */
const SPELLINGS = {
  meal: [
    ['1', 'Fish', 'fish!'],
    ['2', 'Chicken'],
  ],
  ride: [
    ['1', '1. Yes', 'Y', 'Yes 👍'],
    ['2', 'No'],
  ],
  confirmation: [['1', 'Okay', 'Ok, thank you']],
};

const mobiles = (model: Model) => [
  ...new Set(model.people.filter(({ gone }) => gone !== 'Deleted').map(({ mobile }) => mobile)),
];
const mayWrite = (model: Model, number: string) =>
  !model.stopped.has(number) && !model.likelyOptOuts.has(number);

async function text({ model, world, tell }: Scene, number: string, words: string): Promise<void> {
  tell(`${number} (${names(ownersOf(model, number))}) texts "${words}".`);
  model.mayGetReply.push(number);
  model.remarks.push({ number, at: model.now });
  await world.text(number, words);
}

/** A text that can be found again by its mark. */
async function write(scene: Scene, number: string, words: string): Promise<string> {
  const { model, step } = scene;
  const [mark, owners] = [`text${step}`, ownersOf(model, number)];
  await text(scene, number, `${words} (${mark})`);
  model.texts.push({
    mark,
    number,
    owners,
    isPrivate: owners.length > 0 && owners.every(({ isOnRoster }) => !isOnRoster),
  });
  for (const owner of owners) model.touched.add(owner);
  const dialogue = model.dialogues.get(number);
  if (dialogue) {
    dialogue.isSurelyOpen = false;
    model.touched.add(dialogue.episode);
  }
  return mark;
}

const askedAt = (model: Model, number: string) =>
  model.asked.filter((one) => one.number === number && model.now - one.at <= QUESTION_OPEN_FOR);

/** The numbers at which the docs leave no doubt about what an answer would be for. */
function numbersWithSurveys(model: Model): string[] {
  const isInDoubt = ({ at, send, people }: Asked) =>
    model.now - at === QUESTION_OPEN_FOR ||
    send.plan.isDeleted ||
    send.first.isCancelled ||
    people.some((one) => one.gone && !isDead(one));
  const numbers = [...new Set(model.asked.map(({ number }) => number))];
  return numbers.filter(
    (number) =>
      mayWrite(model, number) &&
      answerable(model, number).length > 0 &&
      !askedAt(model, number).some(isInDoubt),
  );
}

/** Texts that leave together reach the carrier in any order, so neither of two such questions is surely the last. */
function surelyLast(questions: Asked[]): Asked | undefined {
  const last = questions.at(-1);
  return questions.some(({ at, send }) => at === last?.at && send !== last.send) ? undefined : last;
}

/** The newest question takes any spelling. Only "Fish" and "Chicken" fit no newer one, and so reach an older one. */
function answerable(model: Model, number: string): { key: string; asked: Asked; choice: number }[] {
  const open = askedAt(model, number);
  const newest = surelyLast(open);
  const meal = surelyLast(open.filter(({ question }) => question.key === 'meal'));
  const isNewest = newest && newest.at > (model.dialogues.get(number)?.at ?? 0);
  const spell = (asked: Asked) =>
    SPELLINGS[asked.question.key].flatMap((spellings, choice) =>
      spellings.map((key) => ({ key, asked, choice })),
    );
  return [
    ...(isNewest ? spell(newest) : []),
    ...(meal ? spell(meal).filter(({ key }) => /^[a-z]/i.test(key)) : []),
  ].filter(
    // Where those who were asked have left the number, an older question might take the answer.
    ({ asked }) =>
      holdersOf(model, asked).some((one) => asked.people.includes(one)) ||
      (open.every(({ send }) => send === asked.send) && !model.dialogues.has(number)),
  );
}

/** Those who were asked a send's question at a number, and can still answer from it. */
function holdersOf(model: Model, { send, number }: Asked) {
  const open = send.handovers.filter(
    ({ destination, fate, at }) =>
      destination === number && fate === 'Delivered' && model.now - at <= QUESTION_OPEN_FOR,
  );
  const asked = send.debts.filter(
    (debt) => debt.fate === 'Delivered' && open.some((one) => isFor(send, debt, one)),
  );
  return ownersOf(model, number).filter((one) => !isDead(one) && asked.some(({ person }) => person === one));
}

const openDialogues = (model: Model) =>
  [...model.dialogues]
    .filter(
      ([number, { isSurelyOpen, at }]) =>
        isSurelyOpen && model.now - at < FIRST_SILENCE && askedAt(model, number).every((one) => one.at < at),
    )
    .map(([number]) => number);

/** Where words are surely about follow-up, and the line about 911 is not held back as it is from an auto-responder. */
const numbersOfPatients = (model: Model) =>
  [...model.lastFollowedUp]
    .filter(([number, { episode, party }]) => isRunning(episode) && !isDead(party) && party.mobile === number)
    .filter(([number, { episode }]) => (model.dialogues.get(number)?.episode ?? episode) === episode)
    .map(([number]) => number)
    .filter((number) => !model.isCarrierRefusing && !model.stopped.has(number))
    .filter((number) => !model.sends.flatMap(openDebts).some(({ destination }) => destination === number))
    .filter(
      (number) =>
        model.remarks.filter((one) => one.number === number && model.now - one.at <= HOUR).length <
        MOST_WARNINGS_AN_HOUR,
    );

export const REPLY_ACTIONS = {
  answerSurvey: onOneOf(numbersWithSurveys, 12, async (scene, number) => {
    const { model, dice } = scene;
    const { key: words, asked, choice } = dice.one(answerable(model, number));
    const { send, question } = asked;
    await text(scene, number, words);
    const holders = holdersOf(model, asked);
    const silent = holders.filter((one) => !send.answers.has(one));
    const response = question.choices[choice] ?? '';
    if (holders.length > 0)
      expectAnswer(send, {
        candidates: silent.length > 0 && send.message.isByName ? silent : holders,
        response,
        isForOne: send.message.isByName,
      });
    for (const one of askedAt(model, number)) model.touched.add(one.send);
  }),

  answerFollowUp: onOneOf(
    (model) => (model.isCarrierRefusing ? [] : openDialogues(model)),
    40,
    async (scene, number) => {
      const { model, dice } = scene;
      const dialogue = model.dialogues.get(number) as Dialogue;
      const { episode, question } = dialogue;
      model.touched.add(episode);
      if (question === RATING && dice.chance(0.3)) {
        dialogue.isSurelyOpen = false;
        return text(scene, number, '-1');
      }
      const key = question === 0 ? '1' : dice.one(question === RATING ? ['1', '3', '5'] : ['1', '2']);
      await text(
        scene,
        number,
        question === RATING ? key : dice.one(key === '1' ? ['1', 'Yes', 'Y', '1. Yes'] : ['2', 'no']),
      );
      model.remarks.pop();
      if (question > 0) noteAnswer(model, episode, question, key);
      dialogue.isSurelyOpen = false;
      model.owedTexts.push({ number, words: question === RATING ? 'Thank you' : 'Reply' });
    },
  ),

  writeFreely: onOneOf(mobiles, 7, async (scene, number) => {
    const mark = await write(scene, number, 'Can I come by at three?');
    const unread = await scene.world.admin.get<{ SmsConversations: SmsConversation[] }>(
      `/Inbox/smsConversations?readStatus=unread&searchValue=${mark}`,
    );
    if (!unread.SmsConversations.some(({ ProfileNumber }) => ProfileNumber === number))
      throw new Violation(3, `The text ${mark} is not unread in the inbox.`);
  }),

  plead: onOneOf(numbersOfPatients, 4, async (scene, number) => {
    const { model, world } = scene;
    const mark = await write(scene, number, 'I fell and cannot get up');
    model.owedTexts.push({ number, words: 'call 911' });
    const entries: TimelineEntry[] = [];
    for (const { id } of ownersOf(model, number).flatMap((owner) => episodesOf(model, owner)))
      entries.push(...(await world.admin.get<TimelineEntry[]>(`/DischargedPatient/${id}/timeline`)));
    if (!entries.some(({ IsFlagged, Detail }) => IsFlagged && Detail.includes(`(${mark})`)))
      throw new Violation(3, `The text ${mark} has flagged nothing for a nurse.`);
  }),

  stop: onOneOf(mobiles, 2.5, async (scene, number) => {
    // The carrier knows only the first, so nothing but the server keeps texts from the others.
    await text(scene, number, scene.dice.one(['STOP', 'Stop please', 'STOP 🛑']));
    scene.model.stopped.add(number);
    scene.model.likelyOptOuts.delete(number);
  }),

  start: onOneOf(
    (model) => [...model.stopped, ...model.likelyOptOuts],
    3,
    async (scene, number) => {
      await text(scene, number, 'START');
      scene.model.stopped.delete(number);
      scene.model.likelyOptOuts.delete(number);
    },
  ),

  askToStop: onOneOf(
    (model) => mobiles(model).filter((number) => mayWrite(model, number)),
    1,
    async (scene, number) => {
      await write(scene, number, 'Stop texting me');
      scene.model.likelyOptOuts.add(number);
    },
  ),

  settleOptOut: onOneOf(
    (model) => [...model.likelyOptOuts],
    1.5,
    async ({ model, world, dice, tell }, number) => {
      const verdict = dice.one(['Confirm', 'Dismiss']);
      tell(`Staff choose ${verdict} for the likely opt-out of ${number}.`);
      const { LikelyOptOuts } = await world.admin.get<{
        LikelyOptOuts: (LikelyOptOut & { ProfileNumber: string })[];
      }>('/Inbox/LikelyOptOuts');
      const listed = LikelyOptOuts.find(({ ProfileNumber }) => ProfileNumber === number);
      if (!listed) throw new Violation(3, `The request of ${number} to stop is not listed.`);
      await world.admin.post(`/Inbox/LikelyOptOuts/${listed.LikelyOptOutId}/${verdict}`);
      model.likelyOptOuts.delete(number);
      if (verdict === 'Confirm') model.stopped.add(number);
    },
  ),

  answerFromInbox: onOneOf(
    (model) =>
      model.isCarrierRefusing
        ? []
        : present(model).filter((one) => one.takesTexts && episodesOf(model, one).length === 0),
    1.5,
    async ({ model, world, step, tell }, { key, id, mobile: number }) => {
      const words = `We will look into it (answer${step})`;
      tell(`Staff text ${key} from the inbox.`);
      const { status } = await world.admin.attempt('POST', '/Inbox/Message/Send', {
        RecipientNumber: number,
        ProfileId: id,
        Content: words,
      });
      const isStopped = model.stopped.has(number);
      assertSame(isStopped ? 1 : 2, 'The text is accepted', status === 200, !isStopped);
      if (!isStopped) model.owedTexts.push({ number, words });
      const dialogue = model.dialogues.get(number);
      if (dialogue) dialogue.isSurelyOpen = false;
    },
  ),
} satisfies Record<string, Action>;
