import { portalForTests, type TestUser } from './testing';
import { addressOf, badRequests, bytesOf, withValue } from './testing/bad-input/bad-requests';
import { sampleTargets } from './testing/bad-input/sample-targets';
import { watchChanges } from './testing/bad-input/undo-changes';
import { fieldValues } from './testing/bad-input/valid-requests';
import { createTestClient } from './testing/test-client';

const SEED = Number(process.env.BAD_INPUT_SEED ?? 1);
const PER_PLACE = Number(process.env.BAD_INPUT_PER_PLACE ?? 0.3);
const HANG_MS = 20_000;
const MAY_RECORD_A_REFUSAL = ['audit_entry', 'throttle', 'session'];

const portal = portalForTests({ role: 'web', environment: { REQUESTS_PER_MINUTE: '1000000' } });
let user: TestUser, ids, targets, undo, partner;

beforeAll(async () => {
  ({ user, ids, targets } = await sampleTargets(portal));
  const { Key } = (await user.post('/api/v2/apikeys', { Name: 'Partner', Scopes: ['roster:write'] })).body;
  partner = createTestClient(() => portal.url, Key);
  undo = await watchChanges(portal.context.database);
});

/** Sends a request and undoes what it did, so that each one meets the same data. */
async function attempt({ call }, parts) {
  const hasKey = call.path.endsWith('/caremerge/sync');
  // A key notes its last use, as a session does.
  const mayChange = [...MAY_RECORD_A_REFUSAL, ...(hasKey ? ['api_key'] : [])];
  let timer;
  const { status, body } = await Promise.race([
    (hasKey ? partner : user).send(call.method, addressOf(call.path, parts), bytesOf(call, parts.body), {
      'content-type': 'application/json',
    }),
    new Promise((_, reject) => (timer = setTimeout(() => reject(new Error('it hangs')), HANG_MS))),
  ]).catch((error) => ({ status: 0, body: error.message }));
  clearTimeout(timer);
  const changed = (await undo()).filter((table) => !mayChange.includes(table));

  let fault;
  if (status === 0) fault = `no answer: ${body}`;
  // A stream has sent its status by the time that it fails.
  else if (status >= 500 || /went wrong/.test(typeof body === 'string' ? body : ''))
    fault = `failed with ${status}`;
  else if (status >= 400 && !body.Message) fault = `${status} without a cause`;
  else if (status >= 400 && changed.length > 0) fault = `${status}, yet it changed ${changed.join(', ')}`;
  return { status, changed, fault };
}

test('a change is noticed and undone', async () => {
  const target = targets.get('DELETE /api/v2/entitylabel/{id}');
  const deleted = { status: 204, changed: expect.arrayContaining(['label']) };
  expect(await attempt(target, target.valid)).toMatchObject(deleted);
  expect(await attempt(target, target.valid)).toMatchObject(deleted);
});

test(
  'no request that is wrong in one place fails, hangs, or is refused after a change',
  async () => {
    const faults = [];
    const taken = { valid: 0, changed: 0 };
    let sent = 0;
    for (const [at, [name, target]] of [...targets].entries()) {
      const valid = await attempt(target, target.valid);
      if (valid.fault) faults.push(`${name}: ${valid.fault}`);
      if (valid.status < 400) taken.valid += 1;
      for (const { parts, change } of badRequests(target, fieldValues(ids), SEED * 1000 + at, PER_PLACE)) {
        const { status, fault } = await attempt(target, parts);
        if (fault) faults.push(`${name} with ${change}: ${fault}`);
        if (status < 400) taken.changed += 1;
        sent += 1;
      }
    }
    expect(faults).toEqual([]);
    // Requests that all stopped at the door would prove nothing of the use cases.
    expect(taken.valid / targets.size).toBeGreaterThan(0.7);
    expect(taken.changed / sent).toBeGreaterThan(0.3);
  },
  600_000 * Math.max(PER_PLACE, 0.3),
);

test.each([
  ['POST /api/v2/event', ['body', 0]],
  ['POST /api/v2/template', ['body', 0]],
  ['POST /api/v2/content', ['body']],
  ['POST /api/v2/content/test', ['body']],
])("%s refuses a NUL inside an e-mail's base64", async (name, place) => {
  const target = targets.get(name);
  const parts = withValue(target.valid, [...place, 'EmailContent', 'Content'], btoa('<p>a\0b</p>'));
  expect(await attempt(target, parts)).toMatchObject({ status: 400, fault: undefined });
});
