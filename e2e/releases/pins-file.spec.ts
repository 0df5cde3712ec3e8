import { writeFile } from 'node:fs/promises';
import { builtArtifacts, fetchArtifact, gatherPinnedArtifacts } from '../support/pinned-artifacts';
import { startPortal } from '../support/portal';
import { signIn } from '../support/sign-in';
import { expect, skipUnderPins, test } from '../support/test';

skipUnderPins();

test('a file of pins holds for every visitor, and what ran is compared with it', async ({
  page,
  portal,
  versionWatch,
}, info) => {
  const [first, second] = (await builtArtifacts())
    .filter(({ name }) => name === 'tour')
    .map(({ version }) => version);
  const pins = { tour: first, inbox: 'none' };
  const PINS_FILE = info.outputPath('pins.json');
  await writeFile(PINS_FILE, JSON.stringify(pins));
  // The portal refuses to start unless the copy is whole.
  await fetchArtifact(portal.url, 'tour', first, info.outputPath('extra', 'tour'));

  const pinned = await startPortal({ env: { PINS_FILE, EXTRA_ARTIFACTS_DIR: info.outputPath('extra') } });
  try {
    await signIn(page, 'admin@demo.example', pinned.url);
    await page.getByRole('link', { name: 'Demo tour' }).click();
    await expect(page.getByText('Version 1', { exact: true })).toBeVisible();
    await expect(page.getByRole('link', { name: /SMS Inbox/ })).toHaveCount(0);
    await expect(page.getByRole('region', { name: 'Pinned versions' })).toContainText('for everyone');
    await expect(page.getByRole('button', { name: 'Reset' })).toHaveCount(0);
  } finally {
    await page.close();
    await pinned.stop();
  }

  expect(versionWatch.mismatches(pins)).toEqual([]);
  expect(versionWatch.mismatches({ tour: second, inbox: '1.0.0' })).toEqual([
    `tour is pinned to ${second}, but ${first} ran`,
    'inbox is pinned to 1.0.0, but none ran',
  ]);
});

test('a pinned version that cannot be had stops the run, by name', async ({ portal }, info) => {
  const gather = (url?: string) => gatherPinnedArtifacts({ people: '9.9.9' }, url, info.outputPath());
  await expect(gather()).rejects.toThrow(/people 9.9.9 is pinned.*HEARTHLINE_URL/);
  await expect(gather(portal.url)).rejects.toThrow(/people 9.9.9 could not be fetched.*404/);
});

test.describe('when other versions run than the pinned ones', () => {
  test.use({ expectedPins: { scheduling: '9.9.9' } });

  test('a journey fails although its own steps pass', async ({ page }) => {
    await signIn(page, 'admin@demo.example');
    await expect(page.getByRole('heading', { level: 1, name: 'Calendar' })).toBeVisible();
    // Last, so that only the comparison after the journey can be the failure.
    test.fail();
  });
});
