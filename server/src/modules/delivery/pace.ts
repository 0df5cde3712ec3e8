import type { Channel } from '@hearthline/shared-api';
import { SegmentedMessage } from 'sms-segments-calculator';
import type { Settings } from '../../core/settings';

export const segmentsOf = (text: string) => new SegmentedMessage(text).segmentsCount;

/** How long some segments, calls or mails take up their channel. Mail is not paced. */
export function millisecondsFor(channel: Channel, units: number, settings: Settings): number {
  if (channel === 'Email') return 0;
  return (1000 * units) / (channel === 'SMS' ? settings.SMS_PER_SECOND : settings.CALLS_PER_SECOND);
}
