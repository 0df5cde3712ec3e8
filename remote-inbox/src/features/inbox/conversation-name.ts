import { formatPhone, type SmsConversation } from '@hearthline/shared-api';

export function conversationName({ Profiles, ProfileNumber }: SmsConversation): string {
  return (
    Profiles.map(({ FirstName, LastName }) => `${FirstName} ${LastName}`).join(', ') ||
    formatPhone(ProfileNumber)
  );
}
