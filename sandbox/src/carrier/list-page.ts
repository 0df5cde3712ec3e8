import type { Traffic } from './traffic';
import { TwilioError } from './twilio-error';

const DAY_MS = 86_400_000;
const MAX_PAGE_SIZE = 1000;

/** The span that a date filter names: a whole day in UTC, or one second. */
function readSpan(query: URLSearchParams, key: string) {
  const value = query.get(key);
  if (value === null) return undefined;
  const start = Date.parse(value);
  if (Number.isNaN(start)) throw new TwilioError(20001, `${key} is not a date`);
  return { start, end: start + (value.includes('T') ? 1000 : DAY_MS) };
}

function readCount(query: URLSearchParams, key: string, fallback: number, least: number): number {
  const count = Number(query.get(key) ?? fallback);
  if (!Number.isInteger(count) || count < least) throw new TwilioError(20001, `${key} is not valid`);
  return count;
}

/** One page of a Twilio list, newest first, filtered as the request's URL asks. */
export function listPage<Entry extends Traffic>(entries: readonly Entry[], url: URL, dateKey: string) {
  const query = url.searchParams;
  const on = readSpan(query, dateKey);
  const earliest = (on ?? readSpan(query, `${dateKey}>`))?.start ?? -Infinity;
  const latest = (on ?? readSpan(query, `${dateKey}<`))?.end ?? Infinity;
  const [to, from] = [query.get('To'), query.get('From')];
  const matches = entries
    .filter((entry) => entry.to === (to ?? entry.to) && entry.from === (from ?? entry.from))
    .filter(({ at }) => at.getTime() >= earliest && at.getTime() < latest)
    .reverse();

  const size = Math.min(readCount(query, 'PageSize', 50, 1), MAX_PAGE_SIZE);
  const page = readCount(query, 'Page', 0, 0);
  const start = page * size;
  const found = matches.slice(start, start + size);
  const uriOf = (number: number) =>
    `${url.pathname}?${new URLSearchParams({ ...Object.fromEntries(query), Page: String(number) })}`;

  return {
    found,
    paging: {
      page,
      page_size: size,
      start,
      end: start + Math.max(found.length - 1, 0),
      uri: uriOf(page),
      first_page_uri: uriOf(0),
      previous_page_uri: page > 0 ? uriOf(page - 1) : null,
      next_page_uri: start + size < matches.length ? uriOf(page + 1) : null,
    },
  };
}
