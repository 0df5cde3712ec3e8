import * as v from 'valibot';
import { defineCall } from '../call';
import { optionalText, requiredText } from '../fields';
import { SignInResult } from './sign-in-calls';

export const startSamlSignIn = defineCall({
  method: 'POST',
  path: '/api/auth/saml/start',
  summary: "The address at which this browser signs in with a community's identity provider.",
  body: v.object({
    Community: requiredText('Sign-in name must be supplied', 100, 'That sign-in name is too long'),
    RedirectTo: optionalText('RedirectTo', 1000),
  }),
  response: v.object({ Url: v.string() }),
});

export const finishSamlSignIn = defineCall({
  method: 'POST',
  path: '/api/auth/saml/exchange',
  summary: "Trade the identity provider's answer, which this browser holds in a cookie, for a token.",
  body: v.object({ LogoutUrl: optionalText('LogoutUrl', 2000) }),
  response: v.object({
    ...SignInResult.entries,
    SessionId: v.string(),
    /** The one that was given, or empty when the account has not configured it. */
    LogoutUrl: v.string(),
    RedirectTo: v.string(),
  }),
});

export const startIconRedirect = defineCall({
  method: 'POST',
  path: '/api/v2/user/iconRedirect',
  summary: "The account's icon-redirect target, with two tokens that each work once, within 60 seconds.",
  response: v.object({ Url: v.string() }),
});

export const NO_PARTNER_ACCOUNT = 'This account has no associated caremerge account';
export const NO_PARTNER_LINKING = 'This account is not configured to support user linking';

const partnerToken = requiredText("The partner's token must be supplied", 8000, 'The token is too long');
const Email = requiredText('Email must be supplied', 320, 'Email is too long');
const Password = v.pipe(
  v.string('Password must be supplied'),
  v.nonEmpty('Password must be supplied'),
  v.maxLength(1000, 'Password is too long'),
);
const Done = v.object({ Success: v.literal(true) });

export const exchangePartnerToken = defineCall({
  method: 'POST',
  path: '/api/auth/caremerge/exchange',
  summary: "Sign in with the partner's token. A bad token is a 403, and a user who is not linked yet a 409.",
  body: v.object({ caremergeJwt: partnerToken }),
  response: SignInResult,
});

export const linkWithPassword = defineCall({
  method: 'POST',
  path: '/api/v2/integration/associate/user',
  summary: "Link the partner's user to the user with this Hearthline password, and sign in.",
  body: v.object({ CaremergeJwt: partnerToken, Email, Password }),
  response: SignInResult,
});

export const requestLinkMail = defineCall({
  method: 'POST',
  path: '/api/v2/integration/associate/verify',
  summary: 'Mail a key that confirms the link. The answer is the same whether or not the user exists.',
  body: v.object({ CaremergeJwt: partnerToken }),
  response: Done,
});

export const linkWithKey = defineCall({
  method: 'POST',
  path: '/api/v2/integration/associate/confirm',
  summary: "Link the partner's user with the key from the verification mail, and sign in.",
  body: v.object({ Key: requiredText('Key must be supplied', 200, 'Key is too long') }),
  response: SignInResult,
});

export const linkCurrentUser = defineCall({
  method: 'POST',
  path: '/api/v2/integration/associate/currentuser',
  summary: "Link the partner's user to the signed-in user.",
  body: v.object({ CaremergeJwt: partnerToken }),
  response: Done,
});

export const getPartnerConfig = defineCall({
  method: 'GET',
  path: '/api/v2/caremerge/config',
  summary: 'Whether the account and the user are connected to the partner.',
  response: v.object({
    FacilityId: v.number(),
    /** Empty unless the account supports user linking. */
    LoginUrl: v.string(),
    IsLinked: v.boolean(),
  }),
});

export const linkWithPartnerPassword = defineCall({
  method: 'POST',
  path: '/api/v2/caremerge/user/link',
  summary: 'Link the signed-in user with their password at the partner, which is not kept.',
  body: v.object({ Email, Password }),
  response: Done,
});

export const getPartnerUserToken = defineCall({
  method: 'GET',
  path: '/api/v2/caremerge/user/token',
  summary: "A token for the partner's login address. A user who is not linked gets 409.",
  response: v.object({ Token: v.string() }),
});
