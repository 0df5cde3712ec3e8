import { Readable } from 'node:stream';
import { paced, PIECE_BYTES } from '../paced';

type OrItems<Value> = Value | (Value extends (infer Item)[] ? AsyncIterable<Item> : never);

/** An answer in which a long list, or each field that is one, may come an item at a time. Fields are written in order. */
export type Streamable<Answer> = Answer extends unknown[]
  ? OrItems<Answer>
  : Answer extends object
    ? { [Field in keyof Answer]: OrItems<Answer[Field]> }
    : Answer;

const isItems = (value: unknown): value is AsyncIterable<unknown> => Symbol.asyncIterator in Object(value);

const hasItems = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && Object.values(value).some(isItems);

async function* piecesOf(value: unknown): AsyncGenerator<string> {
  let comma = '';
  if (isItems(value)) {
    yield '[';
    for await (const item of paced(value)) {
      yield comma + JSON.stringify(item);
      comma = ',';
    }
    yield ']';
  } else if (hasItems(value)) {
    yield '{';
    for (const [field, part] of Object.entries(value).filter(([, part]) => part !== undefined)) {
      yield `${comma}${JSON.stringify(field)}:`;
      yield* piecesOf(part);
      comma = ',';
    }
    yield '}';
  } else yield JSON.stringify(value);
}

async function* chunksOf(answer: unknown): AsyncGenerator<string> {
  let chunk = '';
  for await (const piece of piecesOf(answer)) {
    chunk += piece;
    if (chunk.length < PIECE_BYTES) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

/** Items are asked for only as fast as the client takes them. A failure breaks the connection, so no part passes for the whole. */
export const jsonOf = (answer: unknown): string | Readable =>
  isItems(answer) || hasItems(answer)
    ? Readable.from(chunksOf(answer), { objectMode: false })
    : JSON.stringify(answer);
