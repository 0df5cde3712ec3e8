import type { SmsConversation } from '@hearthline/shared-api/inbox';
import { Center } from '@hearthline/shared-ui';
import { Phone, Users } from 'lucide-react';

const PALETTES = { Member: 'teal', Family: 'purple', Staff: 'orange' };

export function ConversationAvatar({ conversation }: { conversation: SmsConversation }) {
  const [profile, another] = conversation.Profiles;
  const initials = profile && [profile.FirstName, profile.LastName].map(([letter]) => letter).join('');
  return (
    <Center
      aria-hidden
      colorPalette={profile ? PALETTES[profile.UserType] : 'gray'}
      boxSize="10"
      flexShrink="0"
      borderRadius="full"
      bg="colorPalette.muted"
      color="colorPalette.fg"
      textStyle="sm"
      fontWeight="semibold"
    >
      {another ? <Users size={18} /> : (initials ?? <Phone size={18} />)}
    </Center>
  );
}
