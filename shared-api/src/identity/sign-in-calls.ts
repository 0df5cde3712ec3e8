import * as v from 'valibot';
import { defineCall } from '../call';
import { id, prepared, requiredText } from '../fields';
import { NewPassword, TypedPassword } from './session-rules';

const UserName = requiredText('Please fill in username', 254, 'The username is too long');
const Key = v.pipe(v.string('The key is missing'), v.maxLength(200, 'The key is too long'));

export const Credentials = v.object({ userName: UserName, password: TypedPassword });

/** What each step of signing in answers. The token's `RequiredAction` says what is still to do. */
export const SignInResult = v.object({ Success: v.literal(true), Token: v.string() });
export type SignInResult = v.InferOutput<typeof SignInResult>;

const Grant = v.variant(
  'grant_type',
  [
    v.object({
      grant_type: v.literal('password'),
      ...Credentials.entries,
      /** The account to open, if the user has entered it before. Otherwise their first is opened. */
      AccountId: v.optional(id('AccountId')),
    }),
    /** A browser leaves the token out: its HttpOnly cookie has it. */
    v.object({ grant_type: v.literal('refresh_token'), Refresh_Token: v.nullish(Key) }),
  ],
  'grant_type must be password or refresh_token',
);

/** OAuth clients write `username` and `refresh_token`. */
function inOurSpelling(given: v.InferInput<typeof Grant>) {
  const fields = new Map(Object.entries(given).map(([name, value]) => [name.toLowerCase(), value]));
  return {
    grant_type: fields.get('grant_type') ?? 'password',
    userName: fields.get('username'),
    password: fields.get('password'),
    AccountId: fields.get('accountid'),
    Refresh_Token: fields.get('refresh_token'),
  } as typeof given;
}

export const requestToken = defineCall({
  method: 'POST',
  path: '/api/auth/token',
  summary: 'Sign in, or trade a refresh token for a new pair. Takes JSON or a form.',
  body: prepared(Grant, inOurSpelling),
  response: v.object({ Access_Token: v.string(), Refresh_Token: v.string() }),
});

export const endSession = defineCall({
  method: 'POST',
  path: '/api/auth/logout',
  summary: 'End the session of the bearer token or the refresh cookie. Its tokens stop working at once.',
});

export const requestPasswordReset = defineCall({
  method: 'POST',
  path: '/api/v2/user/passwordreset',
  summary: 'Mail a link to reset the password. The answer is the same whether or not the user exists.',
  body: v.object({ UserName }),
  response: v.object({ Success: v.literal(true) }),
});

export const signInWithResetKey = defineCall({
  method: 'GET',
  path: '/api/v2/user/resetkey',
  summary: 'Start a session that may only change the password, after MFA if the user has it.',
  query: v.object({ resetKey: Key }),
  response: SignInResult,
});

export const changePassword = defineCall({
  method: 'POST',
  path: '/api/v2/user/changePassword',
  summary: "Change the password and end the user's other sessions. A voluntary change needs the current one.",
  body: v.object({
    Password: NewPassword,
    CurrentPassword: v.nullish(v.pipe(v.string(), v.maxLength(1024))),
  }),
  response: SignInResult,
});

export const validatePassword = defineCall({
  method: 'POST',
  path: '/api/v2/activate/validatePassword',
  summary: 'Whether anything is wrong with a new password: false, or a 400 that says what.',
  body: v.object({ Password: NewPassword }),
  response: v.boolean(),
});

export const validateActivationKey = defineCall({
  method: 'GET',
  path: '/api/v2/activate/:key/validate',
  summary: 'Answers 204 when the key of an invitation can still be used.',
  params: v.object({ key: Key }),
});

export const activateUser = defineCall({
  method: 'PUT',
  path: '/api/v2/activate',
  summary: 'Accept an invitation: set the first password and sign in.',
  body: v.object({
    Key,
    Password: NewPassword,
    Confirm: v.pipe(
      v.string('Confirm Password must be filled out'),
      v.nonEmpty('Confirm Password must be filled out'),
    ),
  }),
  response: SignInResult,
});

/** Authenticator apps show a space in the middle, and a script may send a number. */
function code(missing: string) {
  return v.pipe(
    v.union([v.string(), v.number()], missing),
    v.transform((given) =>
      typeof given === 'number' ? String(given).padStart(6, '0') : given.replace(/\s/g, ''),
    ),
    v.nonEmpty(missing),
  );
}

export const submitMfaPin = defineCall({
  method: 'POST',
  path: '/api/v2/user/mfa',
  summary: 'Give the code of the authenticator app. Each code works once.',
  body: v.object({ pin: code('Password must be supplied') }),
  response: SignInResult,
});

export const getMfaKey = defineCall({
  method: 'GET',
  path: '/api/v2/user/mfa',
  summary:
    'The secret to put in an authenticator app, and its otpauth address. 409 means that MFA is set up already.',
  response: v.object({ Key: v.string(), Uri: v.string() }),
});

export const createMfa = defineCall({
  method: 'POST',
  path: '/api/v2/user/mfa/create',
  summary:
    'Switch MFA on with two consecutive codes. The server holds the secret, so the key is only compared.',
  body: v.object({ key: v.nullish(Key), code1: code('Required'), code2: code('Required') }),
  response: SignInResult,
});
