import { isInstallationPermission } from '@hearthline/shared-api';
import { DEMO_PASSWORD } from './demo/sample-accounts';
import { addSampleData } from './demo/sample-data';
import { portalForTests, TEST_PASSWORD, type TestUser } from './testing';
import * as facts from './testing/route-facts';
import { createTestClient } from './testing/test-client';

const portal = portalForTests();
let routes, ids, stranger: TestUser, owner: TestUser, strangerAccountId: number;

beforeAll(async () => {
  await addSampleData(portal.context);
  owner = await portal.signIn('admin@demo.example', DEMO_PASSWORD);
  // Profile sync needs a facility, which the demo assigns only with its single sign-on.
  await portal.context.database.acrossAccounts((tx) =>
    tx
      .updateTable('account')
      .set((eb) => ({ partner_facility_id: eb.ref('id') }))
      .execute(),
  );
  const accountOf = async (user) => (await user.get('/api/v2/user/info')).body.AccountDetail.AccountID;
  strangerAccountId = await accountOf(await portal.signIn('harbor@demo.example', DEMO_PASSWORD));
  stranger = await portal.addUser(strangerAccountId, {
    roles: ['Admin'],
    permissions: ['Survey Question Lists:Update'],
  });
  ids = await portal.context.database.asAccount(await accountOf(owner), facts.sampleIds);

  const { paths } = (await portal.visitor.get('/api/openapi.json')).body;
  routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      name: `${method.toUpperCase()} ${path}`,
      method: method.toUpperCase(),
      path,
      access: operation['x-access'],
      bodySchema: operation.requestBody?.content['application/json']?.schema,
    })),
  );
});

const isGated = ({ access }) => Boolean(access.permission ?? access.role);
const isInstallations = ({ access }) =>
  access.role === 'Super' || [access.permission ?? ''].flat().every(isInstallationPermission);
const names = (list) => list.map(({ name }) => name).sort();

/** The routes that do not answer with this status to a request in which everything is invalid. */
async function exceptions(list, client, expected: number) {
  expect(list.length).toBeGreaterThan(5);
  const wrong = [];
  for (const { name, method, path } of list) {
    const body = method === 'GET' ? undefined : Buffer.from('{ not JSON');
    const { status } = await client.send(method, `${path.replace(/\{\w+\}/g, '!')}?page=x`, body, {
      'content-type': 'application/json',
    });
    if (status !== expected) wrong.push(`${name} answered ${status}`);
  }
  return wrong;
}

/** The least that a JSON schema accepts. */
function sampleOf(schema) {
  if (schema.const !== undefined || schema.enum) return schema.const ?? schema.enum[0];
  if (schema.anyOf) return sampleOf(schema.anyOf[0]);
  if (schema.type === 'object')
    return Object.fromEntries((schema.required ?? []).map((key) => [key, sampleOf(schema.properties[key])]));
  return { array: [], string: 'x', boolean: true, number: 1, integer: 1 }[schema.type];
}

test('the routes that need no token, or no permission, are exactly those meant to', () => {
  expect(names(routes.filter(({ access }) => access === 'public'))).toEqual([...facts.PUBLIC_ROUTES].sort());
  expect(names(routes.filter((route) => route.access !== 'public' && !isGated(route)))).toEqual(
    [...facts.OWN_SESSION_ROUTES].sort(),
  );
});

test('every other route answers 401 without a token, before it validates anything', async () => {
  expect(
    await exceptions(
      routes.filter(({ access }) => access !== 'public'),
      portal.visitor,
      401,
    ),
  ).toEqual([]);
});

test('every gated route answers 403 to a user with no permission, and audits it', async () => {
  const gated = routes.filter(isGated);
  expect(await exceptions(gated, await portal.addUser(strangerAccountId), 403)).toEqual([]);
  expect(
    (await portal.audit(strangerAccountId)).filter(({ action }) => action === 'request.forbidden'),
  ).toHaveLength(gated.length);
});

test('a route that writes answers 403 to a user who may only read', async () => {
  const permissions = routes
    .flatMap(({ access }) => access.permission ?? [])
    .filter((one) => one.endsWith(':Read'));
  const writing = routes.filter((route) => isGated(route) && ['PUT', 'DELETE'].includes(route.method));
  expect(await exceptions(writing, await portal.addUser(strangerAccountId, { permissions }), 403)).toEqual(
    [],
  );
});

test("the installation's routes answer 403 to an Admin", async () => {
  expect(await exceptions(routes.filter(isInstallations), stranger, 403)).toEqual([]);
});

test('a token that waits for MFA is good for that step only', async () => {
  const { userName } = await portal.addUser(strangerAccountId, { isSuper: true });
  await portal.context.database.acrossAccounts((tx) =>
    tx.updateTable('staff_user').set({ totp_secret: 'set' }).where('user_name', '=', userName).execute(),
  );
  const { body } = await portal.visitor.post('/api/auth/token', { userName, password: TEST_PASSWORD });
  const waiting = createTestClient(() => portal.url, body.Access_Token);
  expect(
    await exceptions(
      routes.filter(({ access }) => access !== 'public'),
      waiting,
      403,
    ),
  ).toEqual(['POST /api/v2/user/mfa answered 400']);
});

test("every route with an id answers 404 for another account's, and fails here when it cannot be judged", async () => {
  const values = Object.entries(facts.pathParameters(ids));
  const withIds = routes.filter(
    (route) =>
      route.path.includes('{') &&
      route.access !== 'public' &&
      !isInstallations(route) &&
      !facts.ROUTES_WITHOUT_IDS.includes(route.name),
  );
  expect(withIds.length).toBeGreaterThan(10);
  const wrong = [];

  for (const { name, method, path, bodySchema } of withIds) {
    const address = path.replace(/\{\w+\}/g, (parameter, at) => {
      const lead = path.slice(0, at) + parameter;
      return values.find(([ending]) => lead.endsWith(ending))?.[1] ?? parameter;
    });
    if (address.includes('{')) {
      wrong.push(`${name} cannot be judged: give its parameters in route-facts.ts`);
      continue;
    }
    // The owner's answer shows that the id is real, and is a valid body for a PUT.
    const own = routes.some((route) => route.name === `GET ${path}`) ? await owner.get(address) : undefined;
    if (own && own.status !== 200) wrong.push(`${name} cannot be judged: its owner got ${own.status}`);
    const body =
      bodySchema &&
      (facts.BODIES[name] ?? (method === 'PUT' ? own?.body : undefined) ?? sampleOf(bodySchema));
    const answer = await stranger.send(method, address + (facts.QUERIES[name] ?? ''), body);
    if (answer.status !== 404) wrong.push(`${name} answered ${answer.status}: ${answer.body.Message}`);
  }

  for (const [method, path, body] of facts.idsOutsideThePath(ids)) {
    const answer = await stranger.send(method, path, body);
    if (answer.status !== 404)
      wrong.push(`${method} ${path} answered ${answer.status}: ${answer.body.Message}`);
  }
  expect(wrong).toEqual([]);
});
