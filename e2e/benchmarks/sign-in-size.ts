/** Prints what the sign-in page downloads as JavaScript and CSS, and fails when that is over its budget. */
import { brotliCompressSync } from 'node:zlib';
import { chromium, type Response } from '@playwright/test';
import { chromiumLaunchOptions } from '../support/chromium';
import { ensureChromium } from '../support/install-chromium';
import { startPortal } from '../support/portal';

const BUDGET_BYTES = 187_000;

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`.padStart(9);

async function measure(url: string) {
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    const page = await browser.newPage();
    const responses: Response[] = [];
    page.on('response', (response) => responses.push(response));
    await page.goto(`${url}/login`, { waitUntil: 'networkidle' });
    await page.getByRole('button', { name: 'Login', exact: true }).waitFor();
    return await Promise.all(
      responses
        .filter((response) => /javascript|css/.test(response.headers()['content-type'] ?? ''))
        .map(async (response) => ({
          path: new URL(response.url()).pathname,
          bytes: brotliCompressSync(await response.body()).length,
        })),
    );
  } finally {
    await browser.close();
  }
}

await ensureChromium();
const portal = await startPortal();
const files = await measure(portal.url).finally(() => portal.stop());
if (files.length === 0) throw new Error('No script was seen to load, so nothing was measured.');
const total = files.reduce((sum, file) => sum + file.bytes, 0);

console.log('JavaScript and CSS of the sign-in page, with brotli');
for (const { path, bytes } of files) console.log(`${kilobytes(bytes)}  ${path}`);
console.log(`${kilobytes(total)}  in all, of a budget of ${BUDGET_BYTES / 1000} kB`);
if (total > BUDGET_BYTES) {
  console.error(`The sign-in page is ${kilobytes(total - BUDGET_BYTES).trim()} over its budget.`);
  process.exitCode = 1;
}
