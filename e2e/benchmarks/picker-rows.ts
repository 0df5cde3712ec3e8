/** Prints how many rows the recipient picker holds in the page for 10,000 profiles, and fails at 100. */
import { chromium, expect, type Page } from '@playwright/test';
import { openApi } from '../support/api';
import { chromiumLaunchOptions } from '../support/chromium';
import { ensureChromium } from '../support/install-chromium';
import { startPortal } from '../support/portal';
import { signIn } from '../support/sign-in';

const PROFILES = 10_000;
const ROW_LIMIT = 100;
/** Harbor View starts with nobody. */
const USER = 'harbor@demo.example';

const lastName = (at: number) => `Number${String(at).padStart(5, '0')}`;

async function countRows(page: Page) {
  await page.getByRole('button', { name: 'New Broadcast' }).click();
  await page.getByRole('button', { name: 'Choose people…' }).click();
  const picker = page.getByRole('dialog', { name: 'Choose Recipients' });
  const person = (at: number) => picker.getByRole('checkbox', { name: lastName(at) });
  const counts = new Map<string, number>();
  const count = async (moment: string) => counts.set(moment, await picker.getByRole('listitem').count());

  await person(0).waitFor();
  await count('at the top');
  await picker
    .getByRole('list', { name: 'Profiles', exact: true })
    .evaluate((list) => list.scrollTo(0, list.scrollHeight / 2));
  await person(PROFILES / 2).waitFor();
  await count('half way down');
  await person(PROFILES / 2).press('End');
  await expect(person(PROFILES - 1)).toBeFocused({ timeout: 30_000 });
  await count('at the end');
  await picker.getByText('Select all 10,000').click();
  await picker.getByText('10,000 people in all').waitFor();
  await count('with everyone selected');
  return counts;
}

async function measure(url: string) {
  const rows = Array.from({ length: PROFILES }, (_, at) => `Pat,${lastName(at)},Family`);
  const api = await openApi(url, USER);
  await api.post('/api/v2/Profiles/import', Buffer.from(['First Name,Last Name,Type', ...rows].join('\n')));
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    const page = await browser.newPage();
    await signIn(page, USER, url);
    return await countRows(page);
  } finally {
    await browser.close();
  }
}

await ensureChromium();
const portal = await startPortal();
const counts = await measure(portal.url).finally(() => portal.stop());

console.log('Rows in the page, in a recipient picker of 10,000 profiles');
for (const [moment, rows] of counts) console.log(`${String(rows).padStart(9)}  ${moment}`);
if (Math.max(...counts.values()) >= ROW_LIMIT) {
  console.error(`The picker must hold fewer than ${ROW_LIMIT} rows.`);
  process.exitCode = 1;
}
