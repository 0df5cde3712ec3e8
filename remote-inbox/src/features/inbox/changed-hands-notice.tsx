import { formatPhone } from '@hearthline/shared-api';
import { namesOf, type SmsConversation, type Texter } from '@hearthline/shared-api/inbox';
import { Button, Flex, Notice, Text } from '@hearthline/shared-ui';

interface NoticeProps {
  conversation: SmsConversation;
  recipient: Texter;
  onWrite: () => void;
}

/** It stands in for the composer, so that nobody answers one person's text and reaches another unawares. */
export function ChangedHandsNotice({ conversation, recipient, onWrite }: NoticeProps) {
  const name = namesOf([recipient]);
  return (
    <Notice status="warning" title={`An answer would go to ${name}`} borderRadius="0" borderWidth="1px 0 0">
      <Flex align="flex-end" justify="space-between" wrap="wrap" gap="2">
        <Text flex="1 1 16rem">
          {namesOf(conversation.Profiles)} wrote the last text, and no longer has the number{' '}
          {formatPhone(conversation.ProfileNumber)}.
        </Text>
        <Button size="sm" variant="outline" bg="bg" onClick={onWrite}>
          Write to {name}
        </Button>
      </Flex>
    </Notice>
  );
}
