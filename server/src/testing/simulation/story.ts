import type { TestPortal } from '../test-portal';
import { live, type Story } from './life';
import { INVARIANTS } from './violation';

/** Such as `7.0:0admit,12die`: the life's seed, and each step's number and action. */
const codeOf = ({ seed, steps }: Story) =>
  `${seed}:${steps.map(({ number, action }) => number + action).join()}`;

export function replay(portal: TestPortal, code: string): Promise<Story> {
  const [seed = '', list = ''] = code.split(':');
  const steps = list.split(',').map((step) => ({ number: parseInt(step), action: step.replace(/^\d+/, '') }));
  return live(portal, seed, steps);
}

/** Cuts out ever smaller runs of steps, for as long as what is left breaks the same invariant. */
export async function shrink(portal: TestPortal, failed: Story, giveUpAt = Infinity): Promise<Story> {
  let best = failed;
  for (let size = Math.ceil(best.steps.length / 2); size >= 1; size = Math.floor(size / 2))
    for (let end = best.steps.length; end > 0 && Date.now() < giveUpAt; end -= size) {
      const rest = best.steps.filter((_, at) => at < end - size || at >= end);
      if (rest.length === best.steps.length) continue;
      const story = await live(portal, best.seed, rest);
      if (story.failure && story.failure.invariant === failed.failure?.invariant) best = story;
    }
  return best;
}

export function inWords(story: Story): string {
  const { lines, failure } = story;
  if (!failure) return [...lines, '', 'Every invariant holds.'].join('\n');
  const { invariant, message } = failure;
  return [
    ...lines,
    '',
    invariant ? `Invariant ${invariant} is broken: ${INVARIANTS[invariant]}.` : 'A step could not be taken.',
    message,
    '',
    `To replay it: npm run simulate -- --replay ${codeOf(story)}`,
  ].join('\n');
}
