import { getUserInfo } from '@hearthline/shared-api/identity';
import { useActiveSession, useApi } from '@hearthline/shared-auth';

/** Whether the account has a name for the CommunityName merge field. */
export function useHasCommunityName(): boolean {
  const { info } = useActiveSession();
  // The session's copy does not hear of a name that was set since.
  const fresh = useApi(getUserInfo, info.AccountDetail.CommunityName ? null : {}).data;
  return Boolean((fresh ?? info).AccountDetail.CommunityName);
}
