import { currentUrgency, QUIET_MS, type Urgency } from './give-way';
import { DatabaseOutage } from './outage';

/** For how long later callers may overtake: enough for a request to get ahead, too little for many to starve anyone. */
const PATIENCE_MS: Record<Urgency, number> = { normal: 0, givingWay: 100, background: 200 };
/** After a long turn background work waits this many times as long, up to a limit, so others keep most of the time. */
const WAITS_PER_TURN = 4;
const LONGEST_PATIENCE_MS = 2000;

interface Waiter {
  isBackground: boolean;
  /** The time by which it stands in line. */
  place: number;
  take(): void;
}

export const tooLongInLine = () => new DatabaseOutage('Timed out waiting for the database');

/** The line for the embedded engine's one connection. */
export function createLine() {
  const queue: Waiter[] = [];
  let holder: Waiter | undefined;
  let quietAt = 0;
  let takenAt = 0;
  let nextLook: NodeJS.Timeout | undefined;
  let backgroundTurnMs = 0;

  function patienceOf(urgency: Urgency): number {
    const earned = urgency === 'background' ? WAITS_PER_TURN * backgroundTurnMs : 0;
    return Math.max(PATIENCE_MS[urgency], Math.min(earned, LONGEST_PATIENCE_MS));
  }

  function letNextIn() {
    clearTimeout(nextLook);
    if (holder || !queue[0]) return;
    const now = performance.now();
    const backgroundAt = Math.min(quietAt, queue[0].place);
    const next = queue.findIndex(({ isBackground }) => !isBackground || backgroundAt <= now);
    if (next < 0) nextLook = setTimeout(letNextIn, backgroundAt - now);
    else (holder = queue.splice(next, 1)[0])?.take();
  }

  return {
    enter: (limitMs: number) =>
      new Promise<void>((resolve, reject) => {
        const urgency = currentUrgency();
        const waiter: Waiter = {
          isBackground: urgency === 'background',
          place: performance.now() + patienceOf(urgency),
          take() {
            clearTimeout(timer);
            takenAt = performance.now();
            resolve();
          },
        };
        const timer = setTimeout(() => {
          queue.splice(queue.indexOf(waiter), 1);
          reject(tooLongInLine());
        }, limitMs);
        queue.splice(queue.findLastIndex(({ place }) => place <= waiter.place) + 1, 0, waiter);
        letNextIn();
      }),
    leave() {
      if (holder?.isBackground) backgroundTurnMs = performance.now() - takenAt;
      else quietAt = performance.now() + QUIET_MS;
      holder = undefined;
      letNextIn();
    },
  };
}
