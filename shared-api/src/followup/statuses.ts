import * as v from 'valibot';
import { oneOf } from '../fields';

export const TRANSITION_ACTIONS = ['Enroll', 'End', 'Error'] as const;
export type TransitionAction = (typeof TRANSITION_ACTIONS)[number];
export const ANY_STATE = '*';

interface Rules {
  Transitions: Record<string, TransitionAction>;
  Forbidden: string[];
}

/** What a change of status does. Forbidden wins, then an exact pair, then one that names the target. */
export function actionOfChange(
  { Transitions, Forbidden }: Rules,
  from: string,
  to: string,
): TransitionAction | 'Forbidden' | undefined {
  if (from === to) return undefined;
  const pairs = [`${from}:${to}`, `${ANY_STATE}:${to}`, `${from}:${ANY_STATE}`, `${ANY_STATE}:${ANY_STATE}`];
  if (pairs.some((pair) => Forbidden.includes(pair))) return 'Forbidden';
  return pairs.map((pair) => Transitions[pair]).find(Boolean);
}

/** The states that mean something to the program, whatever an account calls them. */
export interface Meanings {
  DeceasedState: string;
  OptedOutState: string;
}
export const USUAL_MEANINGS: Meanings = { DeceasedState: 'Deceased', OptedOutState: 'Opted Out' };

/** "Expired" is left out, since it may be said of a program too. */
const PLAIN_NAMES = {
  DeceasedState: /^(deceased|died|dead|death|passed away)$/i,
  OptedOutState: /^opt(ed)?[ -]?out$/i,
};

/** Of the states, the one that was chosen now or before, or else one whose name says so. Failing all, the usual name. */
export function meaningsOf(given: Partial<Meanings> & { States: string[] }, before: Meanings): Meanings {
  const stateFor = (meaning: keyof Meanings) =>
    [given[meaning], before[meaning]].find((state) => state && given.States.includes(state)) ??
    given.States.find((state) => PLAIN_NAMES[meaning].test(state)) ??
    USUAL_MEANINGS[meaning];
  return { DeceasedState: stateFor('DeceasedState'), OptedOutState: stateFor('OptedOutState') };
}

/** What staff can choose from. A death can be recorded even where no state was set up for it. */
export const statesOf = ({ States, DeceasedState }: { States: string[]; DeceasedState: string }) => [
  ...new Set([...States, DeceasedState]),
];

/**
 * What a 409 may ask in `Question`: whether to call somebody who opted out, whether a new patient is another person
 * than one with the same discharge or than a namesake who has died, and whether somebody recorded as deceased is alive.
 */
export const PATIENT_QUESTIONS = ['OptedOut', 'SameDischarge', 'DeceasedNamesake', 'Alive'] as const;
export type PatientQuestion = (typeof PATIENT_QUESTIONS)[number];

/** The questions that staff have answered with yes. */
export const ConfirmedQuestions = v.optional(
  v.array(oneOf('Confirmed', PATIENT_QUESTIONS), 'Confirmed must be a list'),
);
