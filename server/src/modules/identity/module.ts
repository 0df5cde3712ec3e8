import { endSession, getUserInfo, requestToken } from '@hearthline/shared-api';
import type { Context, Module } from '../../core/context';
import { publicRoute, route, routeWithoutTransaction } from '../../core/http/route';
import { readUserInfo } from './accounts';
import { signIn, signOut } from './sessions';

export function identityModule(context: Context): Module {
  return {
    routes: [
      publicRoute(requestToken, async ({ body, request }) => ({
        Access_Token: await signIn(context, body, request.ip),
      })),
      routeWithoutTransaction(endSession, {}, ({ actor }) => signOut(context, actor)),
      route(getUserInfo, {}, ({ tx }) => readUserInfo(tx)),
    ],
  };
}
