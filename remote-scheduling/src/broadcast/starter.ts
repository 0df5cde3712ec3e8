import type { Template } from '@hearthline/shared-api/content';
import type { UserInfo } from '@hearthline/shared-api/identity';
import {
  BROADCAST_CATEGORY,
  hasRecipients,
  type MessageSource,
  type MessageValues,
  plainWordsOf,
  valuesOf,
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

/** What choosing a starter, or starting over, changes. The time stays, and so do recipients that it does not name. */
export function changesFor(starter: Starter | undefined, info: UserInfo): Partial<MessageValues> {
  const fresh = valuesOf(
    starter ? asBroadcast(starter) : { Category: BROADCAST_CATEGORY, plain: NO_WORDS },
    info,
  );
  const { StartDate: _date, SendTime: _time, GroupIds, ProfileIds, IncludeFamilies, ...message } = fresh;
  return hasRecipients(fresh) ? { ...message, GroupIds, ProfileIds, IncludeFamilies } : message;
}
