import { CONTENT_OF, type ContentDraft } from '@hearthline/shared-api/content';
import { type Channel, EmailContent, SMSContent, VoiceContent } from '@hearthline/shared-api/events';
import * as v from 'valibot';

const RULES = { SMS: SMSContent, Voice: VoiceContent, Email: EmailContent };

/** What keeps these channels of a draft from being a finished message. */
export function problemsOf(draft: ContentDraft, channels: Channel[]): string[] {
  return channels.flatMap((channel) =>
    (v.safeParse(RULES[channel], draft[CONTENT_OF[channel]], { abortPipeEarly: true }).issues ?? []).map(
      ({ message }) => `${channel}: ${message}`,
    ),
  );
}

/** The content of these channels alone. */
export const contentFor = (draft: ContentDraft, channels: Channel[]) => ({
  SMSContent: channels.includes('SMS') ? draft.SMSContent : null,
  VoiceContent: channels.includes('Voice') ? draft.VoiceContent : null,
  EmailContent: channels.includes('Email') ? draft.EmailContent : null,
});
