import { ErrorBody } from '@hearthline/shared-api';
import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import type * as v from 'valibot';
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

export function describeApi(routes: Route[]) {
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
