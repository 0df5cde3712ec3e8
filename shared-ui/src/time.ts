import { useActiveSession } from '@hearthline/shared-auth';
import moment from 'moment-timezone';
import { useMemo } from 'react';

const DATE = 'M/D/YYYY';
const TIME = 'h:mm A';

type Instant = string | number | Date;

/** Writes times as the clocks of one zone show them. A text without an offset is that zone's wall-clock time. */
export function timeIn(zone: string) {
  const at = (instant: Instant) => moment.tz(instant, zone);
  return {
    zone,
    at,
    /** As yyyy-MM-dd. */
    today: () => at(Date.now()).format('YYYY-MM-DD'),
    formatDate: (instant: Instant) => at(instant).format(DATE),
    formatTime: (instant: Instant) => at(instant).format(TIME),
    formatDateTime: (instant: Instant) => at(instant).format(`${DATE} ${TIME}`),
  };
}

export type AccountTime = ReturnType<typeof timeIn>;

/** The account's time, wherever the browser is. */
export function useAccountTime(): AccountTime {
  const zone = useActiveSession().user.AccountTimezone || 'America/New_York';
  return useMemo(() => timeIn(zone), [zone]);
}
