import { timeIn, useAccountTime } from '@hearthline/shared-ui/time';

/** Writes an instant as a facility's clocks show it. The zone is named where it is not the account's. */
export function useFacilityTime(): (instant: string, zone: string) => string {
  const account = useAccountTime();
  return (instant, zone) => {
    const facility = timeIn(zone);
    const name = zone === account.zone ? '' : facility.at(instant).format(' z');
    return facility.formatDateTime(instant) + name;
  };
}
