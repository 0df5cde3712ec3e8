import { formatPhone, namesOf, type SmsConversation } from '@hearthline/shared-api';

export const conversationName = ({ Profiles, ProfileNumber }: SmsConversation) =>
  namesOf(Profiles) || formatPhone(ProfileNumber);
