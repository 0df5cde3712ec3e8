import { useUrlState } from '@hearthline/shared-ui';
import { useMemo } from 'react';
import { toggled } from '../../events/choices';
import { CATEGORIES, type Category } from './use-categories';

export interface Recipients {
  GroupIds: number[];
  ProfileIds: string[];
}

/** Whose messages are on show, and which categories are hidden, kept in the address. */
export function useCalendarFilter() {
  const [params, change] = useUrlState();
  const listIn = (key: string) => params.get(key)?.split(',').filter(Boolean) ?? [];
  const hide = params.get('hide');
  const hidden = useMemo(() => CATEGORIES.filter((one) => hide?.split(',').includes(one)), [hide]);
  const recipients: Recipients = {
    GroupIds: listIn('groups')
      .filter((id) => /^[1-9]\d{0,8}$/.test(id))
      .map(Number),
    // A profile's id may itself hold a comma.
    ProfileIds: listIn('profiles').map((id) => id.replaceAll('%2C', ',')),
  };

  return {
    recipients,
    count: recipients.GroupIds.length + recipients.ProfileIds.length,
    hidden,
    setRecipients: ({ GroupIds, ProfileIds }: Recipients) =>
      change({ groups: GroupIds.join(), profiles: ProfileIds.map((id) => id.replaceAll(',', '%2C')).join() }),
    setShown: (category: Category, isShown: boolean) =>
      change({ hide: toggled(hidden, category, !isShown).join() }),
    clear: () => change({ groups: null, profiles: null, hide: null }),
  };
}

export type CalendarFilter = ReturnType<typeof useCalendarFilter>;
