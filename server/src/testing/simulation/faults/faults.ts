import type { Invariant } from '../violation';

/** A mistake that somebody might make, as a change to one text of a file under `server/src`. */
export interface Fault {
  name: string;
  /** The invariant that must catch it. */
  breaks: Invariant;
  file: string;
  from: string;
  to: string;
}

export const FAULTS: Fault[] = [
  {
    name: 'A broadcast ignores STOP',
    breaks: 1,
    file: 'modules/delivery/planning/rules.ts',
    from: '[notArchived, onProfile, notStopped, optedIn,',
    to: '[notArchived, onProfile, optedIn,',
  },
];
