import { join } from 'node:path';
import { portalForTests } from './testing';
import { missingFromRecord } from './testing/released-record';

const portal = portalForTests();

function fieldsOf(schema, path = ''): string[] {
  if (!schema) return [];
  const own = Object.entries(schema.properties ?? {}).flatMap(([name, inner]) => [
    `${path}.${name}`,
    ...fieldsOf(inner, `${path}.${name}`),
  ]);
  return [
    ...own,
    ...[schema.items, ...(schema.anyOf ?? []), ...(schema.oneOf ?? [])].flatMap((inner) =>
      fieldsOf(inner, path),
    ),
  ];
}

test('no call, parameter or field of the OpenAPI document is ever removed', async () => {
  const { paths } = (await portal.visitor.get('/api/openapi.json')).body;
  const schemaOf = (part) => part?.content?.['application/json']?.schema;
  const calls = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { parameters, requestBody, responses }]) => [
      `${method.toUpperCase()} ${path}`,
      [
        ...parameters.filter((one) => one.in === 'query').map(({ name }) => `query.${name}`),
        ...fieldsOf(schemaOf(requestBody), 'body'),
        ...fieldsOf(schemaOf(responses[200]), 'answer'),
      ],
    ]),
  );
  expect(
    missingFromRecord(join(__dirname, '../../fixtures/released/api.txt'), Object.fromEntries(calls)),
  ).toEqual([]);
});
