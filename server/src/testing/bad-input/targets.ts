import { wire } from '../../wire';
import { type Ids, pathParameters } from '../route-facts';
import type { TestPortal, TestUser } from '../test-portal';
import { addressOf, leastOf, type Parts, type Schema, type Target } from './bad-requests';
import { arrange, fieldValues, OTHER_PARAMETERS, validBodies } from './valid-requests';

interface Operation {
  parameters: { name: string; in: string; required: boolean; schema: Schema }[];
  requestBody?: { content: Record<string, { schema?: Schema }> };
}

function schemaOf({ parameters, requestBody }: Operation): Schema {
  const fieldsIn = (place: string): Schema => {
    const fields = parameters.filter((one) => one.in === place);
    return {
      type: 'object',
      properties: Object.fromEntries(fields.map(({ name, schema }) => [name, schema])),
      required: fields.filter(({ required }) => required).map(({ name }) => name),
    };
  };
  const properties = {
    params: fieldsIn('path'),
    query: fieldsIn('query'),
    ...(requestBody && { body: requestBody.content['application/json']?.schema ?? {} }),
  };
  return { type: 'object', properties, required: Object.keys(properties) };
}

/** Every route that takes any input, by `METHOD /path`, with a request that is valid for the sample data. */
export async function readTargets(
  portal: TestPortal,
  user: TestUser,
  ids: Ids,
): Promise<Map<string, Target>> {
  const { paths } = (await user.get('/api/openapi.json')).body as {
    paths: Record<string, Record<string, Operation>>;
  };
  const values = [pathParameters(ids), OTHER_PARAMETERS].flatMap((one) => Object.entries(one));
  const calls = wire(portal.context).modules.flatMap(({ routes = [] }) => routes.map(({ call }) => call));
  const bodies = validBodies(ids);
  const arranged = await arrange(portal, user, ids);
  const targets = new Map<string, Target>();

  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(methods)) {
      if (operation.parameters.length === 0 && !operation.requestBody) continue;
      const name = `${method.toUpperCase()} ${path}`;
      const call = calls.find((one) => `${one.method} ${one.path.replace(/:(\w+)/g, '{$1}')}` === name);
      if (!call) throw new Error(`No module has ${name}`);
      const schema = schemaOf(operation);
      const valid = leastOf(schema, fieldValues(ids)) as Parts;
      for (const { 0: parameter, 1: key = '', index } of path.matchAll(/\{(\w+)\}/g))
        valid.params[key] = values.find(([end]) => (path.slice(0, index) + parameter).endsWith(end))?.[1];
      const own = arranged.findLast(([routes]) => routes.test(name))?.[1];
      Object.assign(valid.params, own?.params);
      if (own?.body ?? bodies[name]) valid.body = own?.body ?? bodies[name];
      else if (
        method === 'put' &&
        calls.some((one) => one.method === 'GET' && one.path.toLowerCase() === call.path.toLowerCase())
      )
        valid.body = {
          ...(valid.body as object),
          ...((await user.get(addressOf(call.path, valid))).body as object),
          Version: undefined,
        };
      targets.set(name, { call, schema, valid });
    }
  }
  return targets;
}
