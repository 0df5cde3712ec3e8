import {
  getCurrentUser,
  IDLE_COUNTDOWN_SECONDS,
  IDLE_WARNING_SECONDS,
} from '@hearthline/shared-api/identity';
import { create } from 'zustand';
import { callApi } from './call-api';
import { refreshToken } from './cookie-calls';
import { isEmbedded } from './portal-origin';
import { reloadInfoIfStale, signOut } from './session';
import { getSession } from './session-store';
import {
  EXPIRY_WARNING_SECONDS,
  IDLE_LIMIT_SECONDS,
  idleSeconds,
  isHalfSpent,
  markActivity,
  secondsToExpiry,
  secondsToLogout,
} from './session-times';
import type { SessionUser } from './session-user';
import { followOtherTabs } from './take-token';

const INPUTS = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'input'];
const RENEW_EVERY_MS = 10_000;
/** Within the slack that the server allows for hearing of input. */
const REPORT_INPUT_WITHIN_MS = 20_000;
/** From then on the server is asked whether the user is at work in an embedded page. */
const ASK_BEFORE_WARNING_SECONDS = 30;
/** The cookie gets a few tries before the user is troubled with a warning. */
const REFRESH_FROM_SECONDS = EXPIRY_WARNING_SECONDS + 30;

const countdown = create<{ seconds?: number }>(() => ({}));

/** The seconds until the logout, while the warning is due. */
export const useLogoutCountdown = (): number | undefined => countdown((state) => state.seconds);

let unreportedSince: number | undefined;
let askedAt = 0;
let isAsking = false;

function noteInput(): void {
  const { status } = getSession();
  if (status === 'signed-out' || status === 'replaced') return;
  const idle = idleSeconds();
  // Only an answer ends the warning. Nor does the touch that wakes a laptop revive its session.
  if (status === 'signed-in' && idle >= IDLE_WARNING_SECONDS && !isEmbedded()) return;
  if (idle >= 1) markActivity();
  // After a pause, a tab of the portal may be about to log out for want of this news.
  unreportedSince ??=
    Date.now() - (isEmbedded() && idle >= IDLE_COUNTDOWN_SECONDS ? REPORT_INPUT_WITHIN_MS : 0);
}

/** Input in a frame does not reach this page's listeners. */
function watchFocusedFrame(): void {
  const frame = document.activeElement;
  if (!(frame instanceof HTMLIFrameElement)) return;
  // For some seconds after a key or a click in a frame of any origin, the browser says so to the pages around it.
  if (navigator.userActivation?.isActive) noteInput();
  // Only a frame of our own origin has a document for us. A listener that is there already is not added again.
  for (const type of INPUTS)
    frame.contentDocument?.addEventListener(type, noteInput, { capture: true, passive: true });
}

/** Any request tells the server of the last input, and is answered with a new token when one is due. */
async function askServer(user: SessionUser): Promise<void> {
  const reporting = unreportedSince;
  unreportedSince = undefined;
  askedAt = Date.now();
  isAsking = true;
  try {
    if (secondsToExpiry(user) < REFRESH_FROM_SECONDS && !isEmbedded()) await refreshToken();
    else {
      reloadInfoIfStale();
      const { EmbeddedIdleSeconds = Infinity } = await callApi(getCurrentUser, {
        query: { from: isEmbedded() ? 'embed' : undefined },
        signal: AbortSignal.timeout(RENEW_EVERY_MS),
      });
      if (!isEmbedded() && EmbeddedIdleSeconds < idleSeconds()) markActivity(EmbeddedIdleSeconds);
    }
  } catch {
    unreportedSince ??= reporting;
  } finally {
    isAsking = false;
  }
}

let hasTriedLastRefresh = false;

/** Everything follows from the clock, never from counting ticks, which a hidden tab or a sleeping laptop skips. */
function check(): void {
  followOtherTabs();
  const session = getSession();
  if (session.status !== 'signed-in') return countdown.setState({ seconds: undefined });
  watchFocusedFrame();
  // The user of an embedded page may be at work in the portal, so the server alone ends that session.
  const left = isEmbedded() ? Infinity : secondsToLogout(session.user);

  if (left > 0) hasTriedLastRefresh = false;
  else if (idleSeconds() >= IDLE_LIMIT_SECONDS || (hasTriedLastRefresh && !isAsking))
    return void signOut('timeout');
  else if (!isAsking) {
    hasTriedLastRefresh = true;
    void askServer(session.user);
  }
  countdown.setState({ seconds: left <= IDLE_COUNTDOWN_SECONDS ? Math.max(0, Math.ceil(left)) : undefined });

  const hasNews = unreportedSince !== undefined && Date.now() - unreportedSince >= REPORT_INPUT_WITHIN_MS;
  const mayAsk = !isAsking && Math.abs(Date.now() - askedAt) >= RENEW_EVERY_MS;
  const isWarningNear = !isEmbedded() && idleSeconds() >= IDLE_WARNING_SECONDS - ASK_BEFORE_WARNING_SECONDS;
  if (mayAsk && (hasNews || isWarningNear || isHalfSpent(session.user))) void askServer(session.user);
}

/** Answers the warning, for every tab. */
export async function staySignedIn(): Promise<void> {
  check();
  const session = getSession();
  if (session.status !== 'signed-in') return;
  markActivity();
  unreportedSince = Date.now();
  const asked = askServer(session.user);
  check();
  await asked;
  check();
}

/** Keeps the session renewed, in step with the other tabs, and within its idle limit. Returns what stops it. */
export function watchSession(): () => void {
  const stopped = new AbortController();
  const listen = (target: EventTarget, types: string[], listener: () => void) => {
    for (const type of types) {
      target.addEventListener(type, listener, { capture: true, passive: true });
      stopped.signal.addEventListener('abort', () => target.removeEventListener(type, listener, true));
    }
  };
  listen(window, INPUTS, noteInput);
  listen(window, ['storage', 'pageshow', 'online'], check);
  listen(document, ['visibilitychange', 'resume'], check);
  const timer = setInterval(check, 1000);
  return () => {
    clearInterval(timer);
    stopped.abort();
  };
}
