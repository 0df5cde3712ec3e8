import { randomUUID } from 'node:crypto';
import cookies from '@fastify/cookie';
import formBody from '@fastify/formbody';
import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import type { Call } from '@hearthline/shared-api';
import { embedOriginsOf } from '../config';
import type { Context, Module } from '../context';
import { answerError, noteHandledRequests } from './answer-errors';
import { answerOnce } from './answer-once';
import { allowOrigins } from './cross-origin';
import { type GuardPorts, guardRoutes, PUBLIC } from './guard';
import { jsonOf } from './json-stream';
import { addOpenApi } from './openapi';
import { parseInput } from './parse-input';
import { createRequestLimit } from './request-limit';
import type { Input, Route } from './route';

function addRoute(app: FastifyInstance, route: Route, { config, database }: Context): void {
  const { call, access, findKey, step, isOneTransaction, bodyLimit, handle } = route;
  app.route({
    method: call.method,
    url: call.path,
    config: { access, findKey, step, isOneTransaction },
    bodyLimit,
    // A file's bytes say what it is, and clients label it with anything at all.
    onRequest: async ({ headers }) => {
      if (call.body === 'file') headers['content-type'] = 'application/octet-stream';
    },
    async handler(request, reply) {
      const input = {
        params: call.params && parseInput(call.params, request.params),
        query: call.query && parseInput(call.query, request.query),
        body:
          call.body === 'file'
            ? (request.body ?? Buffer.alloc(0))
            : call.body && parseInput(call.body, request.body),
      };
      const once = answerOnce(config, request);
      const result = await handle({ ...input, request, reply, once } as Input<Call>, database);
      void reply.header('Cache-Control', 'no-store');
      if (!call.response) return reply.code(204).send();
      return call.response === 'file'
        ? reply.send(result)
        : reply.type('application/json').send(jsonOf(result));
    },
  });
}

function acceptBodies(app: FastifyInstance): void {
  void app.register(formBody);
  app.addContentTypeParser('application/octet-stream', { parseAs: 'buffer' }, (_request, bytes, done) =>
    done(null, bytes),
  );
  // Many clients label every request as JSON, even one with no body.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (text === '') done(null, undefined);
    else void parseJson(request, text, done);
  });
}

export async function createHttpServer(
  context: Context,
  modules: Module[],
  ports: GuardPorts,
): Promise<FastifyInstance> {
  const { log, config } = context;
  const { TRUSTED_PROXIES, REQUESTS_PER_MINUTE } = config.settings;
  const app = Fastify({
    loggerInstance: log as FastifyBaseLogger,
    genReqId: () => randomUUID(),
    trustProxy: TRUSTED_PROXIES.length > 0 && TRUSTED_PROXIES,
    frameworkErrors: answerError,
    routerOptions: { caseSensitive: false, ignoreTrailingSlash: true, maxParamLength: 500 },
  });
  acceptBodies(app);
  await app.register(cookies);
  app.setErrorHandler(answerError);
  noteHandledRequests(app);
  app.setNotFoundHandler((_request, reply) =>
    reply.code(404).send({ Message: 'There is nothing at this address.' }),
  );
  app.addHook('onRequest', async (request, reply) => {
    void reply.headers({ 'X-Request-Id': request.id, 'X-Content-Type-Options': 'nosniff' });
    if (config.publicUrl.startsWith('https:'))
      void reply.header('Strict-Transport-Security', 'max-age=31536000');
  });
  allowOrigins(app, embedOriginsOf(config.settings));
  guardRoutes(app, ports, await createRequestLimit(app, REQUESTS_PER_MINUTE));

  app.get('/healthz', PUBLIC, () => ({ status: 'ok' }));

  const routes = modules.flatMap((module) => module.routes ?? []);
  addOpenApi(app, routes);
  for (const route of routes) addRoute(app, route, context);
  for (const { plugin } of modules) if (plugin) await app.register(async (scope) => plugin(scope));
  await app.ready();
  return app;
}
