import * as v from 'valibot';
import { defineCall } from '../call';
import { id } from '../fields';
import { calendarDate } from '../rules/calendar-date';
import { keywordOf } from '../rules/opt-out-words';
import { USER_TYPES } from '../rules/user-types';
import { gistOf, wordsOf } from './answer-words';

export const SURVEY_OPEN_HOURS = 48;

export const Choice = v.object({ Keypress: v.string(), Response: v.string() });
export type Choice = v.InferOutput<typeof Choice>;

/** What a survey asks, or an emergency that wants a confirmation. */
export interface Question {
  choices: Choice[];
  isConfirmation?: boolean;
  /** A dialogue's own name for what it asked. */
  topic?: string;
}

export const CONFIRMATION: Question = {
  choices: [{ Keypress: '1', Response: 'Confirmed' }],
  isConfirmation: true,
};

const CONFIRMING = ['confirm', 'yes', 'ok', 'got it', 'received'];

/**
 * The choice that a whole text names by its digit, its label or both. The very words count before their gist, so that
 * "No" and "No, thanks" can both be choices. A gist that fits two choices names neither.
 */
export function choiceIn(text: string, { choices, isConfirmation }: Question): Choice | undefined {
  function named(fold: typeof wordsOf): Choice[] {
    const said = fold(text);
    if (!said) return [];
    const byKey = choices.filter(({ Keypress }) => Keypress === said);
    const byLabel = choices.filter(({ Keypress, Response }) =>
      [Response, Response.replaceAll('?', ''), ...(isConfirmation ? CONFIRMING : [])]
        .map(fold)
        .some((label) => [label, `${Keypress} ${label}`, `${Keypress} for ${label}`].includes(said)),
    );
    return byKey.length > 0 ? byKey : byLabel;
  }
  const byGist = named(gistOf);
  return named(wordsOf)[0] ?? (byGist.length === 1 ? byGist[0] : undefined);
}

/** Each of these would record an answer that the person did not mean. */
export function problemOfChoices(choices: Choice[]): string | undefined {
  if (choices.length === 0) return 'A survey needs at least one answer';
  for (const choice of choices) {
    const { Keypress, Response } = choice;
    if (keywordOf(Response) === 'stop')
      return `"${Response}" cannot be an answer, since texting it stops all texts. Choose other words.`;
    const meant = choiceIn(Response, { choices });
    if (meant && meant !== choice)
      return `"${Response}" could mean key ${meant.Keypress} or key ${Keypress}. Choose other words.`;
  }
  return undefined;
}

/** The line that ends a text. Our own words are English, so another language gets only digits and labels. */
export function replyInstructions({ choices, isConfirmation }: Question, language = 'English'): string {
  if (isConfirmation) return 'Reply 1 to confirm that you got this.';
  if (language !== 'English') return choices.map((one) => `${one.Keypress}: ${one.Response}`).join('\n');
  return `Reply ${choices.map((one) => `${one.Keypress} for ${one.Response}`).join(', ')}.`;
}

export const ANSWER_WAYS = ['Keypress', 'Text', 'Link'] as const;
export type AnswerWay = (typeof ANSWER_WAYS)[number];

export const SurveyAnswers = v.object({
  Choices: v.array(v.object({ ...Choice.entries, Count: v.number() })),
  /** Everyone it was meant for, once each, with their latest answer. */
  People: v.array(
    v.object({
      ProfileId: v.string(),
      FirstName: v.string(),
      LastName: v.string(),
      UserType: v.picklist(USER_TYPES),
      Room: v.string(),
      Keypress: v.nullable(v.string()),
      Response: v.nullable(v.string()),
      AnsweredBy: v.nullable(v.picklist(ANSWER_WAYS)),
      AnsweredDateUTC: v.nullable(v.string()),
      /** The answer came from a number or address that they share with another recipient. */
      IsShared: v.boolean(),
      /** Why the question did not get to them, or empty. */
      Problem: v.string(),
    }),
  ),
  /** When the last open question closes. It is null until something has left. */
  ClosesDateUTC: v.nullable(v.string()),
  IsOpen: v.boolean(),
});
export type SurveyAnswers = v.InferOutput<typeof SurveyAnswers>;

export const getSurveyAnswers = defineCall({
  method: 'GET',
  path: '/api/v2/event/:id/instance/:date/answers',
  summary: 'The answers to a survey, or the confirmations of an emergency, with who has not answered.',
  params: v.object({ id: id('id'), date: calendarDate('date') }),
  response: SurveyAnswers,
});
