import {
  endSession,
  getUserInfo,
  issueExchangeToken,
  redeemExchangeToken,
  requestToken,
} from '@hearthline/shared-api';
import type { Context, Module } from '../../core/context';
import { publicRoute, route, routeWithoutTransaction } from '../../core/http/route';
import { readUserInfo } from './accounts';
import { issueToken, redeemToken } from './exchange-tokens';
import { signIn, signOut } from './sessions';

export function identityModule(context: Context): Module {
  return {
    routes: [
      publicRoute(requestToken, async ({ body, request }) => ({
        Access_Token: await signIn(context, body, request.ip),
      })),
      routeWithoutTransaction(endSession, {}, ({ actor }) => signOut(context, actor)),
      route(issueExchangeToken, {}, async ({ tx, actor, body }) => ({
        Token: await issueToken(context, tx, actor, body.Origin ?? null),
      })),
      publicRoute(redeemExchangeToken, async ({ body, request }) => ({
        Access_Token: await redeemToken(context, body.Token, {
          origin: request.headers.origin,
          address: request.ip,
        }),
      })),
      route(getUserInfo, {}, ({ tx }) => readUserInfo(tx)),
    ],
  };
}
