import type { Language } from '@hearthline/shared-api';

/** Words to read aloud, in English unless it says otherwise, or the id of a recording. */
export type Speech = { say: string; language?: Language } | { play: number };

/**
 * What happens next on a call. The verbs of a list run in order, and the call hangs up after the last. A `step` is a
 * dialogue's own name for where it has got to, and comes back in the next `CallEvent`.
 */
export type Verb =
  | Speech
  /** Speaks while it waits for keys, by default one. If none comes the next verb runs, unless it `reportsSilence`. */
  | { gather: Speech[]; step: string; seconds: number; keys?: number; reportsSilence?: boolean }
  /** Connects the call to a number. With a step, the dialogue hears how that ended. */
  | { dial: string; callerId?: string; step?: string }
  /** Records until # is pressed. If nothing was said, the next verb runs. */
  | { record: { seconds: number }; step: string }
  /** Goes on at this step. */
  | { redirect: string };

/** What has just happened on a call. The carrier may tell of it twice. */
export interface CallEvent {
  /** Empty when the call begins. */
  step: string;
  /** Empty when none was pressed. */
  keys: string;
  /** When a call of ours begins: a machine seems to have picked up. */
  isMachine: boolean;
  /** After `dial`: somebody picked up. */
  wasConnected: boolean;
  /** After `record`: where the carrier keeps it. */
  recordingUrl: string;
}
