import { sendDirectMessage, type SmsConversation, type SmsMessage } from '@hearthline/shared-api/inbox';
import { newIdempotencyKey, useWrite } from '@hearthline/shared-ui';
import { useState } from 'react';
import { recipientOf } from './recipients';

interface Outgoing {
  conversationId: number;
  idempotencyKey: string;
  /** Optimistic at first, and then the server's copy. */
  message: SmsMessage;
}

/** The server has not confirmed that it has this message. */
export const isOptimistic = (message: SmsMessage) => message.MessageId.startsWith('optimistic-');

export const hasNotLeft = (message: SmsMessage) => isOptimistic(message) && message.Status === 'Failed';

/** Drafts and texts on their way. Each belongs to one conversation, whichever is open when its answer comes. */
export function useOutbox() {
  const [drafts, setDrafts] = useState<Record<number, string>>({});
  const [outgoing, setOutgoing] = useState<Outgoing[]>([]);
  const write = useWrite({ isPerItem: true });

  function editDraft(conversationId: number, edit: (draft: string) => string) {
    setDrafts((all) => ({ ...all, [conversationId]: edit(all[conversationId] ?? '') }));
  }

  async function send(conversation: SmsConversation, text: string, key?: string) {
    const { ConversationId: conversationId, AccountNumber, ProfileNumber } = conversation;
    const recipient = recipientOf(conversation);
    const Content = text.trim();
    // Trying a text again keeps its key, in case the first try arrived and only its answer was lost.
    const earlier = outgoing.find(
      (one) =>
        one.conversationId === conversationId &&
        hasNotLeft(one.message) &&
        one.message.MessageContent === Content,
    );
    const idempotencyKey = key ?? earlier?.idempotencyKey ?? newIdempotencyKey();
    const show = (message: SmsMessage) =>
      setOutgoing((all) => {
        const entry = { conversationId, idempotencyKey, message };
        const index = all.findIndex((one) => one.idempotencyKey === idempotencyKey);
        return index < 0 ? [...all, entry] : all.with(index, entry);
      });

    const optimistic: SmsMessage = {
      MessageId: `optimistic-${idempotencyKey}`,
      MessageType: 'Direct',
      MessageContent: Content,
      MessageDateUTC: new Date().toISOString(),
      IsHidden: false,
      Status: 'New',
      ErrorMessage: null,
      Pictures: [],
      MayHaveArrived: false,
      IdempotencyKey: idempotencyKey,
      SentBy: null,
      IsSandbox: false,
      People: recipient && [recipient],
    };
    show(optimistic);
    editDraft(conversationId, (draft) => (draft.trim() === Content ? '' : draft));
    // The server refuses it if the number has changed hands since this page was loaded.
    const body = {
      SentFrom: AccountNumber,
      RecipientNumber: ProfileNumber,
      ProfileId: recipient?.ProfileId,
      Content,
    };
    const { result, failure } = await write.run((post) => post(sendDirectMessage, { body, idempotencyKey }));
    show(result ?? { ...optimistic, Status: 'Failed', ErrorMessage: failure?.message ?? null });
    if (!result) editDraft(conversationId, (draft) => draft || text);
  }

  /** The server has this text after all. Its key is spent, or the same words could never be sent again. */
  function settle(conversationId: number, message: SmsMessage) {
    setOutgoing((all) =>
      all.map((one) => (one.idempotencyKey === message.IdempotencyKey ? { ...one, message } : one)),
    );
    editDraft(conversationId, (draft) => (draft.trim() === message.MessageContent ? '' : draft));
  }

  return {
    unsentIds: Object.entries(drafts).flatMap(([id, draft]) => (draft.trim() ? [Number(id)] : [])),
    for: (conversation: SmsConversation) => ({
      draft: drafts[conversation.ConversationId] ?? '',
      setDraft: (text: string) => editDraft(conversation.ConversationId, () => text),
      messages: outgoing
        .filter((one) => one.conversationId === conversation.ConversationId)
        .map((one) => one.message),
      send: (text: string, key?: string) => send(conversation, text, key),
      settle: (message: SmsMessage) => settle(conversation.ConversationId, message),
    }),
  };
}

export type ConversationOutbox = ReturnType<ReturnType<typeof useOutbox>['for']>;
