import { isDeepStrictEqual } from 'node:util';
import { conflict } from '../../../core/http/refusal';

type Versioned = { Version?: number | null };

/** A missing version is not checked. */
export function assertCurrent(what: string, given: Versioned, current: Versioned): void {
  if (given.Version != null && given.Version !== current.Version)
    throw conflict(`Someone else has changed ${what} since you opened this page.`, { Current: current });
}

/** For the audit log: each field of `after` that differs, with both values. */
export function changesBetween<Fields extends object>(before: Fields, after: Partial<Fields>) {
  const keys = (Object.keys(after) as (keyof Fields)[]).filter(
    (key) => key !== 'Version' && !isDeepStrictEqual(before[key], after[key]),
  );
  return Object.fromEntries(keys.map((key) => [key, { from: before[key], to: after[key] }]));
}
