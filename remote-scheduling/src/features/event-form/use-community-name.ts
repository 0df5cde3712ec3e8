import { fromBase64, mergeFieldsIn } from '@hearthline/shared-api';
import type { TemplateContent } from '@hearthline/shared-api/content';
import { useHasCommunityName } from '@hearthline/shared-ui';

export const NO_COMMUNITY_NAME =
  'This message is using the CommunityName merge field. This value needs to be set in Account Settings.';

/** Whether a message would merge in a community name that the account does not have. */
export function useLacksCommunityName({ SMSContent, VoiceContent, EmailContent }: TemplateContent): boolean {
  const hasName = useHasCommunityName();
  if (hasName) return false;
  const words = [
    SMSContent?.Content,
    VoiceContent?.VoiceType === 'Recording' ? '' : VoiceContent?.Content,
    EmailContent?.Subject,
    fromBase64(EmailContent?.Content ?? ''),
  ];
  return mergeFieldsIn(words.join('\n')).includes('CommunityName');
}
