import { Command, InvalidArgumentError } from 'commander';
import { runFaults } from './running/fault-run';
import { runLong, type RunOptions } from './running/long-run';
import { inWords, replay } from './story';

const atLeast = (least: number) => (given: string) => {
  if (!/^\d+$/.test(given) || Number(given) < least)
    throw new InvalidArgumentError(`It must be a whole number from ${least}.`);
  return Number(given);
};

const options = new Command('npm run simulate --')
  .description("Simulates communities' lives, and checks the invariants after each step.")
  .option('--steps <count>', 'at least this many steps', atLeast(1), 10_000)
  .option('--seed <number>', 'the same seed gives the same lives', atLeast(0), Date.now() % 1_000_000)
  .option('--processes <count>', 'each has a server of its own', atLeast(1), 2)
  .option('--shrink <seconds>', 'how long a failure is shrunk at most', atLeast(0), 180)
  .option('--keep-going', 'go on after a failure', false)
  .option('--replay <story>', 'live one story again')
  .option('--faults [words]', 'put faults into the server, and see that each is caught')
  .parse()
  .opts<RunOptions & { replay?: string; faults?: string | true }>();

async function liveAgain(code: string): Promise<boolean> {
  // The other runs start their servers in processes of their own, and need not load one here.
  const portal = await (await import('./world/portal')).startPortal();
  const story = await replay(portal, code).finally(() => portal.stop());
  console.log(inWords(story));
  return !story.failure;
}

function run(): Promise<boolean> {
  if (options.replay) return liveAgain(options.replay);
  if (options.faults) return runFaults(options, options.faults === true ? '' : options.faults);
  return runLong(options);
}

process.exitCode = (await run()) ? 0 : 1;
