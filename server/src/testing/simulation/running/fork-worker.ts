import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Fault } from '../faults/faults';
import { STEPS_IN_A_LIFE } from '../life';
import type { Job, News } from './worker';

export const seedsOf = (seed: number, steps: number) =>
  Array.from({ length: Math.ceil(steps / STEPS_IN_A_LIFE) }, (_, life) => `${seed}.${life}`);

/** Does a job in a process of its own, whose server may have a fault put in. */
export async function forkWorker(job: Job, hear: (news: News) => void, fault?: Fault): Promise<void> {
  const putIn = fault ? ['--import', new URL('../faults/put-in-fault.mjs', import.meta.url).href] : [];
  const worker = fork(new URL('./worker.ts', import.meta.url), [JSON.stringify(job)], {
    execArgv: ['--max-semi-space-size=64', ...putIn, '--import', 'tsx'],
    env: { ...process.env, SIMULATED_FAULT: JSON.stringify(fault) },
  });
  worker.on('message', hear);
  const [code] = await once(worker, 'close');
  if (code !== 0) throw new Error('A process of the simulation has failed.');
}
