import { isLifeDate } from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import { addDays } from '../../../core/wall-clock';
import { type GroupRow, isRecipient, readGroups, type Recipients } from '../../people';
import type { AccountTx, Automatic } from '../tables';

export interface Match {
  id: string;
  name: string;
  /** The date on their profile. */
  date: string;
}

const columnOf = ({ date }: Automatic) =>
  isLifeDate(date) ? (date === 'LD1' ? 'birthday' : 'anniversary') : `compliance_date_${date.slice(2)}`;

/** The dates on a profile, or the ends of them, that make an event fire on a day. */
function keysOn({ date, daysBefore }: Automatic, day: string): string[] {
  if (!isLifeDate(date)) return daysBefore.map((days) => addDays(day, days));
  const standsForLeapDay = day.endsWith('02-28') && addDays(day, 1).endsWith('03-01');
  return standsForLeapDay ? ['02-28', '02-29'] : [day.slice(5)];
}

/** Reads the members' dates once, to tell for any day whose it is. The archived have none. */
export async function readMatcher(
  tx: AccountTx,
  automatic: Automatic,
  recipients: Recipients,
  groups?: GroupRow[],
) {
  const members = await tx
    .selectFrom('published.profile')
    .select(['id', sql<string>`first_name || ' ' || last_name`.as('name')])
    .select(sql<string | null>`${sql.ref(columnOf(automatic))}`.as('date'))
    .where(isRecipient(groups ?? (await readGroups(tx)), recipients))
    .where('archived_at', 'is', null)
    .orderBy(sql`last_name collate "und-x-icu", first_name collate "und-x-icu"`)
    .execute();
  const dated = members.filter((member): member is Match => member.date !== null);
  const isYearly = isLifeDate(automatic.date);
  const byKey = new Map<string, Match[]>();
  for (const member of dated) {
    const key = isYearly ? member.date.slice(5) : member.date;
    if (!byKey.get(key)?.push(member)) byKey.set(key, [member]);
  }
  return {
    members: members.length,
    withDate: dated.length,
    on: (day: string): Match[] =>
      keysOn(automatic, day)
        .flatMap((key) => byKey.get(key) ?? [])
        .filter(({ date }) => !isYearly || date <= day),
  };
}
export type Matcher = Awaited<ReturnType<typeof readMatcher>>;

const DAYS_SHOWN = 5;

export function comingMatches(matcher: Matcher, today: string, withNames: boolean) {
  const Days = Array.from({ length: 366 }, (_, days) => addDays(today, days))
    .map((day) => ({ day, people: matcher.on(day) }))
    .filter(({ people }) => people.length > 0)
    .slice(0, DAYS_SHOWN)
    .map(({ day, people }) => ({
      Date: day,
      Count: people.length,
      Names: withNames ? people.slice(0, 10).map(({ name }) => name) : [],
    }));
  return { Members: matcher.members, WithDate: matcher.withDate, Days };
}
