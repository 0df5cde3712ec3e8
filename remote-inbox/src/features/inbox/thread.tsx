import {
  getConversation,
  hideMessage,
  listConversations,
  listMessages,
  namesOf,
  NUMBER_HAS_STOPPED,
  retryKeyOf,
  type SmsConversation,
  type SmsMessage,
  streamInboxEvents,
} from '@hearthline/shared-api/inbox';
import { useApi, usePermission, useServerEvents } from '@hearthline/shared-auth';
import { Flex, Notice, useConfirm, useWrite } from '@hearthline/shared-ui';
import { useAccountClock } from '@hearthline/shared-ui/clock';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { ChangedHandsNotice } from './changed-hands-notice';
import { Composer, useSendingBar } from './composer';
import { LikelyOptOutNotice } from './likely-opt-out-notice';
import { MAY_HAVE_ARRIVED, MessageBubble } from '../../messages/message-bubble';
import { MessageLog } from '../../messages/message-log';
import { isAmong, recipientOf } from './recipients';
import { ThreadHeader } from './thread-header';
import type { Mark } from './use-conversations';
import { LIVE, useGrowingPage } from '../../messages/use-growing-page';
import { useMarkRead } from './use-mark-read';
import { useOnChange } from './use-on-change';
import { type ConversationOutbox, hasNotLeft, isOptimistic } from './use-outbox';

interface ThreadProps {
  conversation: SmsConversation;
  outbox: ConversationOutbox;
  mark: Mark | undefined;
  /** The address of the list alone. */
  back: string;
}

/** Give it the conversation's id as its key, so that nothing of one conversation is ever shown in the next. */
export function Thread({ conversation, outbox, mark, back }: ThreadProps) {
  const { ConversationId: conversationId, StoppedDateUTC, LikelyOptOut } = conversation;
  const { query, showMore } = useGrowingPage();
  const load = useApi(listMessages, { params: { conversationId }, query }, LIVE);
  const bar = useSendingBar(conversation);
  const mayHide = usePermission('Inbox:Update');
  const { formatDateTime } = useAccountClock();
  const confirm = useConfirm();
  const hiding = useWrite({ refresh: [listMessages, listConversations, getConversation], isPerItem: true });
  const navigate = useNavigate();
  const log = useRef<HTMLDivElement>(null);

  const stored = load.data?.Messages.toReversed() ?? [];
  const hasEarlier = stored.length < (load.data?.Pagination.TotalItems ?? 0);
  const oldest = hasEarlier ? (stored[0]?.MessageDateUTC ?? '') : '';
  // An event can bring the server's copy of a text before the answer to its sending does.
  const pending = outbox.messages.filter(
    (message) =>
      !stored.some(({ IdempotencyKey }) => IdempotencyKey === message.IdempotencyKey) &&
      (isOptimistic(message) || message.MessageDateUTC >= oldest),
  );
  const messages = [...stored, ...pending];

  const recipient = recipientOf(conversation);
  const newRecipient = !bar && !isAmong(conversation.Profiles, recipient) ? recipient : undefined;
  const [chosenId, setChosenId] = useState<string>();
  const holdsOthersTexts = messages.some(({ People = [] }) =>
    People.some((person) => !isAmong(conversation.Profiles, person)),
  );

  const arrived = stored.find(({ IdempotencyKey }) =>
    outbox.messages.some((message) => hasNotLeft(message) && message.IdempotencyKey === IdempotencyKey),
  );
  useEffect(() => {
    if (arrived) outbox.settle(arrived);
  }, [arrived, outbox]);

  const replyId = conversation.LastRecievedMessage?.MessageId;
  const { mutate } = load;
  useOnChange(replyId ?? null, () => void mutate());
  useServerEvents(streamInboxEvents.path, ({ data }) => {
    const { ConversationIds: changed } = data as { ConversationIds?: number[] };
    if (!changed || changed.includes(conversationId)) void mutate();
  });
  const hasReply = !replyId || hasEarlier || stored.some(({ MessageId }) => MessageId === replyId);
  useMarkRead(conversation, load.data !== undefined && hasReply, mark);

  async function send(text: string, key?: string) {
    log.current?.scrollTo({ top: 0 });
    await outbox.send(text, key);
    await mutate();
  }

  function retryOf(message: SmsMessage) {
    const key = isOptimistic(message) ? undefined : retryKeyOf(message.MessageId);
    const isRetried = key && messages.some(({ IdempotencyKey }) => IdempotencyKey === key);
    const isForAnother = message.People && !isAmong(message.People, recipient);
    if (bar || isRetried || isForAnother || message.MessageType !== 'Direct') return undefined;
    return async () => {
      const question = {
        title: 'Send it again?',
        message: `${MAY_HAVE_ARRIVED} They could get it twice.`,
        confirmLabel: 'Send again',
      };
      if (message.MayHaveArrived && !(await confirm(question))) return;
      log.current?.focus();
      await send(message.MessageContent, key);
    };
  }

  async function toggleHidden({ MessageId: messageId, IsHidden }: SmsMessage) {
    const request = { params: { conversationId, messageId }, body: { IsHidden: !IsHidden } };
    await hiding.run((put) => put(hideMessage, request));
  }

  function closeOnEscape({ key, target, currentTarget, nativeEvent }: KeyboardEvent) {
    // React also brings here the keys of menus and dialogs, which are drawn elsewhere.
    if (key === 'Escape' && !nativeEvent.isComposing && currentTarget.contains(target as Node))
      void navigate(back);
  }

  return (
    <Flex
      as="section"
      aria-label="Conversation"
      direction="column"
      flex="1"
      minW="0"
      onKeyDown={closeOnEscape}
    >
      <ThreadHeader conversation={conversation} mark={mark} back={back} />
      <MessageLog ref={log} load={load} onEarlier={showMore}>
        {messages.map((message) => (
          <MessageBubble
            key={message.IdempotencyKey ?? message.MessageId}
            message={message}
            isNamed={holdsOthersTexts || Boolean(conversation.CurrentOwners)}
            onRetry={retryOf(message)}
            onToggleHidden={
              mayHide && message.MessageType === 'Reply' ? () => void toggleHidden(message) : undefined
            }
          />
        ))}
      </MessageLog>
      {LikelyOptOut && (
        <LikelyOptOutNotice
          optOut={LikelyOptOut}
          number={conversation.ProfileNumber}
          onSettled={() => log.current?.focus()}
        />
      )}
      {StoppedDateUTC ? (
        <Notice status="warning" borderRadius="0" borderWidth="1px 0 0">
          {conversation.IsStopFromStaff
            ? `This number asked to stop, so no text can be sent to it until it replies START. Staff confirmed that on ${formatDateTime(StoppedDateUTC)}.`
            : `${NUMBER_HAS_STOPPED}. It opted out on ${formatDateTime(StoppedDateUTC)}.`}
        </Notice>
      ) : newRecipient && newRecipient.ProfileId !== chosenId ? (
        <ChangedHandsNotice
          conversation={conversation}
          recipient={newRecipient}
          onWrite={() => setChosenId(newRecipient.ProfileId)}
        />
      ) : (
        <Composer
          draft={outbox.draft}
          onChange={outbox.setDraft}
          onSend={() => void send(outbox.draft)}
          bar={bar}
          newRecipient={newRecipient && namesOf([newRecipient])}
        />
      )}
    </Flex>
  );
}
