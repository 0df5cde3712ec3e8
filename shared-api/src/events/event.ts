import * as v from 'valibot';
import { Label, MAX_LABELS, TOO_MANY_LABELS } from '../content/label-calls';
import { id, oneOf, optionalText, prepared, requiredText } from '../fields';
import { calendarDate, timeOfDay } from '../rules/calendar-date';
import { hasEmoji } from '../rules/emoji';
import { LANGUAGES } from '../rules/languages';
import { AUTOMATIC_DATES, AutomaticFields } from './automatic';
import { blanksIn, unfilledBlanks } from './blanks';
import { CHANNELS, EmailContent, SMSContent, SurveyResponses, VoiceContent } from './content';
import { Choice, problemOfChoices } from './question';
import { problemOfRule } from './recurrence-rule';

export const VOICE_MESSAGE_TYPES = ['Broadcast', 'OnDemand', 'Both', 'None'] as const;
export type VoiceMessageType = (typeof VOICE_MESSAGE_TYPES)[number];

export const EVENT_TYPES = ['Announcements', 'SimpleSurvey', 'compliance', 'lifedate'] as const;
export type EventType = (typeof EVENT_TYPES)[number];

const TYPE_ALIASES = new Map([
  ['announcement', 'Announcements'],
  ['basic', 'Announcements'],
  ['survey', 'SimpleSurvey'],
]);

/** `automatic` stands for both compliance and lifedate. */
export const EventKind = v.pipe(
  v.string('The event type must be text'),
  v.transform((given) => TYPE_ALIASES.get(given.toLowerCase()) ?? given),
  oneOf('The event type', [...EVENT_TYPES, 'automatic']),
);
export type EventKind = v.InferOutput<typeof EventKind>;

export const isAutomatic = (kind?: string | null) =>
  kind === 'compliance' || kind === 'lifedate' || kind === 'automatic';

export const RuleText = v.pipe(
  v.string('RRule must be text'),
  v.trim(),
  v.check(
    (text) => !text || !problemOfRule(text),
    ({ input }) => problemOfRule(input) ?? '',
  ),
);

/** All Day is 23:59. Without it, an On Demand message is current for an hour. */
export const ExpirationTime = v.nullish(
  v.pipe(
    v.string('ExpirationTime must be 23:59 or null'),
    v.regex(/^(23:59(:\d\d)?)?$/, 'ExpirationTime must be 23:59 or null'),
  ),
);

/** Texts and calls go during the account's quiet hours. A person's own do-not-call window still holds them. */
export const IgnoresQuietHours = v.nullish(v.boolean('IgnoresQuietHours must be true or false'), false);

const noEmoji = (name: string) =>
  v.check((text: string) => !hasEmoji(text), `${name} can not include emojis`);

/** A channel is sent when its content is there, unless its `…Selected` flag is false. */
const SELECTED_FLAGS = {
  SMSContent: 'smsSelected',
  EmailContent: 'emailSelected',
  VoiceContent: 'voiceSelected',
};

function withoutDeselectedContent<Given extends object>(event: Given): Given {
  const fields = event as Record<string, unknown>;
  const deselected = Object.entries(SELECTED_FLAGS).filter(([, selected]) => fields[selected] === false);
  return { ...event, ...Object.fromEntries(deselected.map(([content]) => [content, null])) };
}

export const EventNaming = v.object({
  Name: v.pipe(
    requiredText('The name is required', 50, 'Name must not exceed 50 characters'),
    noEmoji('Name'),
  ),
  Description: v.pipe(optionalText('Description', 600), noEmoji('Description')),
  Location: v.pipe(optionalText('Location', 200), noEmoji('Location')),
});

/**
 * What becomes of an occurrence that no longer follows its series when the rule changes. Keep: it stays as it is, in
 * place of the new rule's date. Both: the new date is sent as well. Drop: an unsent one gives way to the new rule.
 */
export const ExceptionChoices = v.nullish(
  v.array(
    v.object({ Date: calendarDate('Date'), Choice: oneOf('Choice', ['Keep', 'Both', 'Drop']) }),
    'ExceptionChoices must be a list',
  ),
  [],
);

const EventFields = v.object({
  ...EventNaming.entries,
  /** The template that it was copied from, which is marked as used if it is still there. */
  TemplateID: v.nullish(id('TemplateID')),
  /** In a new event: the occurrence whose message it replaces, which leaves the On Demand line at once. */
  Corrects: v.nullish(v.object({ EventId: id('EventId'), Date: calendarDate('Date') })),
  EventType: v.nullish(EventKind, 'Announcements'),
  ...AutomaticFields.entries,
  Category: v.nullish(optionalText('Category', 50), ''),
  Labels: v.nullish(
    v.pipe(
      v.array(v.object({ EntityLabelId: id('EntityLabelId') })),
      v.maxLength(MAX_LABELS, TOO_MANY_LABELS),
    ),
    [],
  ),
  /** Without it, an event repeats when it has an `RRule`. */
  SendMode: v.nullish(oneOf('SendMode', ['Once', 'Schedule'])),
  RRule: v.nullish(RuleText, ''),
  /** In an edit: null starts a stopped series again, and leaving it out changes nothing. */
  StopDateLocal: v.nullish(calendarDate('StopDateLocal')),
  /** In an edit that changes a series' rule or start. An occurrence that is not named is kept. */
  ExceptionChoices,
  ExpirationTime,
  /** A survey's answers. Without them, those of its `VoiceContent` count. */
  SurveyResponses: v.nullish(SurveyResponses, []),
  /** For an emergency: "press 1, or reply 1". */
  AsksToConfirm: v.nullish(v.boolean('AsksToConfirm must be true or false'), false),
  Version: v.nullish(id('Version')),
  /** In place of `StartDate` and `SendTime`: the server's clock decides. */
  SendNow: v.nullish(v.boolean('SendNow must be true or false'), false),
  StartDate: v.nullish(calendarDate('StartDate')),
  SendTime: v.nullish(timeOfDay('SendTime')),
  /** It goes at once and by every channel, whatever time and channels are given. */
  IsEmergency: v.nullish(v.boolean('IsEmergency must be true or false'), false),
  IgnoresQuietHours,
  GroupIds: v.nullish(
    v.pipe(v.array(id('A group id')), v.maxLength(1000, 'Choose at most 1,000 groups')),
    [],
  ),
  ProfileIds: v.nullish(v.array(v.pipe(v.string('A profile id must be text'), v.maxLength(100))), []),
  /** Also goes to the relatives of each resident among the recipients. */
  IncludeFamilies: v.nullish(v.boolean('IncludeFamilies must be true or false'), false),
  SourceLanguage: v.nullish(oneOf('SourceLanguage', LANGUAGES), 'English'),
  VoiceMessageType: v.nullish(oneOf('VoiceMessageType', VOICE_MESSAGE_TYPES)),
  SMSContent: v.nullish(SMSContent, null),
  EmailContent: v.nullish(EmailContent, null),
  VoiceContent: v.nullish(VoiceContent, null),
  smsSelected: v.nullish(v.boolean()),
  emailSelected: v.nullish(v.boolean()),
  voiceSelected: v.nullish(v.boolean()),
});

type EventFields = v.InferOutput<typeof EventFields>;

export const repeats = ({ SendMode, RRule, IsEmergency }: EventFields) =>
  !IsEmergency && (SendMode ? SendMode === 'Schedule' : Boolean(RRule));

export const choicesOf = ({ SurveyResponses, VoiceContent }: EventFields): Choice[] =>
  SurveyResponses.length > 0 ? SurveyResponses : (VoiceContent?.SurveyResponses ?? []);

const needsTime = (event: EventFields) => !event.SendNow && !event.IsEmergency;

export const NewEvent = v.pipe(
  prepared(EventFields, withoutDeselectedContent),
  v.forward(
    v.check(
      (event) => event.GroupIds.length + event.ProfileIds.length > 0,
      'Please select at least one profile or group to continue',
    ),
    ['GroupIds'],
  ),
  v.check(
    (event) => Boolean(event.SMSContent ?? event.EmailContent ?? event.VoiceContent),
    'Channel Required',
  ),
  v.check(
    (event) => blanksIn(event).length === 0,
    ({ input }) => unfilledBlanks(input),
  ),
  v.forward(
    v.check((event) => !event.VoiceContent || event.VoiceMessageType !== 'None', 'Message type Required'),
    ['VoiceMessageType'],
  ),
  v.forward(
    v.check(
      (event) => !needsTime(event) || isAutomatic(event.EventType) || Boolean(event.StartDate),
      'The start date is required.',
    ),
    ['StartDate'],
  ),
  v.forward(
    v.check((event) => !needsTime(event) || Boolean(event.SendTime), 'The send time is required.'),
    ['SendTime'],
  ),
  v.forward(
    v.check(
      (event) => !repeats(event) || isAutomatic(event.EventType) || Boolean(event.RRule),
      'An event that is sent more than once needs a repeat rule.',
    ),
    ['RRule'],
  ),
  v.check(
    (event) => (isAutomatic(event.EventType) ? needsTime(event) : !(repeats(event) && event.SendNow)),
    'An event that repeats needs a time of day. It cannot be sent now or as an emergency.',
  ),
  v.forward(
    v.check(
      (event) => event.EventType !== 'SimpleSurvey' || !problemOfChoices(choicesOf(event)),
      ({ input }) => problemOfChoices(choicesOf(input)) ?? '',
    ),
    ['SurveyResponses'],
  ),
  v.forward(
    v.check(
      (event) =>
        event.EventType !== 'SimpleSurvey' ||
        !event.VoiceContent ||
        !['OnDemand', 'Both'].includes(event.VoiceMessageType ?? ''),
      'A survey is called out. It cannot be On Demand.',
    ),
    ['VoiceMessageType'],
  ),
);
export type NewEvent = v.InferOutput<typeof NewEvent>;

export const EVENT_STATUSES = ['Active', 'Stopped', 'Complete'] as const;

/** How far one send has come. It is Sending while any of its messages has yet to leave. */
export const Progress = v.picklist(['Scheduled', 'Sending', 'Complete', 'Missed', 'Cancelled']);
export type Progress = v.InferOutput<typeof Progress>;

/** An event in a list. */
export const EventSummary = v.object({
  ID: v.number(),
  Type: v.picklist(['Event', 'Instance']),
  Name: v.string(),
  Description: v.string(),
  Location: v.string(),
  Category: v.string(),
  Labels: v.array(Label),
  EventType: v.picklist(EVENT_TYPES),
  /** Active while something is still to be sent, or a survey is open. */
  Status: v.picklist(EVENT_STATUSES),
  /** That of its latest send. */
  Progress,
  SendMode: v.picklist(['Once', 'Schedule']),
  RRule: v.nullable(v.string()),
  /** In the account's time zone, as are the other dates and times. */
  StartDate: v.string(),
  SendTime: v.string(),
  /** Nothing is sent on or after it. */
  StopDateLocal: v.nullable(v.string()),
  /** As yyyy-MM-ddTHH:mm:ss. */
  NextSendDate: v.nullable(v.string()),
  /** The date that names the latest occurrence whose time has come. */
  LastOccurrenceDate: v.nullable(v.string()),
  /** When the latest of its sends that went out began to leave, as yyyy-MM-ddTHH:mm:ss. */
  LastSendDate: v.nullable(v.string()),
  ExpirationTime: v.nullable(v.string()),
  AutomaticDate: v.nullable(v.picklist(AUTOMATIC_DATES)),
  DaysBefore: v.nullable(v.array(v.number())),
  IsEmergency: v.boolean(),
  IgnoresQuietHours: v.boolean(),
  AsksToConfirm: v.boolean(),
  SurveyResponses: v.array(Choice),
  GroupIds: v.array(v.number()),
  ProfileIds: v.array(v.string()),
  /** The names of those of its groups that still exist. */
  SelectedGroups: v.array(v.object({ Id: v.number(), Name: v.string() })),
  IncludeFamilies: v.boolean(),
  SourceLanguage: v.picklist(LANGUAGES),
  VoiceMessageType: v.picklist(VOICE_MESSAGE_TYPES),
  Channels: v.array(v.picklist(CHANNELS)),
  /** Who saved it last. */
  Author: v.string(),
  Version: v.number(),
});
export type EventSummary = v.InferOutput<typeof EventSummary>;

/** It can be changed and sent back as the body of an edit. */
export const Event = v.object({
  ...EventSummary.entries,
  SMSContent: v.nullable(SMSContent),
  EmailContent: v.nullable(EmailContent),
  VoiceContent: v.nullable(VoiceContent),
  smsSelected: v.boolean(),
  emailSelected: v.boolean(),
  voiceSelected: v.boolean(),
});
export type Event = v.InferOutput<typeof Event>;
