import { smsSegments } from '@hearthline/shared-api';
import type { Channel } from '@hearthline/shared-api/events';
import { SECOND } from '../../../core/clock';
import type { Settings } from '../../../core/settings';

/** Unused time that a pace may make up for, so that the gaps between claims do not lower its rate. */
export const CATCH_UP_MS = 100;
/** A pace that was free for this long starts anew. It first earns the time to catch up with, so it is never ahead. */
const IDLE_AFTER_MS = 1000;
/** The least between two claims that a pace holds back. */
export const SHORTEST_PAUSE_MS = CATCH_UP_MS / 4;
/** A time that was stamped further ahead than this came from a clock that has been set back since. */
export const CLOCK_SLACK = 3 * SECOND;

/** How much of a rate a message takes. */
export const unitsOf = ({ channel, body }: { channel: Channel; body: string }) =>
  channel === 'SMS' ? smsSegments(body) : 1;

/** In units a second, for the whole installation. */
export const channelRate = (channel: Channel, settings: Settings) =>
  ({
    SMS: settings.SMS_PER_SECOND_TOTAL,
    Voice: settings.CALLS_PER_SECOND,
    Email: settings.MAILS_PER_SECOND,
  })[channel] ?? Infinity;

/** The same for one sender, given the rate that Super has set for it. Only texts have one. */
export const senderRate = (channel: Channel, own: number | null, settings: Settings) =>
  channel === 'SMS' ? (own ?? settings.SMS_PER_SECOND) : Infinity;

/** In milliseconds since 1970. Null for a sender that has never sent. */
export interface StoredPace {
  free_at: number | null;
  claimed_at: number | null;
}

export function paceAt(now: number, perSecond: number, { free_at, claimed_at }: StoredPace) {
  const wasIdle = free_at === null || free_at < now - IDLE_AFTER_MS || (claimed_at ?? 0) > now + CLOCK_SLACK;
  const isPaced = perSecond < Infinity;
  const start = wasIdle || !isPaced ? now : Math.max(free_at, now - CATCH_UP_MS);
  const endOf = (units: number) => start + (1000 * units) / perSecond;
  return {
    isPaced,
    /** Whether a message may leave now, after so many units of this claim. */
    allows: (units: number) => endOf(units) <= now,
    /** When the next may leave, once so many have. */
    freeAfter: (units: number) => endOf(units) + (wasIdle && isPaced && units > 0 ? CATCH_UP_MS : 0),
  };
}
export type Pace = ReturnType<typeof paceAt>;
