import { fromBase64, mergeFieldsIn } from '@hearthline/shared-api';
import { getUserInfo } from '@hearthline/shared-api/identity';
import { useActiveSession, useApi } from '@hearthline/shared-auth';
import { contentOf, type MessageValues } from '../values/message-values';

export const NO_COMMUNITY_NAME =
  'This message is using the CommunityName merge field. This value needs to be set in Account Settings. Until it is, the name is left out.';

/** Tells whether a message would merge in a community name that the account does not have. */
export function useLacksCommunityName(): (values: MessageValues) => boolean {
  const { info } = useActiveSession();
  // The session's copy does not hear of a name that was set since.
  const fresh = useApi(getUserInfo, info.AccountDetail.CommunityName ? null : {}).data;
  return (values) => {
    if ((fresh ?? info).AccountDetail.CommunityName) return false;
    const { SMSContent, VoiceContent, EmailContent } = contentOf(values);
    const words = [
      SMSContent?.Content,
      VoiceContent?.VoiceType === 'Recording' ? '' : VoiceContent?.Content,
      EmailContent?.Subject,
      fromBase64(EmailContent?.Content ?? ''),
    ];
    return mergeFieldsIn(words.join('\n')).includes('CommunityName');
  };
}
