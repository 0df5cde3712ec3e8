import { type ContentDraft, emptyContent, type TemplateContent } from '@hearthline/shared-api/content';

const NO_SENDER = { SenderDisplayName: '', SenderEmailAddress: '', ReplyToEmailAddress: '' };

/** Every channel's content, as editors and previews take it. A missing sender is the one given. */
export function draftOf(content: Partial<TemplateContent>, sender = NO_SENDER): ContentDraft {
  const empty = emptyContent(sender);
  const email = content.EmailContent ?? empty.EmailContent;
  return {
    SMSContent: content.SMSContent ?? empty.SMSContent,
    VoiceContent: content.VoiceContent ?? empty.VoiceContent,
    EmailContent: {
      ...email,
      Display: email.Display || sender.SenderDisplayName,
      From: email.From || sender.SenderEmailAddress,
      ReplyTo: email.ReplyTo || sender.ReplyToEmailAddress,
    },
  };
}
