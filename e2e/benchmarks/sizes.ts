/** Prints what the sign-in page downloads and what each remote weighs, and fails on one that is over its budget. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { chromium, type Response } from '@playwright/test';
import { chromiumLaunchOptions } from '../support/chromium';
import { ensureChromium } from '../support/install-chromium';
import { ROOT } from '../support/pins-file';
import { startPortal } from '../support/portal';
import budgets from './size-budgets.json' with { type: 'json' };

const ARTIFACTS = join(ROOT, 'dist/artifacts');
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

async function signInBytes(url: string): Promise<number> {
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    const page = await browser.newPage();
    const responses: Response[] = [];
    page.on('response', (response) => responses.push(response));
    await page.goto(`${url}/login`, { waitUntil: 'networkidle' });
    await page.getByRole('button', { name: 'Login', exact: true }).waitFor();
    const code = responses.filter((one) => /javascript|css/.test(one.headers()['content-type'] ?? ''));
    return sum(await Promise.all(code.map(async (one) => brotliCompressSync(await one.body()).length)));
  } finally {
    await browser.close();
  }
}

/** As the server sends them: the build has compressed every file that is worth it. */
function artifactBytes(name: string): number {
  const files = readdirSync(join(ARTIFACTS, name));
  const sent = files
    // Only a browser that uses a development server fetches React's development build.
    .filter((file) => /\.(js|css)$/.test(file) && file !== 'development.js')
    .map((file) => (files.includes(`${file}.br`) ? `${file}.br` : file));
  return sum(sent.map((file) => readFileSync(join(ARTIFACTS, name, file)).length));
}

await ensureChromium();
const portal = await startPortal();
const sizes: Record<string, number> = {
  'sign-in page': await signInBytes(portal.url).finally(() => portal.stop()),
  ...Object.fromEntries(readdirSync(ARTIFACTS).map((name) => [name, artifactBytes(name)])),
};

console.log('JavaScript and CSS with brotli, in kB');
for (const [name, bytes] of Object.entries(sizes)) {
  const budget = (budgets as Record<string, number>)[name];
  const holds = bytes > 0 && budget !== undefined && bytes <= budget * 1000;
  const against = budget === undefined ? 'has no budget in size-budgets.json' : `of ${budget}`;
  console.log(
    `${name.padEnd(13)}${(bytes / 1000).toFixed(1).padStart(6)} ${against}: ${holds ? 'holds' : 'MISSED'}`,
  );
  if (!holds) process.exitCode = 1;
}
