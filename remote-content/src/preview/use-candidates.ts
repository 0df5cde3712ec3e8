import type { SlotProps } from '@hearthline/platform';
import {
  getProfilesByIds,
  listProfiles,
  type Profile,
  PROFILES_BY_IDS_BATCH,
} from '@hearthline/shared-api/people';
import { callApi, useActiveSession, usePermission } from '@hearthline/shared-auth';
import useSWR from 'swr';

type Recipients = SlotProps['message-preview@1']['recipients'];

const SHOWN = 30;
const GROUPS_SEARCHED = 10;

export const nameOf = ({ FirstName, LastName }: Profile) => `${FirstName} ${LastName}`;

async function find(
  { GroupIds, ProfileIds }: NonNullable<Recipients>,
  searchValue: string,
): Promise<Profile[]> {
  // Group 0 is the whole roster.
  const groups = GroupIds.length + ProfileIds.length > 0 ? GroupIds.slice(0, GROUPS_SEARCHED) : [0];
  const [singles, ...pages] = await Promise.all([
    ProfileIds.length > 0
      ? callApi(getProfilesByIds, { body: ProfileIds.slice(0, PROFILES_BY_IDS_BATCH) })
      : [],
    ...groups.map((filterGroup) =>
      callApi(listProfiles, { query: { filterGroup, searchValue, perpage: SHOWN } }),
    ),
  ]);
  const found = [
    ...singles.filter((profile) => nameOf(profile).toLowerCase().includes(searchValue.trim().toLowerCase())),
    ...pages.flatMap(({ Profiles }) => Profiles),
  ];
  return [...new Map(found.map((profile) => [profile.CustomerProfileID, profile])).values()].slice(0, SHOWN);
}

/** Some of the recipients, to preview as. Null for a user who may not see profiles. */
export function useCandidates(recipients: Recipients, search: string): Profile[] | null {
  const { user } = useActiveSession();
  const mayRead = usePermission('Profiles:Read');
  const { GroupIds = [], ProfileIds = [] } = recipients ?? {};
  const { data = [] } = useSWR(
    mayRead ? ['preview-candidates', user.AccountId, user.nameid, GroupIds, ProfileIds, search] : null,
    () => find({ GroupIds, ProfileIds }, search),
    { keepPreviousData: true, revalidateOnFocus: false, shouldRetryOnError: false },
  );
  return mayRead ? data : null;
}
