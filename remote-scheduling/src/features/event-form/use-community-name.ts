import { fromBase64, getUserInfo, mergeFieldsIn, type TemplateContent } from '@hearthline/shared-api';
import { useActiveSession, useApi } from '@hearthline/shared-auth';

export const NO_COMMUNITY_NAME =
  'This message is using the CommunityName merge field. This value needs to be set in Account Settings.';

/** Whether a message would merge in a community name that the account does not have. */
export function useLacksCommunityName({ SMSContent, VoiceContent, EmailContent }: TemplateContent): boolean {
  const { info } = useActiveSession();
  // The session's copy does not hear of a name that was set since.
  const fresh = useApi(getUserInfo, info.AccountDetail.CommunityName ? null : {}).data;
  if ((fresh ?? info).AccountDetail.CommunityName) return false;
  const words = [
    SMSContent?.Content,
    VoiceContent?.VoiceType === 'Recording' ? '' : VoiceContent?.Content,
    EmailContent?.Subject,
    fromBase64(EmailContent?.Content ?? ''),
  ];
  return mergeFieldsIn(words.join('\n')).includes('CommunityName');
}
