import type { SmsConversation } from '@hearthline/shared-api/inbox';
import { Box, Flex, StatusBadge, Text, VisuallyHidden } from '@hearthline/shared-ui';
import { useAccountClock } from '@hearthline/shared-ui/clock';
import { memo } from 'react';
import { Link } from 'react-router-dom';
import { ConversationAvatar } from './conversation-avatar';
import { ConversationMenu } from './conversation-menu';
import { conversationName } from './conversation-name';
import type { Mark } from './use-conversations';

function previewOf({ LastRecievedMessage: last }: SmsConversation): string {
  if (!last) return 'No reply yet';
  if (last.IsHidden) return 'Message Hidden';
  const { length } = last.Pictures;
  return last.MessageContent || (length > 1 ? `${length} pictures` : length === 1 ? 'Picture' : 'Empty text');
}

interface RowProps {
  conversation: SmsConversation;
  to: string;
  isOpen: boolean;
  isUnsent: boolean;
  tabIndex: number;
  mark: Mark | undefined;
}

/** The list is drawn again whenever it is measured or scrolled, and its rows need not be. */
export const ConversationRow = memo(function ConversationRow({
  conversation,
  to,
  isOpen,
  isUnsent,
  tabIndex,
  mark,
}: RowProps) {
  const time = useAccountClock();
  const { IsRead, LastRecievedMessage: last } = conversation;
  const isToday = last && time.formatDate(last.MessageDateUTC) === time.formatDate(Date.now());
  return (
    <Flex
      h="full"
      pe={mark ? '1' : '3'}
      align="center"
      borderBottomWidth="1px"
      borderColor="border.muted"
      bg={isOpen ? 'brand.50' : undefined}
      boxShadow={isOpen ? 'inset 3px 0 {colors.brand.600}' : undefined}
      _hover={isOpen ? undefined : { bg: 'bg.subtle' }}
    >
      <Flex
        asChild
        flex="1"
        minW="0"
        h="full"
        gap="3"
        ps="4"
        pe="1"
        align="center"
        _focusVisible={{ outlineOffset: '-2px' }}
      >
        <Link to={to} tabIndex={tabIndex} aria-current={isOpen || undefined}>
          <ConversationAvatar conversation={conversation} />
          <Box flex="1" minW="0" textStyle="sm" position="relative">
            <Flex justify="space-between" align="baseline" gap="2">
              <Text truncate fontWeight={IsRead ? 'medium' : 'bold'}>
                {conversationName(conversation)}
              </Text>
              {last && (
                <Text textStyle="xs" color="fg.muted" flexShrink="0">
                  {isToday ? time.formatTime(last.MessageDateUTC) : time.formatDate(last.MessageDateUTC)}
                </Text>
              )}
            </Flex>
            <Flex align="center" gap="2" mt="0.5">
              <Text
                truncate
                flex="1"
                color={IsRead ? 'fg.muted' : 'fg'}
                fontStyle={last?.MessageContent ? undefined : 'italic'}
              >
                {previewOf(conversation)}
              </Text>
              {conversation.LikelyOptOut && <StatusBadge tone="warning">Likely opt-out</StatusBadge>}
              {isUnsent && (
                <Text textStyle="xs" fontWeight="medium" color="fg.warning">
                  Draft
                </Text>
              )}
              {!IsRead && (
                <Box boxSize="2.5" borderRadius="full" bg="brand.600">
                  <VisuallyHidden>Unread</VisuallyHidden>
                </Box>
              )}
            </Flex>
          </Box>
        </Link>
      </Flex>
      {mark && <ConversationMenu conversation={conversation} mark={mark} tabIndex={tabIndex} />}
    </Flex>
  );
});
