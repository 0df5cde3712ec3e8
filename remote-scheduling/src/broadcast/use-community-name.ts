import { mergeFieldsIn } from '@hearthline/shared-api';
import type { Broadcast } from '@hearthline/shared-api/events';
import { useConfirm, useHasCommunityName } from '@hearthline/shared-ui';

export const NO_COMMUNITY_NAME =
  'This broadcast is using the CommunityName merge field. This value needs to be set in Account Settings. Until it is, the name is left out.';

/** For a broadcast that would merge in a community name which the account does not have. */
export function useCommunityName() {
  const confirm = useConfirm();
  const hasName = useHasCommunityName();
  const isMissingFrom = ({ Subject, Content }: Broadcast) =>
    !hasName && mergeFieldsIn(`${Subject}\n${Content}`).includes('CommunityName');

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
