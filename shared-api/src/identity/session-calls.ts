import * as v from 'valibot';
import { defineCall } from '../call';
import { id, oneOf, wholeNumber } from '../fields';
import { ArtifactName, ArtifactVersion } from '../releases/names';
import { SignInResult } from './sign-in-calls';

export const getCurrentUser = defineCall({
  method: 'GET',
  path: '/api/v2/user',
  summary: 'The signed-in user, with the rights that they have now.',
  /** An embedded page says so, and the portal's tabs then hear of its input. */
  query: v.object({ from: v.optional(oneOf('from', ['embed'])) }),
  response: v.object({
    UserId: v.number(),
    UserName: v.string(),
    Email: v.string(),
    FirstName: v.string(),
    LastName: v.string(),
    Roles: v.array(v.string()),
    Permissions: v.array(v.string()),
    HasMfa: v.boolean(),
    /** Since the last input in a page that another site embeds, if there has been any. */
    EmbeddedIdleSeconds: v.optional(v.number()),
  }),
});

export const OwnAccount = v.object({
  Id: v.number(),
  Name: v.string(),
  /** 0 where the user may not read the inbox. */
  UnreadConversationCount: v.number(),
  CustomerType: v.picklist(['Enterprise', 'Standalone']),
  /** The account asks for MFA, and the user has none yet. */
  NeedsMfaSetup: v.optional(v.boolean()),
});
export type OwnAccount = v.InferOutput<typeof OwnAccount>;

export const listOwnAccounts = defineCall({
  method: 'GET',
  path: '/api/v2/user/accounts',
  summary: 'The accounts that this session can switch to.',
  response: v.array(OwnAccount),
});

export const selectAccount = defineCall({
  method: 'POST',
  path: '/api/v2/user/accountSelection',
  summary: 'A token for another of the accounts. Every token works in its own account only.',
  body: v.object({ AccountId: id('AccountId') }),
  response: SignInResult,
});

export const listEnabledFeatures = defineCall({
  method: 'GET',
  path: '/api/v2/user/enabled-features',
  summary: "The account's features.",
  response: v.array(v.string()),
});

export const listLanguages = defineCall({
  method: 'GET',
  path: '/api/v2/user/languages',
  summary: "The account's languages.",
  response: v.array(v.object({ DisplayName: v.string(), Value: v.string() })),
});

const PATTERN = 'must be a route pattern, with no query';
const pattern = (name: string) =>
  v.pipe(v.string(`${name} ${PATTERN}`), v.regex(/^[/*][\w/:*.-]{0,200}$/, `${name} ${PATTERN}`));

export const reportClientError = defineCall({
  method: 'POST',
  path: '/api/v2/clienterrors',
  summary: 'Log an error that a browser met. It takes patterns and ids only, never parameters or text.',
  body: v.object({
    /** The page's, such as /profiles/:id/edit. */
    Route: pattern('Route'),
    /** The call's, such as /api/v2/Profiles/:id. */
    Call: v.nullish(pattern('Call')),
    Status: v.nullish(wholeNumber('Status', 0, 599), 0),
    RequestId: v.nullish(v.pipe(v.string(), v.uuid('RequestId must be the X-Request-Id of the answer'))),
    Remote: v.nullish(ArtifactName),
    Version: v.nullish(ArtifactVersion),
  }),
});
