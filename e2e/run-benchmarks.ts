/** Runs each script in benchmarks/, or those that are named: `npm run bench -- fan-out page-loads`. */
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';

const FOLDER = join(import.meta.dirname, 'benchmarks');
const known = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.ts'))
  .map((file) => basename(file, '.ts'));
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark called ${unknown.join(' or ')}. Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

const missed = (asked.length > 0 ? asked : known).filter((name) => {
  console.log(`\n== ${name}`);
  const script = join(FOLDER, `${name}.ts`);
  return spawnSync(process.execPath, [...process.execArgv, script], { stdio: 'inherit' }).status !== 0;
});
if (missed.length > 0) {
  console.error(`\nMissed its target, or failed: ${missed.join(', ')}`);
  process.exitCode = 1;
}
