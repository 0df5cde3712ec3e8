import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { addDays } from '../../core/wall-clock';
import { portalForTests } from '../../testing';
import { addressOf } from '../../testing/bad-input/bad-requests';
import { MARK, markEveryText } from '../../testing/bad-input/mark-text';
import { sampleTargets } from '../../testing/bad-input/sample-targets';
import { watchChanges } from '../../testing/bad-input/undo-changes';
import { fieldValues } from '../../testing/bad-input/valid-requests';

/** These would end the session or remove what the later requests name. */
const LEFT_OUT = /^(GET|DELETE)|\/auth\/|\/v2\/user\/|\/activate|archive|delete/i;

const portal = portalForTests({ role: 'web', environment: { REQUESTS_PER_MINUTE: '1000000' } });
let user, ids, targets;
let fields = 0;

const send = ({ call }, parts) => user.send(call.method, addressOf(call.path, parts), parts.body);

beforeAll(async () => {
  ({ user, ids, targets } = await sampleTargets(portal));
  const undo = await watchChanges(portal.context.database);
  const requests = [];
  for (const [name, target] of targets) {
    if (LEFT_OUT.test(name) || target.call.body === 'file') continue;
    const { marked, count } = await markEveryText(target, fieldValues(ids), async (parts) => {
      const { status } = await send(target, parts);
      await undo();
      if (status >= 500) throw new Error(`${name} failed with ${JSON.stringify(parts.body)}`);
      return status < 400;
    });
    if (count > 0) requests.push({ target, marked, count });
  }
  for (const { target, marked, count } of requests) {
    if ((await send(target, marked)).status < 400) fields += count;
  }
}, 300_000);

test('with a mark in every text field, everything can still be read', async () => {
  expect(fields).toBeGreaterThan(200);
  const failed = [];
  for (const [name, target] of targets) {
    if (!name.startsWith('GET')) continue;
    if ((await send(target, target.valid)).status >= 500) failed.push(name);
  }
  expect(failed).toEqual([]);
});

function expectOnlyText(csv: string): number {
  const cells: string[] = parse(csv, { bom: true }).flat();
  expect(cells.filter((cell) => /^[=+@\t\r]|^-\D/.test(cell))).toEqual([]);
  return cells.filter((cell) => cell.includes(MARK)).length;
}

test.each(['Profiles/export', 'auditlog/export'])('%s keeps the marks as text', async (path) => {
  expect(expectOnlyText((await user.get(`/api/v2/${path}`)).body)).toBeGreaterThan(0);
});

test('every report keeps the marks as text', async () => {
  const today = portal.clock.now().toISOString();
  let marked = 0;
  for (const { Name, LocalRange, UtcRange, RequiredTexts } of (await user.get('/api/v2/reports/catalog'))
    .body) {
    const [start = 'start', end = 'end'] = LocalRange ?? UtcRange ?? [];
    const Parameters = {
      ...((LocalRange ?? UtcRange) && { [start]: addDays(today, -60), [end]: addDays(today, 20) }),
      ...Object.fromEntries(RequiredTexts.map((name) => [name, '1'])),
    };
    const { status, body } = await user.post('/api/v2/report/export', { ReportName: Name, Parameters });
    expect([Name, status, body.Message]).toEqual([Name, 200, undefined]);
    if (expectOnlyText(body) > 0) marked += 1;
  }
  expect(marked).toBeGreaterThan(4);
});

test.each(['event/{id}/proof/{date}/export', 'reports/eventsummary/export/{id}/{yyyy}/{MM}/{dd}'])(
  'the workbook of %s has the marks as text, and no formula',
  async (path) => {
    const { call, valid } = targets.get(`GET /api/v2/${path}`);
    const response = await fetch(portal.url + addressOf(call.path, valid), {
      headers: { authorization: `Bearer ${user.token}` },
    });
    const xml = Object.values(unzipSync(new Uint8Array(await response.arrayBuffer())))
      .map((part) => strFromU8(part))
      .join();
    expect(xml).toContain('=1&lt;mark&gt;');
    expect(xml).not.toMatch(/<(f|mark)[ >]/);
  },
);
