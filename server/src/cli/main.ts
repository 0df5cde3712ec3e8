import { fileURLToPath } from 'node:url';
import { program } from 'commander';
import { version } from '../../../package.json';
import { describeError, isDatabaseError } from '../core/log';
import { StartupError } from '../core/startup-error';
import { startDemo } from './demo';

const artifactsDir = fileURLToPath(new URL('../artifacts', import.meta.url));

/** Finishes the work in hand before it exits. Package managers pass a Ctrl+C on, so a repeat means nothing. */
function stopOnSignal(stop: () => Promise<void>): void {
  let stopping: Promise<never> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => void (stopping ??= stop().then(() => process.exit(0))));
  }
}

program
  .name('hearthline')
  .description('Voice, SMS and e-mail messaging for senior-living communities.')
  .version(version);

program
  .command('demo')
  .description(
    'Run the portal on PORT with sample data, and the sandbox on the next two ports. Loopback only.',
  )
  .action(async () => stopOnSignal(await startDemo(process.env, artifactsDir)));

program.parseAsync().catch((error: unknown) => {
  console.error(
    error instanceof StartupError
      ? `Hearthline cannot start. ${error.message}`
      : isDatabaseError(error)
        ? describeError(error)
        : error,
  );
  process.exit(1);
});
