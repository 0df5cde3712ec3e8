import * as v from 'valibot';
import { id, oneOf, optionalText, prepared, requiredText } from '../fields';
import { calendarDate, timeOfDay } from '../rules/calendar-date';
import { hasEmoji } from '../rules/emoji';
import { LANGUAGES } from '../rules/languages';
import { blanksIn, unfilledBlanks } from './blanks';
import { EmailContent, SMSContent, VoiceContent } from './content';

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

const EventFields = v.object({
  ...EventNaming.entries,
  /** The template that it was copied from, which is marked as used. */
  TemplateID: v.nullish(id('TemplateID')),
  SendMode: v.nullish(oneOf('SendMode', ['Once']), 'Once'),
  /** In place of `StartDate` and `SendTime`: the server's clock decides. */
  SendNow: v.nullish(v.boolean('SendNow must be true or false'), false),
  StartDate: v.nullish(calendarDate('StartDate')),
  SendTime: v.nullish(timeOfDay('SendTime')),
  /** It goes at once and by every channel, whatever time and channels are given. */
  IsEmergency: v.nullish(v.boolean('IsEmergency must be true or false'), false),
  GroupIds: v.nullish(
    v.pipe(v.array(id('A group id')), v.maxLength(1000, 'Choose at most 1,000 groups')),
    [],
  ),
  ProfileIds: v.nullish(v.array(v.pipe(v.string('A profile id must be text'), v.maxLength(100))), []),
  /** Also goes to the relatives of each resident among the recipients. */
  IncludeFamilies: v.nullish(v.boolean('IncludeFamilies must be true or false'), false),
  SourceLanguage: v.nullish(oneOf('SourceLanguage', LANGUAGES), 'English'),
  VoiceMessageType: v.nullish(oneOf('VoiceMessageType', ['Broadcast', 'None'])),
  SMSContent: v.nullish(SMSContent, null),
  EmailContent: v.nullish(EmailContent, null),
  VoiceContent: v.nullish(VoiceContent, null),
  smsSelected: v.nullish(v.boolean()),
  emailSelected: v.nullish(v.boolean()),
  voiceSelected: v.nullish(v.boolean()),
});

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
      (event) => event.SendNow || event.IsEmergency || Boolean(event.StartDate),
      'The start date is required.',
    ),
    ['StartDate'],
  ),
  v.forward(
    v.check(
      (event) => event.SendNow || event.IsEmergency || Boolean(event.SendTime),
      'The send time is required.',
    ),
    ['SendTime'],
  ),
);
export type NewEvent = v.InferOutput<typeof NewEvent>;

export const Event = v.object({
  ID: v.number(),
  Name: v.string(),
  Description: v.string(),
  Location: v.string(),
  EventType: v.string(),
  SendMode: v.string(),
  /** In the account's time zone, as is `SendTime`. */
  StartDate: v.string(),
  SendTime: v.string(),
  IsEmergency: v.boolean(),
  GroupIds: v.array(v.number()),
  ProfileIds: v.array(v.string()),
  IncludeFamilies: v.boolean(),
  SourceLanguage: v.string(),
  VoiceMessageType: v.string(),
  SMSContent: v.nullable(SMSContent),
  EmailContent: v.nullable(EmailContent),
  VoiceContent: v.nullable(VoiceContent),
  smsSelected: v.boolean(),
  emailSelected: v.boolean(),
  voiceSelected: v.boolean(),
  Version: v.number(),
});
export type Event = v.InferOutput<typeof Event>;
