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
