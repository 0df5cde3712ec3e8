import { formatPhone } from '@hearthline/shared-api';
import { namesOf, type SmsConversation } from '@hearthline/shared-api/inbox';

export const conversationName = ({ Profiles, ProfileNumber }: SmsConversation) =>
  namesOf(Profiles) || formatPhone(ProfileNumber);
