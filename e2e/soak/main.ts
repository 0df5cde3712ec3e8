import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { ACCOUNTS, ROUNDS } from './communities';
import { report } from './report';
import { soak } from './soak';

const LOG_FILE = fileURLToPath(new URL('../../.cache/soak.log', import.meta.url));
const [LEAST, MOST, STEP] = [1500, 500_000, ACCOUNTS * ROUNDS];

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const { values } = parseArgs({
  options: { deliveries: { type: 'string', default: '100000' }, seed: { type: 'string', default: '1' } },
});
const deliveries = Number(values.deliveries);
if (!(deliveries >= LEAST && deliveries <= MOST && deliveries % STEP === 0))
  fail(`--deliveries must be a multiple of ${STEP}, from ${LEAST} to ${MOST}.`);
const { TEST_DATABASE_URL: databaseUrl, TEST_DATABASE_CONTROL: databaseControl } = process.env;
if (!databaseUrl || !databaseControl) fail('The soak restarts a PostgreSQL of its own. Run "npm run soak".');

const minutes = Math.ceil(10 + deliveries / 3000);
setTimeout(() => fail(`The soak did not end within ${minutes} minutes. See ${LOG_FILE}`), minutes * 60_000);
// Exiting is what ends the portal's processes.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => fail('The soak was stopped.'));

const tell = (news: string) => console.log(`${String(Math.round(process.uptime())).padStart(5)} s  ${news}`);
tell(`${deliveries} texts, calls and mails in ${ACCOUNTS} accounts, with the seed ${values.seed}`);
mkdirSync(dirname(LOG_FILE), { recursive: true });
const findings = await soak({
  ...{ databaseUrl, databaseControl, deliveries, seed: values.seed, tell },
  onStart: (output) => process.once('exit', () => writeFileSync(LOG_FILE, output())),
});

const { text, hasPassed } = report(findings);
console.log(`\n${text}\n`);
tell(`${hasPassed ? 'Passed' : 'Failed'}. The processes' warnings and errors are in ${LOG_FILE}`);
process.exit(hasPassed ? 0 : 1);
