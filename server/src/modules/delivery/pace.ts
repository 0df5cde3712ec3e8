import type { Channel } from '@hearthline/shared-api';
import { SegmentedMessage } from 'sms-segments-calculator';
import type { Settings } from '../../core/settings';

/** Each of these takes one of a segment's 160 places. Counting in full costs about as much as sending. */
const SHORT_AND_PLAIN = /^[\n -Z_a-z]{1,160}$/;

export const segmentsOf = (text: string) =>
  SHORT_AND_PLAIN.test(text) ? 1 : new SegmentedMessage(text).segmentsCount;

/** How long some segments, calls or mails take up their channel. Mail is not paced. */
export function millisecondsFor(channel: Channel, units: number, settings: Settings): number {
  if (channel === 'Email') return 0;
  return (1000 * units) / (channel === 'SMS' ? settings.SMS_PER_SECOND : settings.CALLS_PER_SECOND);
}
