import * as v from 'valibot';
import { defineCall } from '../call';
import { requiredText } from '../fields';

export const Credentials = v.object({
  userName: requiredText('Please fill in username', 254, 'The username is too long'),
  password: v.pipe(
    v.string('Password must be supplied'),
    v.nonEmpty('Password must be supplied'),
    v.maxLength(1024, 'The password is too long'),
  ),
});

export const requestToken = defineCall({
  method: 'POST',
  path: '/api/auth/token',
  summary: 'Sign in. Takes JSON or a form.',
  body: v.object({
    grant_type: v.optional(v.literal('password', 'grant_type must be password'), 'password'),
    ...Credentials.entries,
  }),
  response: v.object({ Access_Token: v.string() }),
});

export const endSession = defineCall({
  method: 'POST',
  path: '/api/auth/logout',
  summary: 'End the session. Its tokens stop working at once.',
});
