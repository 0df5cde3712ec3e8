/** Reports how long `npm start` takes to show the sign-in page, in a fresh clone and again, and the idle demo's memory. */
import { execFileSync, spawn } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { type Browser, chromium } from '@playwright/test';
import { chromiumLaunchOptions } from '../support/chromium';
import { findDemoPort } from '../support/free-ports';
import { ensureChromium } from '../support/install-chromium';
import { withoutSettings } from '../support/portal';
import { withSpread } from './support/figures';

const CHECKOUT = join(import.meta.dirname, '../..');
const LATER_STARTS = 3;
const IDLE_MS = 15_000;
const READY_WITHIN_MS = 900_000;
/** What `npm run bench` hands down would tell pnpm that the packages are installed already. */
const FROM_THIS_RUN = /^p?npm_(?!config_(registry|cache|userconfig|store_dir)$)/;

/** The server's own process, without npm and pnpm, which wait above it in its group. */
function residentMegabytes(group: number): number {
  const line = execFileSync('ps', ['-A', '-ww', '-o', 'pgid=,rss=,args='], { encoding: 'utf8' })
    .split('\n')
    .map((row) => /^\s*(\d+)\s+(\d+) \S*node \S*hearthline\.js demo$/.exec(row))
    .find((found) => Number(found?.[1]) === group);
  if (!line) throw new Error("The demo's process was not found.");
  return Number(line[2]) / 1024;
}

async function start(browser: Browser, clone: string) {
  const port = await findDemoPort();
  const url = `http://127.0.0.1:${port}`;
  const inherited = Object.entries(withoutSettings()).filter(([name]) => !FROM_THIS_RUN.test(name));
  const page = await browser.newPage();
  const began = performance.now();
  const child = spawn('npm', ['start'], {
    cwd: clone,
    env: { ...Object.fromEntries(inherited), PORT: String(port), DATA_DIR: join(clone, '..', 'data') },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  });
  const group = child.pid;
  if (!group) throw new Error('npm could not be started.');
  let [output, isRunning] = ['', true];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const ended = new Promise((resolve) => child.once('close', resolve)).then(() => (isRunning = false));
  const stop = () => void (isRunning && process.kill(-group, 'SIGTERM'));
  // A group of its own does not hear the terminal's Ctrl+C.
  process.once('SIGINT', stop);

  try {
    const signal = AbortSignal.timeout(READY_WITHIN_MS);
    while (!(await fetch(`${url}/readyz`, { signal }).catch(() => undefined))?.ok) {
      if (!isRunning || signal.aborted) throw new Error(`The demo did not start. It printed:\n${output}`);
      await pause(100);
    }
    await page.goto(url);
    await page.getByLabel(/^password/i).waitFor();
    const seconds = (performance.now() - began) / 1000;
    await page.close();
    await pause(IDLE_MS);
    return { seconds, megabytes: residentMegabytes(group), output };
  } finally {
    stop();
    process.off('SIGINT', stop);
    await ended;
  }
}

function describeStore(output: string): string {
  const [, reused, downloaded] = [...output.matchAll(/reused (\d+), downloaded (\d+)/g)].at(-1) ?? [];
  if (!reused) return 'pnpm did not say where the packages came from';
  const state = downloaded === '0' ? 'warm' : reused === '0' ? 'cold' : 'partly warm';
  return `the package store was ${state}: ${reused} reused, ${downloaded} downloaded`;
}

await ensureChromium();
const folder = await mkdtemp(join(tmpdir(), 'hearthline-start-up-'));
const browser = await chromium.launch(chromiumLaunchOptions());
try {
  const clone = join(folder, 'clone');
  const began = performance.now();
  execFileSync('git', ['clone', '--quiet', '--no-local', CHECKOUT, clone]);
  const cloning = (performance.now() - began) / 1000;
  const first = await start(browser, clone);
  console.log(
    `Fresh clone to the sign-in page: ${(cloning + first.seconds).toFixed(0)} s, once; ${describeStore(first.output)}`,
  );
  console.log(`Idle demo's resident memory after that start: ${first.megabytes.toFixed(0)} MB`);

  const [seconds, megabytes]: [number[], number[]] = [[], []];
  for (let round = 0; round < LATER_STARTS; round++) {
    const later = await start(browser, clone);
    seconds.push(later.seconds);
    megabytes.push(later.megabytes);
  }
  console.log(`A later start to the sign-in page: ${withSpread(seconds, ' s', 1)}`);
  console.log(`Idle demo's resident memory after it: ${withSpread(megabytes, ' MB', 0)}`);
} finally {
  await browser.close();
  await rm(folder, { recursive: true, force: true });
}
