import {
  getAccountSettings,
  getNamedSetting,
  listStaff,
  saveNamedSetting,
} from '@hearthline/shared-api/administration';
import { listEvents } from '@hearthline/shared-api/events';
import { listProfiles } from '@hearthline/shared-api/people';
import { useActiveSession, useApi } from '@hearthline/shared-auth';
import { useWrite } from '@hearthline/shared-ui';

const HIDDEN = { params: { name: 'first-steps-hidden' } };
const EARLIEST_EVENTS = { query: { sortField: 'StartDate', perpage: 5 } } as const;
// A step can be done, and the calendar opened again, before SWR would ask anew.
const FRESH = { dedupingInterval: 0 };

export interface Progress {
  /** Null where users are managed elsewhere. */
  hasStaff: boolean | null;
  requiresMfa: boolean;
  hasRoster: boolean;
  /** One is waiting to go. Even Send Now waits a while, in which it must not be written again. */
  hasMessage: boolean;
}

/** For an Admin. There is a `progress` only while the steps are to be shown, and all of it is known. */
export function useFirstSteps(): { progress?: Progress; hide: () => Promise<unknown> } {
  const { IconUsersOnly } = useActiveSession().info.AccountDetail;
  const events = useApi(listEvents, EARLIEST_EVENTS, FRESH).data;
  const isNew =
    events !== undefined &&
    events.Pagination.TotalPages <= 1 &&
    events.Events.every(({ LastOccurrenceDate }) => LastOccurrenceDate === null);
  const hidden = useApi(getNamedSetting, isNew ? HIDDEN : null);
  const isShown = isNew && hidden.data?.SettingValue === null;
  const staff = useApi(listStaff, isShown && !IconUsersOnly ? { query: {} } : null, FRESH).data;
  const settings = useApi(getAccountSettings, isShown ? {} : null, FRESH).data;
  const roster = useApi(listProfiles, isShown ? { query: { perpage: 1 } } : null, FRESH).data;

  const write = useWrite();
  const hide = () =>
    write.run(async (send) => {
      const saved = await send(saveNamedSetting, { ...HIDDEN, body: { SettingValue: 'true' } });
      await hidden.mutate(saved, { revalidate: false });
    });

  if (!isShown || !settings || !roster || !(staff || IconUsersOnly)) return { hide };
  const progress = {
    hasStaff: staff ? staff.Users.filter(({ IsSuper }) => !IsSuper).length > 1 : null,
    requiresMfa: settings.RequiresMfa,
    hasRoster: roster.Pagination.TotalItems > 0,
    hasMessage: events.Events.length > 0,
  };
  return { progress, hide };
}
