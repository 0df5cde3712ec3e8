import type { ContentDraft, Template, TemplateContent } from '@hearthline/shared-api/content';
import type { MessageFile } from '@hearthline/shared-api/events';

const filesOf = ({ VoiceContent, EmailContent }: TemplateContent) => [
  VoiceContent?.VoiceRecording,
  ...(EmailContent?.Attachments ?? []),
];

/** Names the files that a draft's save has stored by their ids, so that the next save does not upload them again. */
export function withStoredFiles<Values extends ContentDraft>(
  now: Values,
  sent: ContentDraft,
  saved: Template,
): Values {
  if (!filesOf(sent).some((file) => file?.Data)) return now;
  const stored = (file: MessageFile) => filesOf(saved)[filesOf(sent).indexOf(file)] ?? file;
  const { VoiceContent: voice, EmailContent: email } = now;
  return {
    ...now,
    VoiceContent: { ...voice, VoiceRecording: voice.VoiceRecording && stored(voice.VoiceRecording) },
    EmailContent: { ...email, Attachments: email.Attachments.map(stored) },
  };
}
