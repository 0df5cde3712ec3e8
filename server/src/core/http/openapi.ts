import { createHash } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { ErrorBody } from '@hearthline/shared-api';
import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import type { FastifyInstance } from 'fastify';
import type * as v from 'valibot';
import { bestEncoding } from './best-encoding';
import { PUBLIC } from './guard';
import type { Route } from './route';

function jsonSchema(schema: v.GenericSchema, typeMode: 'input' | 'output'): JsonSchema {
  const { $schema: _dialect, ...rest } = toJsonSchema(schema, {
    target: 'draft-2020-12',
    typeMode,
    errorMode: 'ignore',
    overrideSchema: ({ valibotSchema }) =>
      'describedBy' in valibotSchema
        ? jsonSchema(valibotSchema.describedBy as v.GenericSchema, typeMode)
        : undefined,
  });
  return rest;
}

function content(schema: v.GenericSchema | 'file', typeMode: 'input' | 'output') {
  return schema === 'file'
    ? { 'application/octet-stream': {} }
    : { 'application/json': { schema: jsonSchema(schema, typeMode) } };
}

function parameters(place: 'path' | 'query', fields?: v.GenericSchema) {
  const { properties = {}, required = [] } = fields ? jsonSchema(fields, 'input') : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }));
}

function operation({ call, access }: Route) {
  return {
    summary: call.summary,
    security: access === 'public' ? [] : [{ bearer: [] }],
    'x-access': access,
    parameters: [...parameters('path', call.params), ...parameters('query', call.query)],
    requestBody: call.body && { required: true, content: content(call.body, 'input') },
    responses: {
      ...(call.response
        ? { 200: { description: 'Success', content: content(call.response, 'output') } }
        : { 204: { description: 'Success' } }),
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}

function describeApi(routes: Route[]) {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const route of routes) {
    const path = route.call.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [route.call.method.toLowerCase()]: operation(route) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Hearthline', version: '2' },
    paths,
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
      responses: {
        Refusal: { description: 'A refusal, with its cause', content: content(ErrorBody, 'output') },
      },
    },
  };
}

async function inEveryEncoding(identity: Buffer) {
  return {
    identity,
    gzip: await promisify(gzip)(identity),
    br: await promisify(brotliCompress)(identity, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  };
}

/** Several times what one answer takes, so that most of the process's time is left. */
const TURN_MS = 2;

/** Anyone may ask for it and it is large, so it is written once, and a flood of requests is answered in turns. */
export function addOpenApi(app: FastifyInstance, routes: Route[]): void {
  const json = Buffer.from(JSON.stringify(describeApi(routes)));
  const ETag = `W/"${createHash('sha256').update(json).digest('base64url')}"`;
  let lastTurn = Promise.resolve();
  let encoded: ReturnType<typeof inEveryEncoding> | undefined;

  app.get('/api/openapi.json', PUBLIC, async (request, reply) => {
    void reply.headers({ ETag, 'Cache-Control': 'no-cache', Vary: 'Accept-Encoding' });
    if (request.headers['if-none-match']?.includes(ETag)) return reply.code(304).send();
    const encoding = bestEncoding(request);
    if (encoding !== 'identity') void reply.header('Content-Encoding', encoding);
    const forms = await (encoded ??= inEveryEncoding(json));
    await (lastTurn = lastTurn.then(() => pause(TURN_MS)));
    return reply.type('application/json; charset=utf-8').send(forms[encoding]);
  });
}
