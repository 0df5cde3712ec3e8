import { type CalendarEntry, isAutomatic } from '@hearthline/shared-api/events';
import { useActiveSession } from '@hearthline/shared-auth';

export const CATEGORIES = [
  'Emergency',
  'OnDemand',
  'Automatic',
  'Staff',
  'Seniors',
  'Family',
  'No Recipients',
] as const;
export type Category = (typeof CATEGORIES)[number];

export function categoryOf(entry: CalendarEntry): Category {
  if (entry.IsEmergency) return 'Emergency';
  if (entry.IsOndemand && entry.MessageType !== 'Both') return 'OnDemand';
  return isAutomatic(entry.EventType) ? 'Automatic' : entry.RecipientsType;
}

/** Each category's color, and its word in this account. */
export function useCategories(): Record<Category, { label: string; palette: string }> {
  const { Member, Family, Staff } = useActiveSession().info.AccountDetail.UserTypeMappings;
  return {
    Emergency: { label: 'Emergency', palette: 'red' },
    OnDemand: { label: 'On Demand', palette: 'brand' },
    Automatic: { label: 'Automatic', palette: 'green' },
    Staff: { label: Staff, palette: 'orange' },
    Seniors: { label: Member === 'Senior' ? 'Seniors' : Member, palette: 'teal' },
    Family: { label: Family, palette: 'purple' },
    'No Recipients': { label: 'No Recipients', palette: 'gray' },
  };
}
