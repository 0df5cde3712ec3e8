import { addDays, dayOf, momentAt } from '../../../core/wall-clock';
import type { StoredSchedule } from '../tables';

export type Timing = Pick<StoredSchedule, 'frequency' | 'day' | 'send_time'>;

function fallsOn({ frequency, day }: Timing, date: string): boolean {
  if (frequency === 'Daily') return true;
  if (frequency === 'Weekly') return new Date(date).getUTCDay() === day;
  const ofMonth = Number(date.slice(8));
  return ofMonth === day || (ofMonth < day && addDays(date, 1).endsWith('-01'));
}

export function dayAfter(timing: Timing, date: string): string {
  for (let days = 1; days <= 31; days++) if (fallsOn(timing, addDays(date, days))) return addDays(date, days);
  throw new Error(`A ${timing.frequency} schedule on day ${timing.day} never comes due`);
}

/** The next time to come, though never a second on the day of the last mail. */
export function firstTime(timing: Timing, zone: string, now: Date, lastSentAt?: Date | null): Date {
  const today = dayOf(now, zone);
  const at = momentAt(today, timing.send_time, zone);
  const isToday = fallsOn(timing, today) && at > now && !(lastSentAt && dayOf(lastSentAt, zone) === today);
  return isToday ? at : momentAt(dayAfter(timing, today), timing.send_time, zone);
}

/** The day before, the seven days before, or the calendar month before. */
export function periodBefore({ frequency }: Timing, date: string): { start: string; end: string } {
  if (frequency !== 'Monthly')
    return { start: addDays(date, frequency === 'Daily' ? -1 : -7), end: addDays(date, -1) };
  const end = addDays(`${date.slice(0, 8)}01`, -1);
  return { start: `${end.slice(0, 8)}01`, end };
}
