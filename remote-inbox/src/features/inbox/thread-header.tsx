import { formatPhone } from '@hearthline/shared-api';
import { namesOf, type SmsConversation } from '@hearthline/shared-api/inbox';
import { useActiveSession } from '@hearthline/shared-auth';
import { Box, Heading, HStack, IconButton, Notice, Text } from '@hearthline/shared-ui';
import { ArrowLeft } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Link } from 'react-router-dom';
import { ConversationAvatar } from './conversation-avatar';
import { ConversationMenu } from './conversation-menu';
import { conversationName } from './conversation-name';
import { TWO_PANES } from './panes';
import type { Mark } from './use-conversations';

function warningFor({ Profiles, CurrentOwners, ProfileNumber }: SmsConversation): string | undefined {
  if (CurrentOwners?.length) return `This number now belongs to ${namesOf(CurrentOwners)}.`;
  if (CurrentOwners || Profiles.length === 0)
    return 'No profiles within this account are associated to this number. A profile with this number may have been deleted, or their number has changed.';
  if (Profiles.length > 1)
    return `Multiple profiles in this account are associated to the number ${formatPhone(ProfileNumber)}`;
  return undefined;
}

interface ThreadHeaderProps {
  conversation: SmsConversation;
  mark: Mark | undefined;
  back: string;
}

export function ThreadHeader({ conversation, mark, back }: ThreadHeaderProps) {
  const { UserTypeMappings } = useActiveSession().info.AccountDetail;
  const types = new Set(conversation.Profiles.map(({ UserType }) => UserTypeMappings[UserType]));
  const warning = warningFor(conversation);

  // A keyboard would otherwise have the rest of the list to cross, and on a phone the list is gone.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  return (
    <>
      <HStack gap="3" px="4" py="3" borderBottomWidth="1px">
        <IconButton asChild variant="ghost" size="sm" ms="-2" me="-1" hideFrom={TWO_PANES}>
          <Link to={back} aria-label="Back to conversations">
            <ArrowLeft />
          </Link>
        </IconButton>
        <ConversationAvatar conversation={conversation} />
        <Box flex="1" minW="0">
          <Heading ref={heading} tabIndex={-1} as="h2" size="md" lineClamp={2}>
            {conversationName(conversation)}
          </Heading>
          <Text textStyle="xs" color="fg.muted">
            {types.size > 0
              ? [...types, formatPhone(conversation.ProfileNumber)].join(' · ')
              : 'Unknown number'}
          </Text>
        </Box>
        {mark && <ConversationMenu conversation={conversation} mark={mark} />}
      </HStack>
      {warning && (
        <Notice status="warning" py="2" borderRadius="0" borderWidth="0 0 1px">
          {warning}
        </Notice>
      )}
    </>
  );
}
