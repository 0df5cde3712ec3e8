import fc from 'fast-check';
import { answerIn } from '../followup/answers';
import { choiceIn, CONFIRMATION, problemOfChoices } from './question';

const seeded = { seed: 20270102, numRuns: 300 };
const asking = (...labels: string[]) => ({
  choices: labels.map((Response, at) => ({ Keypress: String(at + 1), Response })),
});
const keyIn = (text: string, ...labels: string[]) => choiceIn(text, asking(...labels))?.Keypress;

test.each(['1. Yes', '1-yes', '1) Yes', '#1', '1️⃣', 'Y', 'Yep!', 'Yes 👍', 'yes👍🏽', 'Yes, please'])(
  '"%s" is Yes',
  (text) => expect([keyIn(text, 'Yes', 'No'), answerIn(text, 'Binary')]).toEqual(['1', 'Yes']),
);

test.each(['2. Yes', 'Yes?', 'Yes 🚑', 'Yes no', 'Ok', 'Thanks', '👍', '', 'No but my chest hurts'])(
  '"%s" is neither Yes nor No',
  (text) => expect(answerIn(text, 'Binary')).toBeUndefined(),
);

test.each(['-1', '- 1', '−1', '–1', '.5', '1.1', '1/5', '1-2', '1,2', '11', '6', 'Y'])(
  '"%s" is no rating',
  (text) => expect(answerIn(text, 'Rating')).toBeUndefined(),
);

test.each([
  ['Okay', true],
  ['Ok, thank you', true],
  ['Got it, thanks so much 🙏', true],
  ['Confirmed.', true],
  ['Not ok', false],
  ['Ok?', false],
  ['Ok but I need help', false],
])('"%s" confirms: %s', (text, confirms) => expect(Boolean(choiceIn(text, CONFIRMATION))).toBe(confirms));

test('the very words come before their gist, and a gist that fits two choices names neither', () => {
  const labels = ['No', 'No, thanks', 'Maybe?'];
  const texts = ['no', 'No thanks!', 'Nope', 'maybe'];
  expect(texts.map((text) => keyIn(text, ...labels))).toEqual(['1', '2', undefined, '3']);
});

describe('for any survey', () => {
  const LABELS = ['Yes', 'No', 'Fish', 'Café & tea', "Can't come", '10:30', 'Table 2', 'Sí', '不要', '$5'];
  const surveys = fc
    .shuffledSubarray(LABELS, { minLength: 2, maxLength: 9 })
    .map((labels) => asking(...labels))
    .chain((question) =>
      fc.record({ question: fc.constant(question), choice: fc.constantFrom(...question.choices) }),
    );
  const typed = (core: string) =>
    fc
      .tuple(
        fc.constantFrom('', ' ', '\n', '"'),
        fc.mixedCase(fc.constant(core)),
        fc.constantFrom('', '.', '!!', ' 👍', '🙂', ' please', ', thank you', '. Thanks! ❤️'),
      )
      .map((parts) => parts.join(''));
  const answers = surveys.chain(({ question, choice }) => {
    const { Keypress: key, Response: label } = choice;
    const text = fc.constantFrom(key, label, `${key}. ${label}`, `${key} for ${label}`).chain(typed);
    return fc.record({ question: fc.constant(question), choice: fc.constant(choice), text });
  });

  test('a choice counts however it is typed', () =>
    fc.assert(
      fc.property(answers, ({ question, choice, text }) => {
        expect(problemOfChoices(question.choices)).toBeUndefined();
        expect(choiceIn(text, question)).toEqual(choice);
      }),
      seeded,
    ));

  test('other words beside it make it no answer', () =>
    fc.assert(
      fc.property(
        answers,
        fc.constantFrom('help', 'not', 'I fell', '911', '😢', '?'),
        ({ question, text }, more) => {
          expect(choiceIn(`${text} ${more}`, question)).toBeUndefined();
          expect(choiceIn(`${more} ${text}`, question)).toBeUndefined();
        },
      ),
      seeded,
    ));

  test("one choice's digit with another's words is no answer", () =>
    fc.assert(
      fc.property(surveys, ({ question, choice }) => {
        for (const other of question.choices.filter((one) => one !== choice))
          expect(choiceIn(`${choice.Keypress}. ${other.Response}`, question)).toBeUndefined();
      }),
      seeded,
    ));
});
