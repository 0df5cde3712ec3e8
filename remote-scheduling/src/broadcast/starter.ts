import type { Template } from '@hearthline/shared-api/content';
import {
  BROADCAST_CATEGORY,
  type MessageSource,
  plainWordsOf,
  withUnwrittenChannels,
} from '@hearthline/shared-messages';

/** A template, or a blueprint, which has no TemplateID. */
export type Starter = Omit<Template, 'TemplateID'> & { TemplateID?: number; DeletedRecipients?: number };

export const NO_WORDS = { Subject: '', Content: '' };

/** A stored message as the broadcast form holds it: with one wording if that loses nothing, and words for every channel. */
export function asBroadcast<Message extends Parameters<typeof plainWordsOf>[0]>(
  message: Message,
): Message & MessageSource {
  return {
    ...message,
    ...withUnwrittenChannels(message),
    Category: BROADCAST_CATEGORY,
    plain: plainWordsOf(message),
  };
}
