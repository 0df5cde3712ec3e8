import type { SmsMessage } from '@hearthline/shared-api';
import { Box, Button, HStack, Stack, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Check, CircleAlert, Clock, Megaphone } from 'lucide-react';

const BUBBLES = {
  Reply: { bg: 'bg', borderColor: 'border', borderEndStartRadius: 'sm' },
  Direct: { bg: 'navy.700', color: 'white', borderColor: 'transparent', borderEndEndRadius: 'sm' },
  Broadcast: { bg: 'navy.100', borderColor: 'transparent', borderEndEndRadius: 'sm' },
};

const STATUSES = {
  New: { Icon: Clock, word: 'Sending' },
  Sent: { Icon: Check, word: 'Sent' },
  Failed: { Icon: CircleAlert, word: 'Failed' },
};

export function MessageBubble({ message, onRetry }: { message: SmsMessage; onRetry?: () => void }) {
  const { formatDateTime } = useAccountTime();
  const { MessageType, Status } = message;
  const isOurs = MessageType !== 'Reply';
  const { Icon, word } = STATUSES[Status];
  const author = MessageType === 'Broadcast' ? 'Broadcast' : message.SentBy;

  return (
    <Stack as="li" gap="1" align={isOurs ? 'flex-end' : 'flex-start'}>
      <Box
        maxW="min(85%, 32rem)"
        px="3.5"
        py="2"
        borderWidth="1px"
        borderRadius="2xl"
        textStyle="sm"
        whiteSpace="pre-wrap"
        overflowWrap="anywhere"
        {...BUBBLES[MessageType]}
      >
        {message.IsHidden ? <i>Message Hidden</i> : message.MessageContent}
      </Box>
      <HStack gap="1" px="1" textStyle="xs" color="fg.muted" wrap="wrap" justify="flex-end">
        {MessageType === 'Broadcast' && <Megaphone size={12} aria-hidden />}
        <span>
          {[author, formatDateTime(message.MessageDateUTC), message.IsSandbox && 'Sandbox']
            .filter(Boolean)
            .join(' · ')}
        </span>
        {isOurs && (
          <HStack as="span" gap="1" ms="1" color={Status === 'Failed' ? 'fg.error' : undefined}>
            <Icon size={12} aria-hidden /> {word}
          </HStack>
        )}
      </HStack>
      {Status === 'Failed' && (
        <HStack px="1" maxW="85%">
          <Text textStyle="xs" color="fg.error" textAlign="end">
            {message.ErrorMessage || 'Something went wrong.'}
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
