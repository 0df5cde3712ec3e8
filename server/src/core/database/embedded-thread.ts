import { Worker } from 'node:worker_threads';
import { withinDeadline } from '../deadline';
import { DatabaseOutage } from './outage';
import { LONG_WORK_MS, type QueryResult } from './pool';

export type WorkerRequest = { text: string; values: unknown[] } | 'close';

interface WorkerAnswer {
  result: QueryResult;
  error?: { message: string };
  /** Its last words before it ends. */
  stopped?: string;
}

export interface EmbeddedThread {
  /** It answers in the order in which it was asked. */
  ask(request: WorkerRequest): Promise<QueryResult>;
  isBusy(): boolean;
  hasStopped(): boolean;
  /** Resolves once the thread is gone. Only then may another open the folder. */
  terminate(): Promise<void>;
}

export async function startThread(folder: string, isLowPriority: boolean): Promise<EmbeddedThread> {
  const worker = new Worker(new URL('./embedded-worker.mjs', import.meta.url), {
    workerData: { folder, isLowPriority },
    execArgv: [],
  });
  const waiting: { resolve(result: QueryResult): void; reject(error: Error): void }[] = [];
  let failure: DatabaseOutage | undefined;

  function fail(cause = '') {
    failure ??= new DatabaseOutage(`The embedded database stopped. ${cause}`.trim());
    for (const { reject } of waiting.splice(0)) reject(failure);
  }
  worker.on('message', ({ result, error, stopped }: WorkerAnswer) => {
    if (stopped !== undefined) fail(stopped);
    else if (error) waiting.shift()?.reject(Object.assign(new Error(error.message), error));
    else waiting.shift()?.resolve(result);
  });
  worker.on('error', (error) => fail(error.message));
  const exited = new Promise<void>((resolve) => worker.once('exit', () => resolve(fail())));

  const ask = (request?: WorkerRequest) =>
    new Promise<QueryResult>((resolve, reject) => {
      if (failure) throw failure;
      if (request) worker.postMessage(request);
      waiting.push({ resolve, reject });
    });

  function terminate() {
    fail();
    void worker.terminate();
    return exited;
  }

  try {
    const late = () => new DatabaseOutage('The embedded database did not open.');
    await withinDeadline(ask(), LONG_WORK_MS, late);
  } catch (error) {
    await terminate();
    throw error;
  }
  return { ask, terminate, isBusy: () => waiting.length > 0, hasStopped: () => Boolean(failure) };
}
