import { readFileSync } from 'node:fs';
import { type Fault, FAULTS } from '../faults/faults';
import type { Story } from '../life';
import { forkWorker, seedsOf } from './fork-worker';
import type { RunOptions } from './long-run';

function assertFits({ name, file, from }: Fault): void {
  const places = readFileSync(new URL(`../../../${file}`, import.meta.url), 'utf8').split(from).length - 1;
  if (places !== 1)
    throw new Error(
      `The fault "${name}" no longer fits: ${file} has its text ${places} times. Mend it in faults.ts.`,
    );
}

async function isCaught(fault: Fault, { seed, steps }: RunOptions): Promise<boolean> {
  const lives: Story[] = [];
  const job = { seeds: seedsOf(seed, steps), shrinkSeconds: 0, keepsGoing: false };
  await forkWorker(job, ({ kind, story }) => kind === 'lived' && lives.push(story), fault);
  const failure = lives.at(-1)?.failure;
  const taken = lives.flatMap((life) => life.steps).length;
  const verdict =
    failure?.invariant === fault.breaks ? 'Caught' : failure ? 'FAILED FOR ANOTHER REASON' : 'MISSED';
  console.log(
    `${verdict} after ${taken} steps: ${fault.name} (invariant ${fault.breaks}).\n  ${failure?.message ?? ''}`,
  );
  return verdict === 'Caught';
}

/** Puts in each fault in turn, or those whose name has these words, and resolves with whether all were caught. */
export async function runFaults(options: RunOptions, words = ''): Promise<boolean> {
  const chosen = FAULTS.filter(({ name }) => name.includes(words));
  if (chosen.length === 0) throw new Error(`No fault's name has "${words}" in it.`);
  chosen.forEach(assertFits);
  const waiting = [...chosen];
  let caught = 0;
  async function takeTurns() {
    for (let fault; (fault = waiting.shift());) if (await isCaught(fault, options)) caught++;
  }
  console.log(`Seed ${options.seed}: ${chosen.length} faults, and up to ${options.steps} steps for each.`);
  await Promise.all(Array.from({ length: options.processes }, takeTurns));
  console.log(`${caught} of ${chosen.length} faults were caught.`);
  return caught === chosen.length;
}
