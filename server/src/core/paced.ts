import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 10;
let sliceStart = 0;

/** Lets other requests run, if this work has held the process for a while. */
export async function giveWay(): Promise<void> {
  if (performance.now() - sliceStart < SLICE_MS) return;
  await nextTurn();
  sliceStart = performance.now();
}

/** A loop over a big file that never keeps an emergency waiting. */
export async function eachPaced<Item>(items: Iterable<Item>, visit: (item: Item) => unknown): Promise<void> {
  let count = 0;
  for (const item of items) {
    visit(item);
    if (++count % 50 === 0) await giveWay();
  }
}

export function* batchesOf<Item>(items: Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
