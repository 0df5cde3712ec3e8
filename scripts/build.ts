/** Builds what has changed: `tsx scripts/build.ts [server] [host] [people] ...`, or everything. */
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { report, reportFailure } from './build/report';
import { allTargets, ARTIFACTS_DIR, DEMO_ARTIFACTS_DIR, type Target } from './build/targets';
import { artifactName, ROOT } from './build/workspace';

const LOCKS_DIR = join(ROOT, '.cache', 'locks');

/** webpack uses one core and the minifier another, so two builds at a time fill a small machine. */
const LANES = 2;

function lockTarget(target: Target) {
  const file = join(LOCKS_DIR, target.name);
  // A compilation can hold up the timer that keeps the lock fresh.
  const options = { realpath: false, stale: 60_000, update: 5_000, onCompromised: () => undefined };
  return lock(file, options).catch(() => {
    report(target.name, 'waiting for another build of it');
    return lock(file, { ...options, retries: { retries: 1200, factor: 1, minTimeout: 500 } });
  });
}

async function bringUpToDate(target: Target): Promise<void> {
  const unlock = await lockTarget(target);
  try {
    const version = target.sourceVersion();
    if (version === (await target.builtVersion())) return report(target.name, `${version} is up to date`);
    report(target.name, 'building...');
    const start = Date.now();
    await target.build(version);
    report(target.name, `${version} built in ${((Date.now() - start) / 1000).toFixed(1)} s`);
  } catch (error) {
    reportFailure(target.name, error);
    process.exitCode = 1;
  } finally {
    await unlock().catch(() => undefined);
  }
}

const targets = allTargets();
const known = targets.map((target) => target.name);
const asked = process.argv.slice(2).map(artifactName);
const unknown = asked.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(
    `There is nothing called ${unknown.join(' or ')} to build. Choose from: ${known.join(', ')}.`,
  );
  process.exit(2);
}

await mkdir(LOCKS_DIR, { recursive: true });
// The server puts every folder here live, so that of a removed remote must go.
for (const dir of [ARTIFACTS_DIR, DEMO_ARTIFACTS_DIR]) {
  await mkdir(dir, { recursive: true });
  for (const name of await readdir(dir)) {
    if (!known.includes(name)) await rm(join(dir, name), { recursive: true, force: true });
  }
}

console.log('Building Hearthline');
const queue = targets.filter((target) => asked.length === 0 || asked.includes(target.name)).values();
await Promise.all(
  Array.from({ length: LANES }, async () => {
    for (const target of queue) await bringUpToDate(target);
  }),
);
