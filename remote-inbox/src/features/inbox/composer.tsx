import { MAX_TEXT_LENGTH } from '@hearthline/shared-api/events';
import {
  NO_PROFILE_TO_TEXT,
  NUMBER_HAS_STOPPED,
  type SmsConversation,
  TEXTS_NOT_ENABLED,
} from '@hearthline/shared-api/inbox';
import { usePermission } from '@hearthline/shared-auth';
import { Box, Button, Flex, Text, Textarea } from '@hearthline/shared-ui';
import { SendHorizontal } from 'lucide-react';
import { type KeyboardEvent, useId, useRef } from 'react';
import { ownersOf, recipientOf } from './recipients';

/** Why nothing can be sent to this conversation, if so. */
export function useSendingBar(conversation: SmsConversation): string | undefined {
  if (!usePermission('Inbox:Create')) return 'You do not have permission to send text messages';
  if (conversation.StoppedDateUTC) return NUMBER_HAS_STOPPED;
  if (ownersOf(conversation).length === 0) return NO_PROFILE_TO_TEXT;
  return recipientOf(conversation) ? undefined : TEXTS_NOT_ENABLED;
}

interface ComposerProps {
  draft: string;
  onChange: (draft: string) => void;
  onSend: () => void;
  bar: string | undefined;
  /** Given when the text is for somebody other than the last to write, whom staff have just chosen. */
  newRecipient?: string;
}

export function Composer({ draft, onChange, onSend, bar, newRecipient }: ComposerProps) {
  const hintId = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const isTooLong = draft.length > MAX_TEXT_LENGTH;
  const canSend = !bar && !isTooLong && draft.trim() !== '';
  const problem = bar ?? (isTooLong ? `Content must not exceed ${MAX_TEXT_LENGTH} characters` : undefined);

  function send() {
    if (canSend) onSend();
    field.current?.focus();
  }

  function sendOnEnter(event: KeyboardEvent) {
    // While an input method is composing, Enter only picks a word.
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send();
  }

  return (
    <Box px="4" pt="3" pb="2" borderTopWidth="1px">
      <Flex gap="2" align="flex-end">
        <Textarea
          ref={field}
          aria-label="Message"
          aria-describedby={hintId}
          aria-invalid={isTooLong}
          placeholder={newRecipient ? `Write to ${newRecipient}` : 'Write a reply'}
          autoFocus={Boolean(newRecipient)}
          rows={1}
          minH="10"
          maxH="40"
          resize="none"
          css={{ fieldSizing: 'content' }}
          disabled={Boolean(bar)}
          value={draft}
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={sendOnEnter}
        />
        <Button disabled={!canSend} onClick={send}>
          Send <SendHorizontal aria-hidden />
        </Button>
      </Flex>
      <Flex id={hintId} mt="1.5" gap="3" textStyle="xs" color={isTooLong ? 'fg.error' : 'fg.muted'}>
        {problem ? (
          <Text role="status" fontWeight="medium">
            {problem}
          </Text>
        ) : (
          <Text hideBelow="md">Enter sends. Shift+Enter adds a line.</Text>
        )}
        <Text ms="auto" fontVariantNumeric="tabular-nums">
          {draft.length}/{MAX_TEXT_LENGTH}
        </Text>
      </Flex>
    </Box>
  );
}
