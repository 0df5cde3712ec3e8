import type { CalendarEntry } from '@hearthline/shared-api';
import { useActiveSession } from '@hearthline/shared-auth';

export type Categories = Record<
  CalendarEntry['RecipientsType'] | 'Emergency',
  { label: string; palette: string }
>;

/** An entry's colour and word, by whom it goes to. */
export function useCategories(): Categories {
  const { Member, Family, Staff } = useActiveSession().info.AccountDetail.UserTypeMappings;
  return {
    Emergency: { label: 'Emergency', palette: 'red' },
    Seniors: { label: Member === 'Senior' ? 'Seniors' : Member, palette: 'teal' },
    Family: { label: Family, palette: 'purple' },
    Staff: { label: Staff, palette: 'orange' },
    'No Recipients': { label: 'No Recipients', palette: 'gray' },
  };
}

export function useCategoryOf({ IsEmergency, RecipientsType }: CalendarEntry) {
  return useCategories()[IsEmergency ? 'Emergency' : RecipientsType];
}
