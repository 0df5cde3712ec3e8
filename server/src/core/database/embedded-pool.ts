import { Worker } from 'node:worker_threads';
import { StartupError } from '../startup-error';
import { givingWay, placeInLine } from './give-way';
import { ACQUIRE_TIMEOUT_MS, type Connection, type Pool, type QueryResult } from './pool';

export type WorkerRequest = { text: string; values: unknown[] } | 'close';

interface WorkerAnswer {
  result: QueryResult;
  error?: { message: string };
}

/** Bytes cross the thread boundary as Uint8Array, where pg gives a Buffer. */
function restoreBuffers({ rows }: QueryResult): void {
  for (const row of rows as Record<string, unknown>[]) {
    for (const [column, value] of Object.entries(row)) {
      if (ArrayBuffer.isView(value))
        row[column] = Buffer.from(value.buffer, value.byteOffset, value.byteLength);
    }
  }
}

/** The worker answers in the order in which it was asked. */
async function startWorker(folder: string) {
  const worker = new Worker(new URL('./embedded-worker.mjs', import.meta.url), {
    workerData: { folder },
    execArgv: [],
  });
  const waiting: ((answer: WorkerAnswer) => void)[] = [];
  let failure: WorkerAnswer | undefined;
  worker.on('message', (answer: WorkerAnswer) => waiting.shift()?.(answer));
  worker.on('error', (error) => {
    failure = { error: { message: `The embedded database stopped: ${error.message}` } } as WorkerAnswer;
    for (const settle of waiting.splice(0)) settle(failure);
  });

  async function ask(request?: WorkerRequest): Promise<QueryResult> {
    const { result, error } =
      failure ??
      (await new Promise<WorkerAnswer>((settle) => {
        if (request) worker.postMessage(request);
        waiting.push(settle);
      }));
    if (error) throw Object.assign(new Error(error.message), error);
    return result;
  }

  await ask().catch((error: Error) => {
    throw new StartupError(`The database in ${folder} cannot be opened. ${error.message}`);
  });
  return { ask, terminate: () => worker.terminate() };
}

/** PGlite as a pool of one: a caller has the only connection until it releases it. */
export async function openEmbeddedPool(folder: string): Promise<Pool> {
  const { ask, terminate } = await startWorker(folder);
  const queue: { place: number; take(): void }[] = [];
  let isTaken = false;
  let isEnded = false;

  const connection: Connection = {
    async query(text, values = []) {
      const result = await ask({ text, values: [...values] });
      restoreBuffers(result);
      return result;
    },
    release() {
      const next = queue.shift();
      if (next) next.take();
      else isTaken = false;
    },
  };

  function connect(): Promise<Connection> {
    if (isEnded) return Promise.reject(new Error('The database is closed'));
    if (!isTaken) {
      isTaken = true;
      return Promise.resolve(connection);
    }
    return new Promise((resolve, reject) => {
      const waiter = {
        place: placeInLine(),
        take() {
          clearTimeout(timer);
          resolve(connection);
        },
      };
      const timer = setTimeout(() => {
        queue.splice(queue.indexOf(waiter), 1);
        reject(new Error('Timed out waiting for the database'));
      }, ACQUIRE_TIMEOUT_MS);
      queue.splice(queue.findLastIndex(({ place }) => place <= waiter.place) + 1, 0, waiter);
    });
  }

  return {
    engine: 'embedded',
    connect,
    async end() {
      const last = givingWay(connect);
      isEnded = true;
      await last;
      await ask('close');
      await terminate();
    },
  };
}
