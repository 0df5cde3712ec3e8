import { choiceIn } from '../events/question';

export const RESPONSE_TYPES = ['Binary', 'Rating'] as const;
export type ResponseType = (typeof RESPONSE_TYPES)[number];

/** In the order of their keys, from 1. */
export const ANSWERS_OF: Record<ResponseType, readonly string[]> = {
  Binary: ['Yes', 'No'],
  Rating: ['1', '2', '3', '4', '5'],
};

export const choicesOfType = (type: ResponseType) =>
  ANSWERS_OF[type].map((Response, at) => ({ Keypress: String(at + 1), Response }));

export const NO_FLAG = 'None';

/** The answer that a key, or a whole text, stands for. */
export const answerIn = (text: string, type: ResponseType): string | undefined =>
  choiceIn(text, { choices: choicesOfType(type) })?.Response;

/** The answers that a SurveyContentResponsePattern flags, such as "No", "1,2" or "1-3". Undefined if it is no pattern. */
export function flaggedBy(pattern: string, type: ResponseType): string[] | undefined {
  if (pattern.trim().toLowerCase() === NO_FLAG.toLowerCase()) return [];
  const spelledOut = pattern.replace(/([1-5])\s*-\s*([1-5])/g, (range, first, last) =>
    first <= last ? ANSWERS_OF.Rating.slice(first - 1, last).join() : `${range}?`,
  );
  const named = spelledOut
    .split(/[\s,;|^$()[\]]+/)
    .filter(Boolean)
    .map((word) => (word.includes('?') ? undefined : answerIn(word, type)));
  if (named.length === 0 || named.includes(undefined)) return undefined;
  return ANSWERS_OF[type].filter((answer) => named.includes(answer));
}

export const patternOf = (flagged: readonly string[]) => flagged.join() || NO_FLAG;
