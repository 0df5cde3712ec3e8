import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ROOT } from './workspace';

/** Fills a folder aside and then moves it into place, so that nobody reads half a build. */
export async function replaceFolder(target: string, fill: (dir: string) => Promise<void>): Promise<void> {
  await mkdir(join(ROOT, '.cache'), { recursive: true });
  const aside = await mkdtemp(join(ROOT, '.cache', 'building-'));
  try {
    await mkdir(join(aside, 'new'));
    await fill(join(aside, 'new'));
    await mkdir(dirname(target), { recursive: true });
    if (existsSync(target)) await rename(target, join(aside, 'old'));
    await rename(join(aside, 'new'), target);
  } finally {
    await rm(aside, { recursive: true, force: true });
  }
}
