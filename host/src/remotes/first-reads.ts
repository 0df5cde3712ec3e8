import type { ReleasedRemote } from '@hearthline/platform/release';
import { readAhead, type SessionUser } from '@hearthline/shared-auth';

/** The days that a declared read may name, as yyyy-MM-dd in the account's time zone. A week starts on Sunday. */
function dayCalled(name: string, timeZone: string): string {
  const day = new Date(`${new Date().toLocaleDateString('en-US', { timeZone })} UTC`);
  if (name !== 'today') day.setUTCDate(day.getUTCDate() - day.getUTCDay() + (name === 'weekEnd' ? 6 : 0));
  return day.toISOString().slice(0, 10);
}

/**
 * Starts the reads that a route declares. They are those of its plain address: a query holds filters, under which
 * the page asks for something else.
 */
export async function startFirstReads(
  { reads = [] }: ReleasedRemote['routes'][number],
  user: SessionUser,
  search: string,
) {
  if (search) return;
  await Promise.allSettled(
    reads.map(async ({ call, ...input }) => {
      const filled = JSON.stringify(input).replace(/\{(today|weekStart|weekEnd)\}/g, (_, name: string) =>
        dayCalled(name, user.AccountTimezone),
      );
      await readAhead(call, JSON.parse(filled));
    }),
  );
}
