import { EXTEND_AUTH_HEADER, IDLE_HEADER } from '@hearthline/shared-api/identity';
import type { FastifyInstance } from 'fastify';

const OPEN_PATHS = /^\/(api\/|release\.json)/i;

/** Lets exactly these sites call the API from a browser. They send a bearer token, and never cookies. */
export function allowOrigins(app: FastifyInstance, origins: string[]): void {
  app.addHook('onRequest', async ({ url, method, headers: { origin } }, reply) => {
    if (!OPEN_PATHS.test(url)) return;
    void reply.header('Vary', 'Origin');
    if (!origin || !origins.includes(origin)) return;
    void reply.headers({
      'Access-Control-Allow-Origin': origin,
      'Access-Control-Expose-Headers': `Content-Disposition, Retry-After, X-Request-Id, ${EXTEND_AUTH_HEADER}`,
    });
    if (method !== 'OPTIONS') return;
    return reply
      .code(204)
      .headers({
        'Access-Control-Allow-Methods': 'GET, POST, PUT, PATCH, DELETE',
        'Access-Control-Allow-Headers': `Authorization, Content-Type, Idempotency-Key, ${IDLE_HEADER}`,
        'Access-Control-Max-Age': '600',
      })
      .send();
  });
}
