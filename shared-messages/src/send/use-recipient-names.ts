import type { ChosenRecipients } from '@hearthline/platform';
import { listGroups } from '@hearthline/shared-api/people';
import { useApi } from '@hearthline/shared-auth';
import { counted } from '../forecast/forecast-words';

const list = new Intl.ListFormat('en-US');

/** "Staff, 2 people, and their families", or empty. */
export function useRecipientNames({ GroupIds, ProfileIds, IncludeFamilies }: ChosenRecipients): string {
  const groups = useApi(listGroups, {}).data?.filter(({ Id }) => GroupIds.includes(Id)) ?? [];
  const chosen = [
    ...(groups.length > 3 ? [`${groups.length} groups`] : groups.map(({ Name }) => Name)),
    ...(ProfileIds.length > 0 ? [counted(ProfileIds.length, 'person', 'people')] : []),
  ];
  return list.format(IncludeFamilies && chosen.length > 0 ? [...chosen, 'their families'] : chosen);
}
