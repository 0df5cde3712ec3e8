import { listMessages, type SmsConversation } from '@hearthline/shared-api';
import { useApi } from '@hearthline/shared-auth';
import { Button, Flex, LoadError, Skeleton, Stack, useLoadFailure } from '@hearthline/shared-ui';
import { useEffect, useRef } from 'react';
import { Composer, useSendingBar } from './composer';
import { MessageBubble } from './message-bubble';
import { ThreadHeader } from './thread-header';
import { LIVE, useGrowingPage } from './use-growing-page';
import { useMarkRead } from './use-mark-read';
import { type ConversationOutbox, isOptimistic } from './use-outbox';

/** Give it the conversation's id as its key, so that nothing of one conversation is ever shown in the next. */
export function Thread({
  conversation,
  outbox,
}: {
  conversation: SmsConversation;
  outbox: ConversationOutbox;
}) {
  const { query, showMore } = useGrowingPage();
  const load = useApi(listMessages, { params: { conversationId: conversation.ConversationId }, query }, LIVE);
  const failure = useLoadFailure(load);
  const bar = useSendingBar(conversation);
  const scroller = useRef<HTMLDivElement>(null);

  const stored = load.data?.Messages.toReversed() ?? [];
  const hasEarlier = stored.length < (load.data?.Pagination.TotalItems ?? 0);
  const oldest = hasEarlier ? (stored[0]?.MessageDateUTC ?? '') : '';
  const isStored = (id: string) => stored.some(({ MessageId }) => MessageId === id);
  const pending = outbox.messages.filter(
    (message) => isOptimistic(message) || (!isStored(message.MessageId) && message.MessageDateUTC >= oldest),
  );

  const replyId = conversation.LastRecievedMessage?.MessageId;
  const { mutate } = load;
  useEffect(() => void mutate(), [replyId, mutate]);
  useMarkRead(conversation, load.data !== undefined && (!replyId || isStored(replyId) || hasEarlier));

  async function send(text: string) {
    scroller.current?.scrollTo({ top: 0 });
    await outbox.send(text);
    await mutate();
  }

  return (
    <Flex as="section" aria-label="Conversation" direction="column" flex="1" minW="0">
      <ThreadHeader conversation={conversation} />
      {/* Reversed, the box starts at the newest message and holds its place when earlier ones are added. */}
      <Flex
        ref={scroller}
        role="log"
        aria-label="Messages"
        tabIndex={0}
        direction="column-reverse"
        flex="1"
        gap="3"
        p="4"
        overflowY="auto"
        bg="bg.subtle"
        _focusVisible={{ outlineOffset: '-2px' }}
      >
        <Stack as="ol" gap="3">
          {[...stored, ...pending].map((message) => (
            <MessageBubble
              key={message.MessageId}
              message={message}
              onRetry={isOptimistic(message) && !bar ? () => void send(message.MessageContent) : undefined}
            />
          ))}
        </Stack>
        {!load.data &&
          (failure ? (
            <LoadError error={failure} onRetry={mutate} />
          ) : (
            <Skeleton h="14" w="60%" borderRadius="2xl" />
          ))}
        {hasEarlier && (
          <Button variant="outline" size="xs" alignSelf="center" loading={load.isLoading} onClick={showMore}>
            Show earlier messages
          </Button>
        )}
      </Flex>
      <Composer
        draft={outbox.draft}
        onChange={outbox.setDraft}
        onSend={() => void send(outbox.draft)}
        bar={bar}
      />
    </Flex>
  );
}
