import * as api from '@hearthline/shared-api/identity';
import type { Context } from '../../../core/context';
import { publicRoute, type Route, routeWithoutTransaction } from '../../../core/http/route';
import { hashOfSecret } from '../../../core/random-secret';
import { findMember } from '../members';
import { giveRefreshToken, rotateRefreshToken } from '../session/refresh-token';
import { resultOf, startSession } from '../session/sessions';
import { holderOfKey } from './access-keys';
import { checkCredentials } from './check-credentials';
import { checkPin, offerSecret, setUpMfa } from './mfa';
import { activate, changeOwnPassword, requestReset, startResetSession } from './password-changes';
import { answerSignIn } from './answer-sign-in';

export function signInRoutes(context: Context): Route[] {
  const { acrossAccounts } = context.database;
  return [
    publicRoute(api.requestToken, async ({ body, request, reply }) => {
      if (body.grant_type === 'refresh_token') {
        const signedIn = await rotateRefreshToken(context, request, body.Refresh_Token);
        const { Token } = await resultOf(context, signedIn);
        return { Access_Token: Token, Refresh_Token: giveRefreshToken(context, reply, signedIn.session) };
      }
      const first = await checkCredentials(context, request, body);
      const signedIn = await acrossAccounts(async (tx) => {
        const asked = body.AccountId ? await findMember(tx, first.id, body.AccountId) : undefined;
        return startSession(tx, asked && !asked.is_invited ? asked : first, 'password', request.ip);
      });
      const { Token } = await answerSignIn(context, reply, signedIn);
      return { Access_Token: Token, Refresh_Token: giveRefreshToken(context, reply, signedIn.session) };
    }),

    publicRoute(api.requestPasswordReset, async ({ body, request }) => {
      await requestReset(context, request, body.UserName);
      return { Success: true as const };
    }),
    publicRoute(api.signInWithResetKey, async ({ query, request, reply }) => {
      const signedIn = await acrossAccounts((tx) => startResetSession(tx, query.resetKey, request.ip));
      return answerSignIn(context, reply, signedIn);
    }),
    routeWithoutTransaction(
      api.changePassword,
      {},
      async ({ body, request, reply }) =>
        answerSignIn(context, reply, await changeOwnPassword(context, request, body)),
      { step: 'ChangePassword' },
    ),

    // The call's schema has refused whatever is wrong.
    publicRoute(api.validatePassword, async () => false),
    publicRoute(api.validateActivationKey, ({ params }) =>
      acrossAccounts((tx) => holderOfKey(tx, hashOfSecret(params.key), 'activation')),
    ),
    publicRoute(api.activateUser, async ({ body, request, reply }) =>
      answerSignIn(context, reply, await activate(context, body, request.ip)),
    ),

    routeWithoutTransaction(
      api.submitMfaPin,
      {},
      async ({ body, request, reply }) =>
        answerSignIn(context, reply, await checkPin(context, request, body.pin)),
      { step: 'Mfa' },
    ),
    routeWithoutTransaction(
      api.getMfaKey,
      {},
      ({ actor }) => acrossAccounts((tx) => offerSecret(context, tx, actor)),
      { step: 'MfaSetup' },
    ),
    routeWithoutTransaction(
      api.createMfa,
      {},
      async ({ body, request, reply }) =>
        answerSignIn(context, reply, await setUpMfa(context, request, body)),
      { step: 'MfaSetup' },
    ),
  ];
}
