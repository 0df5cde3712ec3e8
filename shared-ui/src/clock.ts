import { useActiveSession } from '@hearthline/shared-auth';

export type Instant = string | number | Date;

const HAS_NO_OFFSET = /^\d{4}-\d\d-\d\d(T[\d:.]+)?$/;
const NUMBERS = {
  year: 'numeric',
  month: '2-digit',
  day: '2-digit',
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
  hourCycle: 'h23',
} as const;

function createClock(zone: string) {
  let format: Intl.DateTimeFormat | undefined;

  /** As yyyy-MM-ddTHH:mm:ss. */
  function wallTime(instant: Instant): string {
    if (typeof instant === 'string' && HAS_NO_OFFSET.test(instant))
      return instant.slice(0, 19) + '0000-00-00T00:00:00'.slice(instant.length);
    format ??= new Intl.DateTimeFormat('en-US', { ...NUMBERS, timeZone: zone });
    const parts = format.formatToParts(new Date(instant)).map(({ type, value }) => [type, value]);
    const { year, month, day, hour, minute, second } = Object.fromEntries(parts);
    return `${year}-${month}-${day}T${hour}:${minute}:${second}`;
  }

  function formatDate(instant: Instant): string {
    const [year, month, day] = wallTime(instant).split(/\D/).map(Number);
    return `${month}/${day}/${year}`;
  }

  function formatTime(instant: Instant): string {
    const time = wallTime(instant);
    const hour = Number(time.slice(11, 13));
    return `${hour % 12 || 12}:${time.slice(14, 16)} ${hour < 12 ? 'AM' : 'PM'}`;
  }

  return {
    zone,
    wallTime,
    /** As yyyy-MM-dd. */
    today: () => wallTime(Date.now()).slice(0, 10),
    formatDate,
    formatTime,
    formatDateTime: (instant: Instant) => `${formatDate(instant)} ${formatTime(instant)}`,
  };
}

export type Clock = ReturnType<typeof createClock>;

const clocks = new Map<string, Clock>();

/**
 * Writes times as the clocks of one zone show them. A text without an offset is that zone's wall-clock time. It
 * asks the browser, so a page that does not calculate with times is spared moment-timezone's 45 kB.
 */
export function clockIn(zone: string): Clock {
  const clock = clocks.get(zone) ?? createClock(zone);
  clocks.set(zone, clock);
  return clock;
}

/** The account's clock, wherever the browser is. */
export const useAccountClock = (): Clock =>
  clockIn(useActiveSession().user.AccountTimezone || 'America/New_York');
