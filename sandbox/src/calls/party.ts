import { toneWav } from './wav';

export const PICKUPS = ['listens', 'rings', 'machine', 'no-answer', 'busy'] as const;
export type Pickup = (typeof PICKUPS)[number];

/** What a person does in a call, decided beforehand. */
export interface PartyScript {
  /** One entry for each Gather in turn. An empty one, or none, is silence. */
  keys?: string[];
  /** What each Record gets: a wav or a generated tone. Without it, silence. */
  recording?: Buffer | 'tone';
}

export type Answer = 'human' | 'machine_end_beep' | 'no-answer' | 'busy';

/** Whoever holds the phone. */
export interface Party {
  readonly hasHungUp: boolean;
  answer(): Promise<Answer>;
  keys(areEnough: (keys: string) => boolean): Promise<string>;
  record(): Promise<Buffer | undefined>;
}

const ANSWERS = {
  listens: 'human',
  machine: 'machine_end_beep',
  'no-answer': 'no-answer',
  busy: 'busy',
} as const;

export function scriptedParty(manner: Exclude<Pickup, 'rings'> | PartyScript): Party {
  const { keys = [], recording }: PartyScript = typeof manner === 'string' ? {} : manner;
  let gathers = 0;
  return {
    hasHungUp: false,
    answer: async () => (typeof manner === 'string' ? ANSWERS[manner] : 'human'),
    keys: async () => keys[gathers++] ?? '',
    record: async () => (recording === 'tone' ? toneWav() : recording),
  };
}
