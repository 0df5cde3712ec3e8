import type { Channel } from '@hearthline/shared-api';
import { SegmentedMessage } from 'sms-segments-calculator';
import type { Settings } from '../../../core/settings';

/** Each of these takes one of a segment's 160 places. Counting in full costs about as much as sending. */
const SHORT_AND_PLAIN = /^[\n -Z_a-z]{1,160}$/;

export const segmentsOf = (text: string) =>
  SHORT_AND_PLAIN.test(text) ? 1 : new SegmentedMessage(text).segmentsCount;

/** How long some segments, calls or mails take up their channel. Mail takes no time unless it has a rate. */
export function millisecondsFor(channel: Channel, units: number, settings: Settings): number {
  const { SMS_PER_SECOND: SMS, CALLS_PER_SECOND: Voice, MAILS_PER_SECOND: Email = Infinity } = settings;
  return (1000 * units) / { SMS, Voice, Email }[channel];
}
