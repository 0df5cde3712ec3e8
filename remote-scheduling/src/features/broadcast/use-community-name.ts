import { type Broadcast, getUserInfo, mergeFieldsIn } from '@hearthline/shared-api';
import { useActiveSession, useApi } from '@hearthline/shared-auth';
import { useConfirm } from '@hearthline/shared-ui';

export const NO_COMMUNITY_NAME =
  'This broadcast is using the CommunityName merge field. This value needs to be set in Account Settings. Until it is, the name is left out.';

/** For a broadcast that would merge in a community name which the account does not have. */
export function useCommunityName() {
  const confirm = useConfirm();
  const { info } = useActiveSession();
  // The session's copy does not hear of a name that was set since.
  const fresh = useApi(getUserInfo, info.AccountDetail.CommunityName ? null : {}).data;
  const isMissingFrom = ({ Subject, Content }: Broadcast) =>
    !(fresh ?? info).AccountDetail.CommunityName &&
    mergeFieldsIn(`${Subject}\n${Content}`).includes('CommunityName');

  return {
    isMissingFrom,
    mayGoOn: async (broadcast: Broadcast) =>
      !isMissingFrom(broadcast) ||
      confirm({
        title: 'The community has no name yet',
        message: NO_COMMUNITY_NAME,
        confirmLabel: 'Continue Without It',
      }),
  };
}
