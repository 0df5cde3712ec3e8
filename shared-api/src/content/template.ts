import * as v from 'valibot';
import { type Channel, CHANNELS, EmailContent, SMSContent, VoiceContent } from '../events/content';
import { EventNaming, VOICE_MESSAGE_TYPES } from '../events/event';
import { id, oneOf, optionalText, requiredText } from '../fields';
import { LANGUAGES } from '../rules/languages';
import { CONTENT_OF, ContentDraft } from './content-draft';
import { Label, MAX_LABELS, TOO_MANY_LABELS } from './label-calls';

export const TEMPLATE_EVENT_TYPES = ['Announcements', 'Transaction'] as const;
export const SELECTED_FLAG_OF = {
  SMS: 'smsSelected',
  Voice: 'voiceSelected',
  Email: 'emailSelected',
} as const;
export const NO_RECIPIENTS = 'Please select at least one profile or group to continue';

const FAR_TOO_LONG = 10_000;
const draftOf = <Part extends v.GenericSchema>(part: Part) => v.nullish(part, null);
const yesOrNo = (name: string) => v.boolean(`${name} must be true or false`);

/** All that a draft must satisfy. A finished template also has none of `problemsOfTemplate`. */
export const TemplateInput = v.object({
  Name: requiredText('The name is required', FAR_TOO_LONG, 'Name must not exceed 50 characters'),
  Description: optionalText('Description', FAR_TOO_LONG),
  Location: optionalText('Location', FAR_TOO_LONG),
  Labels: v.nullish(
    v.pipe(
      v.array(v.object({ EntityLabelId: id('EntityLabelId') })),
      v.maxLength(MAX_LABELS, TOO_MANY_LABELS),
    ),
    [],
  ),
  /** Set when the template is made. */
  EventType: v.nullish(oneOf('EventType', TEMPLATE_EVENT_TYPES), 'Announcements'),
  GroupIds: v.nullish(
    v.pipe(v.array(id('A group id')), v.maxLength(1000, 'Choose at most 1,000 groups')),
    [],
  ),
  ProfileIds: v.nullish(v.array(v.pipe(v.string('A profile id must be text'), v.maxLength(100))), []),
  IncludeFamilies: v.nullish(yesOrNo('IncludeFamilies'), false),
  IsDraft: v.nullish(yesOrNo('IsDraft'), true),
  SourceLanguage: v.nullish(oneOf('SourceLanguage', LANGUAGES), 'English'),
  VoiceMessageType: v.nullish(oneOf('VoiceMessageType', VOICE_MESSAGE_TYPES), 'Broadcast'),
  SMSContent: draftOf(ContentDraft.entries.SMSContent),
  VoiceContent: draftOf(ContentDraft.entries.VoiceContent),
  EmailContent: draftOf(ContentDraft.entries.EmailContent),
  /** A channel is used when its content is there, unless its flag is false. */
  smsSelected: v.nullish(yesOrNo('smsSelected')),
  voiceSelected: v.nullish(yesOrNo('voiceSelected')),
  emailSelected: v.nullish(yesOrNo('emailSelected')),
  Version: v.nullish(id('Version')),
});
export type TemplateInput = v.InferOutput<typeof TemplateInput>;

export const Template = v.object({
  ID: v.number(),
  TemplateID: v.number(),
  Type: v.literal('Template'),
  Name: v.string(),
  Description: v.string(),
  Location: v.string(),
  Labels: v.array(Label),
  EventType: v.picklist(TEMPLATE_EVENT_TYPES),
  GroupIds: v.array(v.number()),
  ProfileIds: v.array(v.string()),
  IncludeFamilies: v.boolean(),
  IsDraft: v.boolean(),
  SourceLanguage: v.picklist(LANGUAGES),
  VoiceMessageType: v.picklist(VOICE_MESSAGE_TYPES),
  SMSContent: v.nullable(ContentDraft.entries.SMSContent),
  VoiceContent: v.nullable(ContentDraft.entries.VoiceContent),
  EmailContent: v.nullable(ContentDraft.entries.EmailContent),
  smsSelected: v.boolean(),
  voiceSelected: v.boolean(),
  emailSelected: v.boolean(),
  CreatedBy: v.string(),
  CreatedDateTimeUTC: v.nullable(v.string()),
  ModifiedBy: v.string(),
  ModifiedDateTimeUTC: v.nullable(v.string()),
  LastUsedDateTimeUTC: v.nullable(v.string()),
  Version: v.number(),
});
export type Template = v.InferOutput<typeof Template>;

export type TemplateContent = Pick<Template, 'SMSContent' | 'VoiceContent' | 'EmailContent'>;
type WithChannels = TemplateContent & Pick<TemplateInput, (typeof SELECTED_FLAG_OF)[Channel]>;

export function channelsOfTemplate(template: WithChannels): Channel[] {
  return CHANNELS.filter((one) => template[CONTENT_OF[one]] && template[SELECTED_FLAG_OF[one]] !== false);
}

/** The content of the channels in use. */
export function contentOfTemplate(template: WithChannels): TemplateContent {
  const used = channelsOfTemplate(template);
  return {
    SMSContent: used.includes('SMS') ? template.SMSContent : null,
    VoiceContent: used.includes('Voice') ? template.VoiceContent : null,
    EmailContent: used.includes('Email') ? template.EmailContent : null,
  };
}

export const FinishedContent = v.object({
  SMSContent: v.nullable(SMSContent),
  VoiceContent: v.nullable(VoiceContent),
  EmailContent: v.nullable(EmailContent),
});

/** What keeps a template from being more than a draft, by the path of the field. */
export function problemsOfTemplate(template: TemplateInput): Record<string, string> {
  const content = contentOfTemplate(template);
  const problems: Record<string, string> = {};
  for (const { issues = [] } of [v.safeParse(EventNaming, template), v.safeParse(FinishedContent, content)])
    for (const issue of issues) problems[v.getDotPath(issue) ?? ''] ??= issue.message;
  if (channelsOfTemplate(template).length === 0) problems.Channels = 'Channel Required';
  if (content.VoiceContent && template.VoiceMessageType === 'None')
    problems.VoiceMessageType = 'Message type Required';
  return problems;
}

/** What is sent to a person. An on-demand message is not called out. */
export function outboundContent(template: Template): TemplateContent {
  const content = contentOfTemplate(template);
  return template.VoiceMessageType === 'OnDemand' ? { ...content, VoiceContent: null } : content;
}
