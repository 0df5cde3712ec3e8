import type { SmsConversation } from '@hearthline/shared-api';
import { Box, Button, Center, Flex, Skeleton, Stack, Text, VisuallyHidden } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Link } from 'react-router-dom';
import { ConversationAvatar } from './conversation-avatar';
import { conversationName } from './conversation-name';

interface RowProps {
  conversation: SmsConversation;
  isOpen: boolean;
  isUnsent: boolean;
}

function ConversationRow({ conversation, isOpen, isUnsent }: RowProps) {
  const time = useAccountTime();
  const { ConversationId, IsRead, LastRecievedMessage: last } = conversation;
  const isToday = last && time.formatDate(last.MessageDateUTC) === time.formatDate(Date.now());
  return (
    <Flex
      asChild
      gap="3"
      px="4"
      py="3"
      align="center"
      borderBottomWidth="1px"
      borderColor="border.muted"
      bg={isOpen ? 'brand.50' : undefined}
      boxShadow={isOpen ? 'inset 3px 0 {colors.brand.600}' : undefined}
      _hover={isOpen ? undefined : { bg: 'bg.subtle' }}
      _focusVisible={{ outlineOffset: '-2px' }}
    >
      <Link to={`?conversation=${ConversationId}`} aria-current={isOpen || undefined}>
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
            <Text truncate flex="1" color={IsRead ? 'fg.muted' : 'fg'}>
              {last?.IsHidden ? 'Message Hidden' : (last?.MessageContent ?? 'No reply yet')}
            </Text>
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
  );
}

interface ConversationListProps {
  conversations: SmsConversation[] | undefined;
  openId: number | undefined;
  unsentIds: number[];
  /** Absent when every conversation is shown. */
  onMore?: () => void;
  isLoading: boolean;
}

export function ConversationList({
  conversations,
  openId,
  unsentIds,
  onMore,
  isLoading,
}: ConversationListProps) {
  if (!conversations)
    return (
      <Stack p="4" gap="4" aria-busy>
        {[0, 1, 2, 3, 4].map((key) => (
          <Skeleton key={key} h="12" />
        ))}
      </Stack>
    );
  return (
    <>
      <ul aria-label="Conversations">
        {conversations.map((conversation) => (
          <li key={conversation.ConversationId}>
            <ConversationRow
              conversation={conversation}
              isOpen={conversation.ConversationId === openId}
              isUnsent={
                conversation.ConversationId !== openId && unsentIds.includes(conversation.ConversationId)
              }
            />
          </li>
        ))}
      </ul>
      {onMore && (
        <Center p="3">
          <Button variant="ghost" size="sm" loading={isLoading} onClick={onMore}>
            Show more conversations
          </Button>
        </Center>
      )}
    </>
  );
}
