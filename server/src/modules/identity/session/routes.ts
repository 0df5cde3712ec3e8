import * as api from '@hearthline/shared-api/identity';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { MINUTE } from '../../../core/clock';
import type { Context } from '../../../core/context';
import type { Actor } from '../../../core/http/actor';
import { bearerOf, idleSecondsOf } from '../../../core/http/guard';
import { Refusal } from '../../../core/http/refusal';
import { publicRoute, route, type Route, routeWithoutTransaction } from '../../../core/http/route';
import { countAttempt, tooManyAttempts } from '../../../core/throttle';
import type { IdentityPorts } from '../accounts';
import { readUserInfo } from '../administration/user-info';
import type { Tx } from '../tables';
import { readAccessToken } from './access-token';
import { embeddedIdleSeconds, noteEmbeddedInput } from './embedded-input';
import { issueToken, redeemToken } from './exchange-tokens';
import { listAccountsOf, switchAccount } from './own-accounts';
import { clearRefreshCookie, readRefreshToken } from './refresh-token';
import { endSession, resultOf } from './sessions';

/** The refresh cookie will do, or a browser whose access token has just expired would stay signed in. */
async function logOut(context: Context, request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const claims = await readAccessToken(context, bearerOf(request) ?? '');
  const cookie = readRefreshToken(context, request);
  const sessionId = claims?.sid ?? cookie?.sessionId;
  if (!sessionId) throw new Refusal(401, 'Please log in.');
  await context.database.acrossAccounts(async (tx) => {
    // A tab that was frozen times out without having heard that its user works on in an embedded page.
    const isTimeout = idleSecondsOf(request) >= api.IDLE_WARNING_SECONDS;
    const embeddedIdle = (await embeddedIdleSeconds(tx, sessionId)) ?? Infinity;
    if (!isTimeout || embeddedIdle >= api.IDLE_WARNING_SECONDS) await endSession(tx, sessionId, request.ip);
  });
  if (cookie?.sessionId === sessionId) clearRefreshCookie(context, reply);
}

async function describeUser(tx: Tx, actor: Actor) {
  const user = await tx
    .selectFrom('staff_user')
    .selectAll()
    .where('id', '=', actor.userId)
    .executeTakeFirstOrThrow();
  return {
    UserId: user.id,
    UserName: user.user_name,
    Email: user.email,
    FirstName: user.first_name,
    LastName: user.last_name,
    Roles: [...actor.roles],
    Permissions: [...actor.permissions],
    HasMfa: user.totp_secret !== null,
    EmbeddedIdleSeconds: await embeddedIdleSeconds(tx, actor.sessionId),
  };
}

async function logClientError({ database, clock, log }: Context, actor: Actor, report: object) {
  const limit = { key: `client errors:${actor.userId}`, allowed: 60, windowMs: MINUTE };
  const until = await database.acrossAccounts((tx) => countAttempt(tx, limit));
  if (until) throw tooManyAttempts(until, clock.now());
  log.warn({ ...report, accountId: actor.accountId }, 'A browser met an error');
}

export function sessionRoutes(context: Context, ports: IdentityPorts): Route[] {
  const { acrossAccounts } = context.database;
  return [
    publicRoute(api.endSession, ({ request, reply }) => logOut(context, request, reply)),
    route(api.issueExchangeToken, {}, async ({ tx, actor, body }) => ({
      Token: await issueToken(context, tx, actor, body.Origin ?? null),
    })),
    publicRoute(api.redeemExchangeToken, async ({ body, reply }) => ({
      Access_Token: await redeemToken(context, body.Token, reply),
    })),
    route(api.getUserInfo, {}, ({ tx }) => readUserInfo(tx)),
    route(api.listLanguages, {}, async ({ tx }) => (await readUserInfo(tx)).Languages),
    routeWithoutTransaction(api.listEnabledFeatures, {}, async ({ actor }) => [...actor.features]),
    routeWithoutTransaction(api.getCurrentUser, {}, ({ actor, query, request }) =>
      acrossAccounts(async (tx) => {
        if (query.from === 'embed') await noteEmbeddedInput(tx, actor.sessionId, idleSecondsOf(request));
        return describeUser(tx, actor);
      }),
    ),
    routeWithoutTransaction(api.listOwnAccounts, {}, ({ actor }) =>
      acrossAccounts((tx) => listAccountsOf(tx, ports, actor)),
    ),
    routeWithoutTransaction(api.selectAccount, {}, async ({ actor, body, reply }) => {
      // A renewal of the former account's token must not follow the new one into the browser.
      void reply.removeHeader(api.EXTEND_AUTH_HEADER);
      return resultOf(context, await acrossAccounts((tx) => switchAccount(tx, actor, body.AccountId)));
    }),
    routeWithoutTransaction(api.reportClientError, {}, ({ actor, body }) =>
      logClientError(context, actor, body),
    ),
  ];
}
