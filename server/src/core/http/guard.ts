import { type Gate, whatIsMissing } from '@hearthline/shared-api';
import { EXTEND_AUTH_HEADER, IDLE_HEADER } from '@hearthline/shared-api/identity';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Authenticate } from './actor';
import { forbidden, Refusal } from './refusal';

/** The options of a route outside the API that needs no token. */
export const PUBLIC = { config: { access: 'public' } } as const;

const UNFINISHED = {
  Mfa: 'Enter your secret code to finish signing in.',
  MfaSetup: 'Set up MFA to finish signing in.',
  ChangePassword: 'You must change your password to continue.',
};

export interface GuardPorts {
  authenticate: Authenticate;
  /** Hears of each signed-in user who is turned away, and of the feature if that is what they lack. */
  onForbidden(request: FastifyRequest, feature?: string): Promise<void>;
}

export function bearerOf(request: FastifyRequest): string | undefined {
  return /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

export function idleSecondsOf({ headers }: FastifyRequest): number {
  return Math.max(0, Number(headers[IDLE_HEADER.toLowerCase()]) || 0);
}

function describeRights({ role, permission }: Gate): string {
  const needs = [
    role && `the ${role} role`,
    permission && `the permission ${[permission].flat().join(' or ')}`,
  ];
  return `You do not have permission to do this. It needs ${needs.filter(Boolean).join(' and ')}.`;
}

/** A read by a page that has yet to hear that a right was withdrawn, or a feature switched off, is nobody's attempt. */
function isLatePoll(
  { actor, method, headers }: FastifyRequest,
  access: Gate,
  missing: 'permission' | 'feature',
): boolean {
  const isRead = method === 'GET' || [access.permission ?? []].flat().some((one) => one.endsWith(':Read'));
  if (missing === 'feature') return isRead && IDLE_HEADER.toLowerCase() in headers;
  return (
    isRead && actor.tokenRights !== undefined && whatIsMissing(access, actor.tokenRights, []) !== 'permission'
  );
}

/** Checks each route's declared access before anything of the request is read. */
export function guardRoutes(
  app: FastifyInstance,
  { authenticate, onForbidden }: GuardPorts,
  limit: (request: FastifyRequest) => Promise<void>,
): void {
  app.decorateRequest('actor');
  app.decorateRequest('key');

  app.addHook('onRoute', ({ method, url, config }) => {
    if (!config?.access) throw new Error(`${String(method)} ${url} declares no access`);
  });

  app.addHook('onRequest', async (request, reply) => {
    const { access, findKey, step } = request.routeOptions.config;
    if (request.is404 || access === 'public' || !access) return;

    const token = bearerOf(request);
    request.key = token && (await findKey?.(token, request.ip));
    if (request.key) return limit(request);

    const actor = token && (await authenticate(token, request.ip, idleSecondsOf(request)));
    if (!actor)
      throw new Refusal(401, token ? 'Your session has expired. Please log in again.' : 'Please log in.');
    request.actor = actor;
    await limit(request);
    if (actor.renewedToken) void reply.header(EXTEND_AUTH_HEADER, actor.renewedToken);
    if (actor.requiredAction && actor.requiredAction !== step) {
      throw new Refusal(403, UNFINISHED[actor.requiredAction], { RequiredAction: actor.requiredAction });
    }

    if (actor.isApiKey && !access.permission && !access.role)
      throw forbidden("This call is about a user's own session, which an API key does not have.");

    const missing = whatIsMissing(access, actor, actor.features);
    if (!missing) return;
    if (!isLatePoll(request, access, missing))
      await onForbidden(request, missing === 'feature' ? access.feature : undefined);
    throw forbidden(
      missing === 'feature'
        ? `The feature ${access.feature} is not enabled for this account.`
        : describeRights(access),
    );
  });
}
