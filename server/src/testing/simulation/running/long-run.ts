import { ACTIONS } from '../actions';
import { STEPS_IN_A_LIFE } from '../life';
import { inWords } from '../story';
import { forkWorker, seedsOf } from './fork-worker';
import type { News } from './worker';

const PROGRESS_EVERY_MS = 15_000;

export interface RunOptions {
  steps: number;
  seed: number;
  processes: number;
  /** In seconds. */
  shrink: number;
  keepGoing: boolean;
}

/** Resolves with whether every life passed. */
export async function runLong({ steps, seed, processes, shrink, keepGoing }: RunOptions): Promise<boolean> {
  const seeds = seedsOf(seed, steps);
  const counts = new Map(Object.keys(ACTIONS).map((action) => [action, 0]));
  const startedAt = Date.now();
  let [taken, failures] = [0, 0];

  function hear({ kind, story }: News) {
    if (kind === 'shrunk') return console.log(`\n${inWords(story)}\n`);
    for (const { action } of story.steps) counts.set(action, (counts.get(action) ?? 0) + 1);
    taken += story.steps.length;
    if (!story.failure) return;
    failures++;
    console.log(`Life ${story.seed} failed after ${story.steps.length} steps: ${story.failure.message}`);
  }

  function showProgress() {
    const seconds = (Date.now() - startedAt) / 1000;
    console.log(
      `${taken} steps in ${Math.round(seconds)} s, ${(taken / seconds).toFixed(1)} a second. Failures: ${failures}.`,
    );
  }

  console.log(`Seed ${seed}: ${seeds.length} lives of ${STEPS_IN_A_LIFE} steps.`);
  const progress = setInterval(showProgress, PROGRESS_EVERY_MS).unref();
  const shares = Array.from({ length: processes }, (_, own) =>
    seeds.filter((_seed, at) => at % processes === own),
  );
  await Promise.all(
    shares.map((share) => forkWorker({ seeds: share, shrinkSeconds: shrink, keepsGoing: keepGoing }, hear)),
  );
  clearInterval(progress);
  for (const [action, count] of counts) console.log(`${String(count).padStart(7)}  ${action}`);
  showProgress();
  return failures === 0;
}
