import { LANGUAGES, timeOfDay } from '@hearthline/shared-api';
import { contentOfTemplate, emptyContent, FinishedContent } from '@hearthline/shared-api/content';
import {
  type AutomaticDate,
  blanksIn,
  COMPLIANCE_DAYS_BEFORE,
  type Event,
  type EventDraft,
  EventNaming,
  isLifeDate,
  unfilledBlanks,
} from '@hearthline/shared-api/events';
import type { UserInfo } from '@hearthline/shared-api/identity';
import * as v from 'valibot';

/** What the form holds. Every channel has its content, so that switching one off and on again loses nothing. */
export function valuesOf(event: Event | undefined, info: UserInfo) {
  const empty = emptyContent(info);
  const usual = info.AccountDetail.InputLanguageDefaultValue.toLowerCase();
  const reminders = event?.EventType === 'compliance' ? event.DaysBefore : null;
  return {
    Name: event?.Name ?? '',
    AutomaticDate: event?.AutomaticDate ?? (null as AutomaticDate | null),
    DaysBefore: COMPLIANCE_DAYS_BEFORE.filter((days) => reminders?.includes(days) ?? true),
    SendTime: event?.SendTime ?? '10:00',
    GroupIds: event?.SelectedGroups.map(({ Id }) => Id) ?? [],
    SourceLanguage:
      event?.SourceLanguage ?? LANGUAGES.find((one) => one.toLowerCase() === usual) ?? 'English',
    smsSelected: event?.smsSelected ?? false,
    voiceSelected: event?.voiceSelected ?? false,
    emailSelected: event?.emailSelected ?? false,
    SMSContent: event?.SMSContent ?? empty.SMSContent,
    VoiceContent: event?.VoiceContent ?? empty.VoiceContent,
    EmailContent: event?.EmailContent ?? empty.EmailContent,
  };
}
export type AutomaticValues = ReturnType<typeof valuesOf>;

/** By the path of the field, such as `SMSContent.Content`. */
export type Problems = Record<string, string | undefined>;

export interface PartProps {
  values: AutomaticValues;
  change: (changes: Partial<AutomaticValues>) => void;
  problems: Problems;
}

export const isReminder = ({ AutomaticDate: date }: AutomaticValues) => date !== null && !isLifeDate(date);

export function problemsOf(values: AutomaticValues): Problems {
  const content = contentOfTemplate(values);
  const problems: Problems = {};
  const issues = [
    ...(v.safeParse(v.pick(EventNaming, ['Name']), values).issues ?? []),
    ...(v.safeParse(FinishedContent, content).issues ?? []),
  ];
  for (const issue of issues) problems[v.getDotPath(issue) ?? ''] ??= issue.message;
  if (!values.AutomaticDate) problems.AutomaticDate = 'The event type is required.';
  if (isReminder(values) && values.DaysBefore.length === 0)
    problems.DaysBefore = 'Choose at least one reminder.';
  if (!v.is(timeOfDay('SendTime'), values.SendTime)) problems.SendTime = 'The send time is required.';
  if (values.GroupIds.length === 0) problems.GroupIds = 'Please select at least one group to continue.';
  if (!Object.values(content).some(Boolean)) problems.Channels = 'Channel Required';
  if (blanksIn(content).length > 0) problems.Channels = unfilledBlanks(content);
  return problems;
}

/** An edit keeps whatever the form does not show, such as the labels and a stop date. */
export function draftOf(values: AutomaticValues, stored?: Event): EventDraft {
  const { Description, Location, Category, Labels, Version, VoiceMessageType = 'None' } = stored ?? {};
  return {
    ...{ Description, Location, Category, Labels, Version },
    ...values,
    ...contentOfTemplate(values),
    DaysBefore: isReminder(values) ? values.DaysBefore : null,
    VoiceMessageType: VoiceMessageType === 'None' ? 'Broadcast' : VoiceMessageType,
  };
}
