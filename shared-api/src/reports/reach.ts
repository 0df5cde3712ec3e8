/** What became of one person in a send. Each has exactly one. */
export const REACH_OUTCOME_LABELS = {
  Confirmed: 'Confirmed',
  Reached: 'Reached',
  Waiting: 'Waiting',
  NotReached: 'Not reached',
  NotTried: 'Could not be tried',
} as const;
export type ReachOutcome = keyof typeof REACH_OUTCOME_LABELS;
export const REACH_OUTCOMES = Object.keys(REACH_OUTCOME_LABELS) as ReachOutcome[];

/** Said of a mail that was accepted where bounces are not read, and of a person who has nothing better. */
export const MAILED_NOT_CONFIRMED = 'Mailed, not confirmed';

/** The outcomes as screens and exports give them, which tell apart those who were only mailed. */
export const WORST_FIRST: ShownOutcome[] = [
  'NotReached',
  'NotTried',
  'Mailed',
  'Waiting',
  'Reached',
  'Confirmed',
];

export const SHOWN_OUTCOME_LABELS = {
  Confirmed: REACH_OUTCOME_LABELS.Confirmed,
  Reached: REACH_OUTCOME_LABELS.Reached,
  Waiting: REACH_OUTCOME_LABELS.Waiting,
  Mailed: MAILED_NOT_CONFIRMED,
  NotReached: REACH_OUTCOME_LABELS.NotReached,
  NotTried: REACH_OUTCOME_LABELS.NotTried,
} as const;
export type ShownOutcome = keyof typeof SHOWN_OUTCOME_LABELS;
export const SHOWN_OUTCOMES = Object.keys(SHOWN_OUTCOME_LABELS) as ShownOutcome[];

export const shownOutcomeOf = (person: { Outcome: ReachOutcome; IsOnlyMailed: boolean }): ShownOutcome =>
  person.IsOnlyMailed ? 'Mailed' : person.Outcome;

/** Whom staff should still try: nothing reached them, nothing is on its way, and they are still with the community. */
export const isToCall = ({ Outcome, HasLeft }: { Outcome: ReachOutcome; HasLeft: boolean }) =>
  !HasLeft && (Outcome === 'NotReached' || Outcome === 'NotTried');

export const HAND_WAY_LABELS = { InPerson: 'Told in person', ByPhone: 'Called by hand' } as const;
export type HandWay = keyof typeof HAND_WAY_LABELS;

const ENDINGS: Record<string, string> = {
  'SMS Sent': 'Text taken by the carrier, not confirmed',
  'SMS Delivered': 'Text delivered',
  'Email Sent': 'E-mail accepted by the mail server',
  'Voice Sent': 'Call ringing',
  'Voice Answered': 'Call answered',
  'Voice Voicemail': 'Voicemail left',
  'Voice NoAnswer': 'Call not heard',
};
export const CHANNEL_NOUNS = { SMS: 'Text', Email: 'E-mail', Voice: 'Call' };
const VERBS: Record<string, string> = {
  Failed: 'failed',
  Skipped: 'not tried',
  Unknown: 'may or may not have left',
  Held: 'held',
};

/** Says what a message's status proves, and no more. */
export function describeOutcome(
  channel: keyof typeof CHANNEL_NOUNS,
  status: string,
  isSandbox = false,
  isUnconfirmed = false,
): string {
  const ending = isUnconfirmed ? MAILED_NOT_CONFIRMED : ENDINGS[`${channel} ${status}`];
  const words = ending ?? `${CHANNEL_NOUNS[channel]} ${VERBS[status] ?? 'waiting'}`;
  return isSandbox ? `${words} (sandbox)` : words;
}
