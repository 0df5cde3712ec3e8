import { LANGUAGES } from '@hearthline/shared-api';
import {
  channelsOfTemplate,
  contentOfTemplate,
  emptyContent,
  type Template,
  type TemplateContent,
  type TemplateInput,
} from '@hearthline/shared-api/content';
import {
  type Choice,
  COMPLIANCE_DAYS_BEFORE,
  type Event,
  type EventDraft,
  fillBlanks,
  isAutomatic,
  type NewEvent,
  WEEKDAYS,
} from '@hearthline/shared-api/events';
import type { UserInfo } from '@hearthline/shared-api/identity';
import { nameOfBroadcast, type PlainWords, writtenOf } from './plain-words';

/** A template, an event or an occurrence, with whatever else is already known. */
export type MessageSource = Partial<
  Omit<Event, keyof TemplateContent | 'Type' | 'EventType'> &
    TemplateContent &
    Pick<NewEvent, 'TemplateID' | 'SendNow' | 'Corrects'> & {
      EventType: Event['EventType'] | Template['EventType'];
      plain: PlainWords | null;
    }
>;

/** What the form holds. Every channel has its content, so that switching one off and on again loses nothing. */
export function valuesOf(source: MessageSource, info: UserInfo) {
  const { SMSContent = null, VoiceContent = null, EmailContent = null } = source;
  const channels = channelsOfTemplate({ ...source, SMSContent, VoiceContent, EmailContent });
  const empty = emptyContent(info);
  const email = EmailContent ?? empty.EmailContent;
  const usual = info.AccountDetail.InputLanguageDefaultValue.toLowerCase();
  const reminders = source.EventType === 'compliance' ? source.DaysBefore : null;
  return {
    TemplateID: source.TemplateID,
    Corrects: source.Corrects,
    EventType: source.EventType ?? 'Announcements',
    AutomaticDate: source.AutomaticDate ?? null,
    DaysBefore: COMPLIANCE_DAYS_BEFORE.filter((days) => reminders?.includes(days) ?? true),
    Category: source.Category,
    Name: source.Name ?? '',
    Description: source.Description ?? '',
    Location: source.Location ?? '',
    Labels: source.Labels ?? [],
    SourceLanguage:
      source.SourceLanguage ?? LANGUAGES.find((one) => one.toLowerCase() === usual) ?? 'English',
    SendMode: source.SendMode ?? 'Once',
    SendNow: source.SendNow ?? false,
    RRule: source.RRule ?? '',
    /** Until a rule is chosen, it is weekly on the start's weekday. */
    hasOwnRule: Boolean(source.RRule),
    /** While they are being typed, these two hold text that is no date or time. */
    StartDate: source.StartDate ?? '',
    SendTime: source.SendTime?.slice(0, 5) ?? '',
    startsAgain: false,
    ExceptionChoices: [] as NewEvent['ExceptionChoices'],
    IsEmergency: false,
    AsksToConfirm: false,
    IgnoresQuietHours: source.IgnoresQuietHours ?? false,
    GroupIds: source.GroupIds ?? [],
    ProfileIds: source.ProfileIds ?? [],
    IncludeFamilies: source.IncludeFamilies ?? false,
    VoiceMessageType: VoiceContent ? (source.VoiceMessageType ?? 'Broadcast') : 'Broadcast',
    isAllDay: Boolean(source.ExpirationTime),
    SurveyResponses: source.SurveyResponses ?? [],
    blanks: {} as Record<string, string>,
    /** One wording for every channel, which then stands in for each channel's own. */
    plain: source.plain ?? null,
    smsSelected: channels.includes('SMS'),
    voiceSelected: channels.includes('Voice'),
    emailSelected: channels.includes('Email'),
    SMSContent: SMSContent ?? empty.SMSContent,
    VoiceContent: VoiceContent ?? empty.VoiceContent,
    EmailContent: {
      ...email,
      Display: email.Display || info.SenderDisplayName,
      From: email.From || info.SenderEmailAddress,
      ReplyTo: email.ReplyTo || info.ReplyToEmailAddress,
    },
  };
}
export type MessageValues = ReturnType<typeof valuesOf>;

export const isDate = (text: string) => /^\d{4}-\d\d-\d\d$/.test(text);
export const isTime = (text: string) => /^([01]\d|2[0-3]):[0-5]\d$/.test(text);
export const isSurvey = ({ EventType }: MessageValues) => EventType === 'SimpleSurvey';
export const isReminder = ({ EventType }: MessageValues) => EventType === 'compliance';
/** A whole automatic event, and not one of its days. */
export const watchesDates = ({ EventType, SendMode }: MessageValues) =>
  isAutomatic(EventType) && SendMode === 'Schedule';
export const isSeries = (values: MessageValues) =>
  values.SendMode === 'Schedule' && !values.IsEmergency && !watchesDates(values);
export const goesNow = (values: MessageValues) => values.IsEmergency || (values.SendNow && !isSeries(values));
export const isOnDemand = ({ voiceSelected, VoiceMessageType }: MessageValues) =>
  voiceSelected && ['OnDemand', 'Both'].includes(VoiceMessageType);
export const asksToConfirm = (values: MessageValues) => values.IsEmergency && values.AsksToConfirm;
export const hasRecipients = ({ GroupIds, ProfileIds }: Pick<MessageValues, 'GroupIds' | 'ProfileIds'>) =>
  GroupIds.length + ProfileIds.length > 0;

export const weeklyOn = (date: string) =>
  `FREQ=WEEKLY;BYDAY=${WEEKDAYS[new Date(`${date}T00:00:00Z`).getUTCDay()]}`;

export const answersOf = ({ SurveyResponses }: MessageValues): Choice[] =>
  SurveyResponses.map((one) => ({ ...one, Response: one.Response.trim() })).filter((one) => one.Response);

/** What the chosen channels say once the blanks are filled. */
export function contentOf(values: MessageValues): TemplateContent {
  const content = fillBlanks(contentOfTemplate({ ...values, ...writtenOf(values) }), values.blanks);
  if (!isSurvey(values) && !asksToConfirm(values)) return content;
  // The answers are the event's. Any left in the voice content would stand in for them.
  return {
    ...content,
    VoiceContent: content.VoiceContent && { ...content.VoiceContent, SurveyResponses: [] },
  };
}

const sharedFieldsOf = (values: MessageValues) => ({
  Name: values.Name,
  Description: values.Description,
  Location: values.Location,
  Labels: values.Labels,
  SourceLanguage: values.SourceLanguage,
  GroupIds: values.GroupIds,
  ProfileIds: values.ProfileIds,
  IncludeFamilies: values.IncludeFamilies,
});

/** The body of a template's save. A channel that is switched off keeps its words. */
export function templateOf(values: MessageValues, IsDraft: boolean): TemplateInput {
  return {
    ...sharedFieldsOf(values),
    ...writtenOf(values),
    IsDraft,
    EventType: values.EventType === 'Transaction' ? 'Transaction' : 'Announcements',
    VoiceMessageType: values.VoiceMessageType,
    smsSelected: values.smsSelected,
    voiceSelected: values.voiceSelected,
    emailSelected: values.emailSelected,
  };
}

function timingOf(values: MessageValues) {
  const { StartDate, SendTime, RRule } = values;
  if (isAutomatic(values.EventType))
    return {
      SendTime,
      AutomaticDate: values.AutomaticDate,
      DaysBefore: isReminder(values) ? values.DaysBefore : null,
    };
  if (goesNow(values)) return { SendMode: 'Once', SendNow: true };
  return {
    SendNow: false,
    StartDate,
    SendTime,
    ...(isSeries(values) ? { SendMode: 'Schedule', RRule } : { SendMode: 'Once' }),
  };
}

/** The body of an event's save. `today` names a broadcast that has no subject. */
export function draftOf(values: MessageValues, today: string) {
  const { plain, ExceptionChoices } = values;
  return {
    ...sharedFieldsOf(values),
    ...contentOf(values),
    ...timingOf(values),
    ...(plain && !values.Name && { Name: nameOfBroadcast(plain, values.IsEmergency, today) }),
    ...(values.startsAgain && { StopDateLocal: null }),
    ...(isSeries(values) && ExceptionChoices.length > 0 && { ExceptionChoices }),
    TemplateID: values.TemplateID,
    Corrects: values.Corrects,
    EventType: values.EventType,
    Category: values.Category,
    IsEmergency: values.IsEmergency,
    AsksToConfirm: asksToConfirm(values),
    IgnoresQuietHours: values.IgnoresQuietHours,
    SurveyResponses: isSurvey(values) ? answersOf(values) : [],
    VoiceMessageType: values.voiceSelected ? values.VoiceMessageType : 'None',
    ExpirationTime: isOnDemand(values) && values.isAllDay ? '23:59' : null,
  } satisfies EventDraft;
}
