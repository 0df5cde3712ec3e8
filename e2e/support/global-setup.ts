import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureChromium } from './install-chromium';
import { gatherPinnedArtifacts } from './pinned-artifacts';
import { PINS_FILE, readPins } from './pins-file';

export default async function setUp(): Promise<void> {
  await ensureChromium();
  if (!PINS_FILE) return;

  const dir = mkdtempSync(join(tmpdir(), 'hearthline-pinned-'));
  process.once('exit', () => rmSync(dir, { recursive: true, force: true }));
  await gatherPinnedArtifacts(readPins(PINS_FILE), process.env.HEARTHLINE_URL, dir);
  // The workers inherit it, and their portals from them.
  process.env.EXTRA_ARTIFACTS_DIR = dir;
}
