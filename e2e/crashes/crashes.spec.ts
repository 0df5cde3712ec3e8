import { readFileSync } from 'node:fs';
import type { Sandbox } from '@hearthline/sandbox';
import { expect } from '@playwright/test';
import { ROSTER } from '../support/steps';
import { broadcastToFamilies, type FamilyBroadcast, MAIL, TEXT } from './family-broadcast';
import { createDatabase, query, test } from './installation';

const roster = readFileSync(ROSTER);
const fifty = Buffer.from(
  [
    'First Name,Last Name,Type,Mobile Phone,Email,Text Opt In,Email Opt In',
    ...Array.from(
      { length: 50 },
      (_, n) => `Kin${n},Lee,Family,6175550${100 + n},kin${n}@example.org,yes,yes`,
    ),
  ].join('\n'),
);

const addressesMailed = ({ mails }: Sandbox) => mails.flatMap(({ to }) => to);

const twentyMails = (sandbox: Sandbox) =>
  expect.poll(() => sandbox.mails.length, { intervals: [1], timeout: 60_000 }).toBeGreaterThanOrEqual(20);

async function expectTextedOnceEach(sandbox: Sandbox, send: FamilyBroadcast, count: number) {
  expect(await send.finished()).toContainEqual(
    expect.objectContaining({ Channel: 'SMS', MessagesSent: count, MessagesFailed: 0, Unknown: 0 }),
  );
  const texted = sandbox.texts.map(({ to }) => to).sort();
  expect(texted).toHaveLength(count);
  expect(new Set(texted).size).toBe(count);
  const reported = (await send.rows('sms')).filter(({ Status }) => ['Sent', 'Delivered'].includes(Status));
  expect(reported.map(({ PhoneNumber }) => `+1${PhoneNumber}`).sort()).toEqual(texted);
}

for (const engine of ['the embedded database', 'PostgreSQL']) {
  test(`killed three times on ${engine}, a broadcast reaches 336 numbers once each`, async ({
    sandbox,
    addServer,
  }) => {
    const server = await addServer(engine === 'PostgreSQL' ? await createDatabase() : undefined);
    const send = await broadcastToFamilies(server.url, roster, TEXT);
    for (const count of [40, 120, 200]) {
      await server.killAtText(count);
      expect(sandbox.texts.length).toBeLessThan(336);
      await server.start();
    }
    await expectTextedOnceEach(sandbox, send, 336);
  });
}

test('two processes on one PostgreSQL, killed three times, reach 336 numbers once each', async ({
  sandbox,
  addServer,
}) => {
  const database = await createDatabase();
  const [one, other] = [await addServer(database), await addServer(database)];
  const send = await broadcastToFamilies(one.url, roster, TEXT);
  await Promise.all([one.killAtText(120), other.killAtText(160)]);
  for (const { line } of [one, other]) expect(line.textsCarried()).toBeGreaterThan(1);

  await Promise.all([one.killAtText(220), one.start()]);
  // Both now find the same messages in doubt.
  await Promise.all([one.start(), other.start()]);
  await expectTextedOnceEach(sandbox, send, 336);
});

test('killed after 20 of 50: nobody twice, the rest sent, and a mail in doubt is Unknown', async ({
  sandbox,
  addServer,
}) => {
  const server = await addServer(await createDatabase());
  void server.line.cutAt(20);
  const send = await broadcastToFamilies(server.url, fifty, { ...TEXT, ...MAIL });
  await twentyMails(sandbox);
  await server.kill();
  expect(sandbox.mails.length).toBeLessThan(50);
  await server.start();
  await expectTextedOnceEach(sandbox, send, 50);

  const mailed = addressesMailed(sandbox);
  expect(new Set(mailed).size).toBe(mailed.length);
  const rows = await send.rows('email');
  const having = (status: string) => rows.filter((row) => row.Status === status).map((row) => row.ToEmail);
  expect(mailed).toEqual(expect.arrayContaining(having('Sent')));
  expect(having('Sent').length + having('Unknown').length).toBe(50);
  // A process has at most ten mails in hand.
  expect(having('Unknown').length).toBeGreaterThan(0);
  expect(having('Unknown').length).toBeLessThanOrEqual(10);
});

test('SIGTERM in mid-send leaves nothing in doubt, and the next start sends the rest', async ({
  sandbox,
  addServer,
}) => {
  const database = await createDatabase();
  const server = await addServer(database);
  const send = await broadcastToFamilies(server.url, roster, { ...TEXT, ...MAIL });
  await twentyMails(sandbox);
  expect(await server.stop()).toBe(0);

  const statuses = await query(
    database,
    'set role hearthline_installation',
    'select distinct status from delivery',
  );
  expect(statuses).toContainEqual({ status: 'Queued' });
  expect(statuses).not.toContainEqual({ status: 'Sending' });

  await server.start();
  await expectTextedOnceEach(sandbox, send, 336);
  expect(await send.finished()).toContainEqual(
    expect.objectContaining({ Channel: 'Email', MessagesSent: 345, Unknown: 0 }),
  );
  expect(addressesMailed(sandbox)).toHaveLength(345);
  expect(new Set(addressesMailed(sandbox)).size).toBe(345);
});
