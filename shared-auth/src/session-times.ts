import { IDLE_COUNTDOWN_SECONDS, IDLE_WARNING_SECONDS } from '@hearthline/shared-api/identity';
import type { SessionUser } from './session-user';
import { readNote, writeNote } from './tab-notes';

export const EXPIRY_WARNING_SECONDS = 90;
export const IDLE_LIMIT_SECONDS = IDLE_WARNING_SECONDS + IDLE_COUNTDOWN_SECONDS;

export const markActivity = (secondsAgo = 0) => writeNote('last-input', Date.now() - secondsAgo * 1000);

/** Since the last input in any tab. */
export function idleSeconds(): number {
  const lastInput = readNote('last-input');
  if (lastInput === undefined) return 0;
  const seconds = (Date.now() - Number(lastInput)) / 1000;
  if (seconds >= 0) return seconds;
  // The computer's clock was put back, which must not put off the logout.
  markActivity();
  return 0;
}

/** A token that was signed a moment ago tells how wrong this computer's clock is. */
export function setClockBy({ iat }: SessionUser): void {
  writeNote('clock-offset', Date.now() / 1000 - iat);
}

export function secondsToExpiry({ exp }: SessionUser): number {
  return exp - (Date.now() / 1000 - (Number(readNote('clock-offset')) || 0));
}

export const isHalfSpent = (user: SessionUser) => secondsToExpiry(user) < (user.exp - user.nbf) / 2;

/** The warning shows for the last `IDLE_COUNTDOWN_SECONDS` of it. */
export function secondsToLogout(user: SessionUser): number {
  const toWarning = Math.min(
    IDLE_WARNING_SECONDS - idleSeconds(),
    secondsToExpiry(user) - EXPIRY_WARNING_SECONDS,
  );
  return toWarning + IDLE_COUNTDOWN_SECONDS;
}
