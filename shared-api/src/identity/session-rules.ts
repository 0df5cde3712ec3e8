import * as v from 'valibot';

/** Without input for this long, the browser warns, counts down, and logs out. */
export const IDLE_WARNING_SECONDS = 900;
export const IDLE_COUNTDOWN_SECONDS = 60;
/** The server waits this much longer, since it hears of input only with the next request. */
export const IDLE_SLACK_SECONDS = 30;

/**
 * The browser sends the seconds since the last input in any tab, so that its polling is not taken for activity.
 * A request without it is activity.
 */
export const IDLE_HEADER = 'X-Idle-Seconds';

/** An answer carries a new access token in it once the old one is half spent or out of date. */
export const EXTEND_AUTH_HEADER = 'extend-auth';

/** What must be done before a sign-in is complete. `MfaSetup` is for a user who must have MFA and has none. */
export type RequiredAction = 'Mfa' | 'ChangePassword' | 'MfaSetup';

export const MIN_PASSWORD_LENGTH = 12;
const MAX_PASSWORD_LENGTH = 1024;

export const TypedPassword = v.pipe(
  v.string('Password must be supplied'),
  v.nonEmpty('Password must be supplied'),
  v.maxLength(MAX_PASSWORD_LENGTH, 'The password is too long'),
);

export const NewPassword = v.pipe(
  TypedPassword,
  v.check(
    (text) => [...text].length >= MIN_PASSWORD_LENGTH,
    `The password must have at least ${MIN_PASSWORD_LENGTH} characters`,
  ),
);

export const WRONG_PIN = 'Please enter the correct pin';
