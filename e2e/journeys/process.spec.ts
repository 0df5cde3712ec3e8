import { expect, test } from '@playwright/test';
import { openApi } from '../support/api';
import { findDemoPort, occupyPort } from '../support/free-ports';
import { spawnPortal, startPortal, type Portal } from '../support/portal';

async function expectRefusal(portal: Portal, message: string) {
  const exitCode = await portal.exited;
  await portal.stop();
  expect(portal.output()).toContain(message);
  expect(portal.output(), 'no stack trace').not.toMatch(/^\s+at /m);
  expect(exitCode).toBe(1);
}

for (const [offset, use] of ['the portal', 'the sandbox', 'mail'].entries()) {
  test(`a port in use is named: that of ${use}`, async () => {
    const port = await findDemoPort();
    const occupant = await occupyPort(port + offset);
    try {
      const portal = await spawnPortal({ env: { PORT: String(port) } });
      await expectRefusal(portal, `Port ${port + offset} is already in use.`);
    } finally {
      occupant.close();
    }
  });
}

test('a data folder has one process, and passes to the next after a crash', async () => {
  const first = await startPortal();
  const env = { DATA_DIR: first.dataDir };
  let next: Portal | undefined;
  try {
    await expect.poll(first.output).toContain(first.phoneUrl);
    expect(first.output()).toContain('harbor@demo.example');

    await expectRefusal(
      await spawnPortal({ env }),
      `${first.dataDir} is in use by another Hearthline process`,
    );

    const before = await openApi(first.url, 'harbor@demo.example');
    await before.post('/api/v2/Profiles/import', Buffer.from('First Name,Last Name,Type\nAnn,Lee,Family\n'));
    await first.kill();

    next = await startPortal({ env });
    const after = await openApi(next.url, 'harbor@demo.example');
    expect(await after.get('/api/v2/groups')).toContainEqual(
      expect.objectContaining({ Name: 'Family', ProfileCount: 1 }),
    );
  } finally {
    await next?.stop();
    await first.stop();
  }
});
