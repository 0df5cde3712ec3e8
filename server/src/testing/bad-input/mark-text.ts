import { isRefused, type Parts, type Place, spotsIn, type Target, withValue } from './bad-requests';

/** A formula, markup and quotes, short enough for the shortest name. */
export const MARK = `=1<mark>"'&`;

/** The first that a field takes is used. */
const marksFor = (serial: number) => [`${MARK}${serial}\r\nBcc: x`, `${MARK}${serial}`];

const valueAt = (whole: unknown, place: Place) =>
  place.reduce((part, key) => (part as Record<string, unknown> | undefined)?.[key], whole);

let serial = 0;

/** The valid request with a mark in every text field of its body that takes one, and how many those are. */
export async function markEveryText(
  { call, schema, valid }: Target,
  known: Record<string, unknown>,
  isAccepted: (parts: Parts) => Promise<boolean>,
) {
  let marked = valid;
  let count = 0;
  for (const { place, value, around } of spotsIn(schema, valid, [], valid, known)) {
    if (place[0] !== 'body' || typeof value !== 'string') continue;
    const leading = place.slice(0, -1).map((_, at) => place.slice(0, at + 1));
    const absent = leading.find((part) => valueAt(marked, part) == null);
    const filled = absent ? withValue(marked, absent, valueAt(around, absent)) : marked;
    for (const mark of marksFor(++serial)) {
      const parts = withValue(filled, place, mark) as Parts;
      if (isRefused(call, parts, 'body') || !(await isAccepted(parts))) continue;
      marked = parts;
      count += 1;
      break;
    }
  }
  return { marked, count };
}
