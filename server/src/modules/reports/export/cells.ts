import moment from 'moment-timezone';

/** A moment as the account's clocks showed it. */
export function timeCell(instant: string | Date | null, zone: string): Date | null {
  if (instant === null) return null;
  const time = new Date(instant).getTime();
  return new Date(time - (moment.tz.zone(zone)?.utcOffset(time) ?? 0) * 60_000);
}

export const yesOrNo = (isSo: boolean) => (isSo ? 'Yes' : 'No');
