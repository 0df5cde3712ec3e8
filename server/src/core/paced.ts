import { Readable } from 'node:stream';
import { currentUrgency, inBackground, isForegroundBusy } from './database/give-way';

/** A request waits for up to one slice at each of its statements, so a slice is about as long as one of those. */
const SLICE_MS = 0.3;
/** Between two slices of background work, while a request is being answered. */
const STAND_BACK_MS = 3;
export const PIECE_BYTES = 64 * 1024;
let sliceStart = 0;

/** One waiter goes on in each turn, so twenty long jobs delay a request no more than one does. */
function createTurns(onNextTurn: (start: () => void) => void) {
  const waiting: (() => void)[] = [];
  function startSlice() {
    sliceStart = performance.now();
    waiting.shift()?.();
    if (waiting.length > 0) onNextTurn(startSlice);
  }
  return () =>
    new Promise<void>((resolve) => {
      if (waiting.push(resolve) === 1) onNextTurn(startSlice);
    });
}

const nextTurn = createTurns((start) => setImmediate(start));
const nextBackgroundTurn = createTurns((start) =>
  isForegroundBusy() ? setTimeout(start, STAND_BACK_MS) : setImmediate(start),
);

const isSliceOver = () => performance.now() - sliceStart >= SLICE_MS;

/** Lets other requests run, if this work has held the process for a while. */
export async function giveWay(): Promise<void> {
  if (isSliceOver()) await (currentUrgency() === 'background' ? nextBackgroundTurn() : nextTurn());
}

/** A loop over a big file that never keeps an emergency waiting. */
export async function eachPaced<Item>(items: Iterable<Item>, visit: (item: Item) => unknown): Promise<void> {
  for (const item of items) {
    visit(item);
    if (isSliceOver()) await giveWay();
  }
}

/** The same items, for a long download or mail: making and using them holds up neither the process nor the database. */
export async function* paced<Item>(items: AsyncIterable<Item> | Iterable<Item>): AsyncGenerator<Item> {
  const source = Symbol.asyncIterator in items ? items[Symbol.asyncIterator]() : items[Symbol.iterator]();
  try {
    for (;;) {
      const next = await inBackground(() => source.next());
      if (next.done) return;
      if (isSliceOver()) await nextBackgroundTurn();
      yield next.value;
    }
  } finally {
    await source.return?.();
  }
}

export function* batchesOf<Item>(items: Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

const SORTED_AT_ONCE = 500;

/** A stable sort of a long list that never keeps an emergency waiting. */
export async function sortPaced<Item>(
  items: Item[],
  compare: (one: Item, other: Item) => number,
): Promise<Item[]> {
  await giveWay();
  if (items.length <= SORTED_AT_ONCE) return items.toSorted(compare);
  const half = items.length >> 1;
  const [left, right] = [
    await sortPaced(items.slice(0, half), compare),
    await sortPaced(items.slice(half), compare),
  ];
  const merged: Item[] = [];
  let [l, r] = [0, 0];
  while (l < left.length && r < right.length) {
    const isLeft = compare(left[l] as Item, right[r] as Item) <= 0;
    if (merged.push((isLeft ? left[l++] : right[r++]) as Item) % SORTED_AT_ONCE === 0) await giveWay();
  }
  return merged.concat(left.slice(l), right.slice(r));
}

export async function filterPaced<Item>(
  items: Iterable<Item>,
  isKept: (item: Item) => boolean,
): Promise<Item[]> {
  const kept: Item[] = [];
  await eachPaced(items, (item) => isKept(item) && kept.push(item));
  return kept;
}

/** Views of the same bytes, each small enough to be written to a socket within a slice. */
export function piecesOf(bytes: Buffer): Buffer[] {
  return Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, at) =>
    bytes.subarray(at * PIECE_BYTES, (at + 1) * PIECE_BYTES),
  );
}

/** Many bytes, which leave piece by piece as background work. */
export const pacedBytes = (pieces: Buffer[]) => Readable.from(paced(pieces), { objectMode: false });
