import { conflict } from '../../../core/http/refusal';

type Versioned = { Version?: number | null };

/** A missing version is not checked. */
export function assertCurrent(what: string, given: Versioned, current: Versioned): void {
  if (given.Version != null && given.Version !== current.Version)
    throw conflict(`Someone else has changed ${what} since you opened this page.`, { Current: current });
}
