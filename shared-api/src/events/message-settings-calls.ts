import * as v from 'valibot';
import { defineCall } from '../call';
import { id, optionalText } from '../fields';
import { timeOfDay } from '../rules/calendar-date';
import { hasEmoji } from '../rules/emoji';
import { MAX_TEXT_LENGTH } from './content';

const optionalTime = (name: string) =>
  v.nullish(v.union([v.literal(''), timeOfDay(name)], `${name} must be a time of day, written HH:mm`), '');

export const MessageSettings = v.pipe(
  v.object({
    /** The do-not-call window of everyone who has none of their own. Both are empty for none. */
    QuietBeginTime: optionalTime('QuietBeginTime'),
    QuietEndTime: optionalTime('QuietEndTime'),
    /** What the On Demand line says first. Empty gives `defaultGreeting`. */
    OnDemandGreeting: v.pipe(
      optionalText('The greeting', MAX_TEXT_LENGTH),
      v.check((text) => !hasEmoji(text), 'The greeting can not include emojis'),
    ),
    Version: v.nullish(id('Version')),
  }),
  v.forward(
    v.check(
      ({ QuietBeginTime: begin, QuietEndTime: end }) => Boolean(begin) === Boolean(end),
      'Quiet hours need both a start and an end',
    ),
    ['QuietEndTime'],
  ),
  v.forward(
    v.check(
      ({ QuietBeginTime: begin, QuietEndTime: end }) => !begin || begin !== end,
      'Quiet hours must end at another time than they start',
    ),
    ['QuietEndTime'],
  ),
);
export type MessageSettings = v.InferOutput<typeof MessageSettings>;

export const defaultGreeting = (community: string) => `Hello. This is the message line of ${community}.`;

const settings = {
  path: '/api/v2/settings/messages',
  response: v.object({
    QuietBeginTime: v.string(),
    QuietEndTime: v.string(),
    OnDemandGreeting: v.string(),
    /** The number to call, which is the account's own. */
    OnDemandNumber: v.nullable(v.string()),
    Version: v.number(),
  }),
};

export const getMessageSettings = defineCall({
  ...settings,
  method: 'GET',
  summary: "The account's default quiet hours and its On Demand greeting.",
});

export const saveMessageSettings = defineCall({
  ...settings,
  method: 'PUT',
  summary: 'Replace them.',
  body: MessageSettings,
});
