import { LANGUAGES } from '@hearthline/shared-api';
import {
  channelsOfTemplate,
  contentOfTemplate,
  emptyContent,
  type TemplateContent,
} from '@hearthline/shared-api/content';
import {
  type Choice,
  type Event,
  type EventDraft,
  fillBlanks,
  type NewEvent,
  WEEKDAYS,
} from '@hearthline/shared-api/events';
import type { UserInfo } from '@hearthline/shared-api/identity';

/** A template, an event or an occurrence, with whatever time is already known. */
export type EventSource = Partial<Omit<Event, keyof TemplateContent> & TemplateContent> & {
  TemplateID?: number;
};

/** What is being changed. A new event has none. */
export interface Original {
  event: Event;
  /** The date that names the occurrence, when only that one changes. */
  date?: string;
}

/** What the form holds. Every channel has its content, so that switching one off and on again loses nothing. */
export function valuesOf(source: EventSource, info: UserInfo) {
  const { SMSContent = null, VoiceContent = null, EmailContent = null } = source;
  const channels = channelsOfTemplate({ ...source, SMSContent, VoiceContent, EmailContent });
  const empty = emptyContent(info);
  const email = EmailContent ?? empty.EmailContent;
  const usual = info.AccountDetail.InputLanguageDefaultValue.toLowerCase();
  return {
    TemplateID: source.TemplateID,
    EventType: source.EventType ?? 'Announcements',
    AutomaticDate: source.AutomaticDate,
    DaysBefore: source.DaysBefore as EventDraft['DaysBefore'],
    Category: source.Category,
    Name: source.Name ?? '',
    Description: source.Description ?? '',
    Location: source.Location ?? '',
    Labels: source.Labels ?? [],
    SourceLanguage:
      source.SourceLanguage ?? LANGUAGES.find((one) => one.toLowerCase() === usual) ?? 'English',
    SendMode: source.SendMode ?? 'Once',
    SendNow: false,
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
export type EventValues = ReturnType<typeof valuesOf>;

export interface StepProps {
  values: EventValues;
  change: (changes: Partial<EventValues>) => void;
  problems: Record<string, string | undefined>;
  original?: Original;
}

export const isDate = (text: string) => /^\d{4}-\d\d-\d\d$/.test(text);
export const isTime = (text: string) => /^([01]\d|2[0-3]):[0-5]\d$/.test(text);
export const isSurvey = ({ EventType }: EventValues) => EventType === 'SimpleSurvey';
export const isSeries = ({ SendMode, IsEmergency }: EventValues) => SendMode === 'Schedule' && !IsEmergency;
export const goesNow = (values: EventValues) => values.IsEmergency || (values.SendNow && !isSeries(values));
export const isOnDemand = ({ voiceSelected, VoiceMessageType }: EventValues) =>
  voiceSelected && ['OnDemand', 'Both'].includes(VoiceMessageType);
export const asksToConfirm = (values: EventValues) => values.IsEmergency && values.AsksToConfirm;

export const weeklyOn = (date: string) =>
  `FREQ=WEEKLY;BYDAY=${WEEKDAYS[new Date(`${date}T00:00:00Z`).getUTCDay()]}`;

export const answersOf = ({ SurveyResponses }: EventValues): Choice[] =>
  SurveyResponses.map((one) => ({ ...one, Response: one.Response.trim() })).filter((one) => one.Response);

/** What the chosen channels say once the blanks are filled. */
export function contentOf(values: EventValues): TemplateContent {
  const content = fillBlanks(contentOfTemplate(values), values.blanks);
  if (!isSurvey(values) && !asksToConfirm(values)) return content;
  // The answers are the event's. Any left in the voice content would stand in for them.
  return {
    ...content,
    VoiceContent: content.VoiceContent && { ...content.VoiceContent, SurveyResponses: [] },
  };
}

/** The body of a save. */
export function draftOf(values: EventValues) {
  const { TemplateID, EventType, AutomaticDate, DaysBefore, Category, Name, Description, Location } = values;
  const { Labels, SourceLanguage, GroupIds, ProfileIds, IncludeFamilies, IsEmergency } = values;
  return {
    ...{ TemplateID, EventType, AutomaticDate, DaysBefore, Category, Name, Description, Location },
    ...{ Labels, SourceLanguage, GroupIds, ProfileIds, IncludeFamilies, IsEmergency },
    ...contentOf(values),
    ...(goesNow(values) ? { SendNow: true } : { StartDate: values.StartDate, SendTime: values.SendTime }),
    ...(values.startsAgain && { StopDateLocal: null }),
    SendMode: isSeries(values) ? 'Schedule' : 'Once',
    RRule: isSeries(values) ? values.RRule : '',
    ...(isSeries(values) &&
      values.ExceptionChoices.length > 0 && { ExceptionChoices: values.ExceptionChoices }),
    AsksToConfirm: asksToConfirm(values),
    IgnoresQuietHours: values.IgnoresQuietHours,
    SurveyResponses: isSurvey(values) ? answersOf(values) : [],
    VoiceMessageType: values.voiceSelected ? values.VoiceMessageType : 'None',
    ExpirationTime: isOnDemand(values) && values.isAllDay ? '23:59' : null,
  } satisfies EventDraft;
}
