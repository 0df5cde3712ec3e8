import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import { chromiumLaunchOptions, findChromium, findOnPath } from './chromium';

const PACKAGE_MANAGERS: Record<string, string[][]> = {
  'apt-get': [['update'], ['install', '--yes', '--no-install-recommends', 'chromium', 'fonts-liberation']],
  dnf: [['install', '--assumeyes', 'chromium']],
  pacman: [['--sync', '--needed', '--noconfirm', 'chromium']],
  apk: [['add', 'chromium']],
};

function run(command: string, args: string[]) {
  console.log(`> ${command} ${args.join(' ')}`);
  spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

function installFromPlaywright() {
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  run(process.execPath, [cli, 'install', '--no-shell', 'chromium']);
}

function installFromSystem() {
  const [manager, steps = []] = Object.entries(PACKAGE_MANAGERS).find(([name]) => findOnPath(name)) ?? [];
  if (!manager) return;
  for (const args of steps) {
    if (process.getuid?.() === 0) run(manager, args);
    else run('sudo', [...(process.stdin.isTTY ? [] : ['--non-interactive']), manager, ...args]);
  }
}

/** A downloaded browser may lack the system's libraries, so only starting it proves that it works. */
async function chromiumStarts(): Promise<boolean> {
  if (!findChromium()) return false;
  const browser = await chromium.launch(chromiumLaunchOptions()).catch(() => undefined);
  await browser?.close();
  return browser !== undefined;
}

/** Installs Chromium when the machine has none. */
export async function ensureChromium(): Promise<void> {
  if (findChromium()) return;
  console.log('The browser tests need Chromium and found none. Installing it.');
  for (const install of [installFromPlaywright, installFromSystem]) {
    install();
    if (await chromiumStarts()) return;
  }
  throw new Error(
    "Chromium could be installed neither by Playwright's download nor by the system's package manager. " +
      'Install Chromium or Chrome, and put it on PATH or set CHROMIUM_PATH to the program.',
  );
}
