import { LANGUAGES } from '@hearthline/shared-api';
import {
  channelsOfTemplate,
  type ContentDraft,
  type Template,
  type TemplateContent,
} from '@hearthline/shared-api/content';
import type { MessageFile } from '@hearthline/shared-api/events';
import type { UserInfo } from '@hearthline/shared-api/identity';
import { draftOf } from '../draft-of';

const NAME_LENGTH = 50;
const COPY = ' - Copy';

export function nameOfCopy(name: string): string {
  const fits = name.length + COPY.length <= NAME_LENGTH;
  return `${fits ? name : name.slice(0, 40).replace(/\p{Cs}$/u, '')}${COPY}`;
}

/** What the form holds. Every channel has its content, so that switching one off and on again loses nothing. */
export function valuesOf(template: Partial<Template>, info: UserInfo) {
  const { SMSContent = null, VoiceContent = null, EmailContent = null } = template;
  const channels = channelsOfTemplate({ ...template, SMSContent, VoiceContent, EmailContent });
  const usual = info.AccountDetail.InputLanguageDefaultValue.toLowerCase();
  return {
    Name: template.Name ?? '',
    Description: template.Description ?? '',
    Location: template.Location ?? '',
    Labels: template.Labels ?? [],
    EventType: template.EventType ?? 'Announcements',
    GroupIds: template.GroupIds ?? [],
    ProfileIds: template.ProfileIds ?? [],
    IncludeFamilies: template.IncludeFamilies ?? false,
    SourceLanguage:
      template.SourceLanguage ?? LANGUAGES.find((one) => one.toLowerCase() === usual) ?? 'English',
    VoiceMessageType: template.VoiceMessageType ?? 'Broadcast',
    smsSelected: channels.includes('SMS'),
    voiceSelected: channels.includes('Voice'),
    emailSelected: channels.includes('Email'),
    ...draftOf(template, info),
  };
}
export type TemplateValues = ReturnType<typeof valuesOf>;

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
