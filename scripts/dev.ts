/** Runs the demo from development builds. A save rebuilds what it touches, and the browser or server follows. */
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { browserFolders, ROOT } from './build/workspace';
import { watchBrowserPackage } from './dev/watch-browser-package';
import { watchServer } from './dev/watch-server';

// Laid out as dist/ is, but apart from it and with its own data, so that `npm start` never serves these builds.
const DEV_DIR = join(ROOT, '.cache', 'dev');
const artifactsDir = join(DEV_DIR, 'artifacts');

console.log('Building Hearthline for development');
await rm(artifactsDir, { recursive: true, force: true });
await Promise.all(browserFolders().map((folder) => watchBrowserPackage(folder, artifactsDir)));

const stopServer = await watchServer(join(DEV_DIR, 'server'), {
  DATA_DIR: join(DEV_DIR, 'data'),
  ...process.env,
  WATCH_ARTIFACTS: '1',
});

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => void stopServer().then(() => process.exit(0)));
}
