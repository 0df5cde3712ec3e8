import { parseCalendarDate } from '@hearthline/shared-api';
import { StatusBadge } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';

const SOON_DAYS = 30;
const DAY_MS = 86_400_000;

/** Marks a compliance date that has passed or is near. */
export function DueBadge({ date }: { date: string }) {
  const today = useAccountTime().today();
  if (parseCalendarDate(date) !== date) return null;
  const days = (Date.parse(date) - Date.parse(today)) / DAY_MS;
  if (days > SOON_DAYS) return null;
  if (days < 0) return <StatusBadge tone="error">Overdue</StatusBadge>;
  return <StatusBadge tone="warning">Due {['today', 'tomorrow'][days] ?? `in ${days} days`}</StatusBadge>;
}
