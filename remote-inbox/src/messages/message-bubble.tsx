import { namesOf, type SmsMessage } from '@hearthline/shared-api/inbox';
import { Box, Button, Flex, HStack, IconButton, Stack, Text } from '@hearthline/shared-ui';
import { useAccountClock } from '@hearthline/shared-ui/clock';
import { Check, CircleAlert, CircleHelp, Clock, Eye, EyeOff, Megaphone } from 'lucide-react';
import { Picture } from './picture';

const BUBBLES = {
  Reply: { bg: 'bg', borderColor: 'border', borderEndStartRadius: 'sm' },
  Direct: { bg: 'navy.700', color: 'white', borderColor: 'transparent', borderEndEndRadius: 'sm' },
  Broadcast: { bg: 'navy.100', borderColor: 'transparent', borderEndEndRadius: 'sm' },
};

const STATUSES = {
  New: { Icon: Clock, word: 'Sending', color: undefined },
  Sent: { Icon: Check, word: 'Sent', color: undefined },
  Failed: { Icon: CircleAlert, word: 'Failed', color: 'fg.error' },
  Unknown: { Icon: CircleHelp, word: 'Not confirmed', color: 'fg.warning' },
};

export const MAY_HAVE_ARRIVED = 'The carrier did not confirm this text, so it may have arrived.';

function problemOf({ Status, MayHaveArrived, ErrorMessage }: SmsMessage): string | undefined {
  if (Status !== 'Failed') return undefined;
  return MayHaveArrived ? MAY_HAVE_ARRIVED : ErrorMessage || 'Something went wrong.';
}

interface MessageBubbleProps {
  message: SmsMessage;
  /** Says whose it is, for a thread that holds more than one person's texts. */
  isNamed?: boolean;
  onRetry?: () => void;
  onToggleHidden?: () => void;
}

export function MessageBubble({ message, isNamed, onRetry, onToggleHidden }: MessageBubbleProps) {
  const { formatDateTime } = useAccountClock();
  const { MessageType, IsHidden, Pictures } = message;
  const isOurs = MessageType !== 'Reply';
  const { Icon, word, color } = STATUSES[message.MayHaveArrived ? 'Unknown' : message.Status];
  const problem = problemOf(message);
  const whose = `${isOurs ? 'To' : 'From'} ${namesOf(message.People ?? []) || 'an unknown sender'}`;
  const facts = [
    isNamed && whose,
    MessageType === 'Broadcast' && 'Broadcast',
    message.SentBy,
    formatDateTime(message.MessageDateUTC),
    message.IsSandbox && 'Sandbox',
  ];
  const toggle = IsHidden ? 'Show message' : 'Hide message';

  return (
    <Stack as="li" gap="1" align={isOurs ? 'flex-end' : 'flex-start'}>
      <HStack gap="1" maxW={isOurs ? 'min(85%, 32rem)' : 'min(95%, 34rem)'}>
        <Box
          minW="0"
          px="3.5"
          py="2"
          borderWidth="1px"
          borderRadius="2xl"
          textStyle="sm"
          whiteSpace="pre-wrap"
          overflowWrap="anywhere"
          {...BUBBLES[MessageType]}
        >
          {Pictures.length > 0 && (
            <Flex wrap="wrap" gap="2" my="1.5">
              {Pictures.map((picture) => (
                <Picture key={picture.PictureId} picture={picture} />
              ))}
            </Flex>
          )}
          {IsHidden ? (
            <i>Message Hidden</i>
          ) : (
            message.MessageContent || (Pictures.length === 0 && <i>Empty text</i>)
          )}
        </Box>
        {onToggleHidden && (
          <IconButton
            variant="ghost"
            size="xs"
            color="fg.muted"
            aria-label={toggle}
            title={toggle}
            onClick={onToggleHidden}
          >
            {IsHidden ? <Eye /> : <EyeOff />}
          </IconButton>
        )}
      </HStack>
      <HStack gap="1" px="1" textStyle="xs" color="fg.muted" wrap="wrap" justify="flex-end">
        <Text as="span" textAlign={isOurs ? 'end' : 'start'}>
          {MessageType === 'Broadcast' && <Megaphone size={12} style={{ display: 'inline' }} aria-hidden />}{' '}
          {facts.filter(Boolean).join(' · ')}
        </Text>
        {isOurs && (
          <HStack as="span" gap="1" ms="1" color={color} title={problem}>
            <Icon size={12} aria-hidden /> {word}
          </HStack>
        )}
      </HStack>
      {problem && (
        <HStack px="1" maxW="85%">
          <Text textStyle="xs" color={color} textAlign="end">
            {problem}
          </Text>
          {onRetry && (
            <Button size="xs" variant="outline" onClick={onRetry}>
              Try again
            </Button>
          )}
        </HStack>
      )}
    </Stack>
  );
}
