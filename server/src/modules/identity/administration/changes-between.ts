import { isDeepStrictEqual } from 'node:util';

/** For the audit log: each field of `after` that differs, with both values. */
export function changesBetween<Fields extends object>(before: Fields, after: Partial<Fields>) {
  const keys = (Object.keys(after) as (keyof Fields)[]).filter(
    (key) => key !== 'Version' && !isDeepStrictEqual(before[key], after[key]),
  );
  return Object.fromEntries(keys.map((key) => [key, { from: before[key], to: after[key] }]));
}
