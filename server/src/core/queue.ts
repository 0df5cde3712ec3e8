import { PgBoss } from 'pg-boss';
import type { Logger } from 'pino';
import { v5 as nameBasedUuid } from 'uuid';
import type { Pool } from './database/pool';

export interface Job<Data extends object = never> {
  name: string;
  /** May run more than once for the same data. */
  run(data: Data): Promise<void>;
}

export interface Queue {
  /** Adds a job, unless one with this key was added before. Never call it inside a transaction. */
  send<Data extends object>(job: Job<Data>, key: string, data: Data): Promise<void>;
  start(jobs: Job[]): Promise<void>;
  work(jobs: Job[]): Promise<void>;
  stop(): Promise<void>;
}

export function createQueue(pool: Pool, log: Logger): Queue {
  const boss = new PgBoss({
    backend: pool.engine === 'embedded' ? 'pglite' : 'postgres',
    schedule: false,
    db: {
      async executeSql(text, values) {
        const connection = await pool.connect();
        try {
          // Several statements in one text answer with one result each.
          const results = [await connection.query(text, values)].flat();
          return { rows: results.flatMap(({ rows }) => rows) };
        } catch (error) {
          // Such a text may have left its own transaction open.
          await connection.query('rollback').catch(() => undefined);
          throw error;
        } finally {
          connection.release();
        }
      },
    },
  });
  boss.on('error', (error) => log.error(error, 'The job queue failed'));
  const workers = new Map<string, string>();

  return {
    async send({ name }, key, data) {
      const added = await boss.send(name, data, { id: nameBasedUuid(`${name}:${key}`, nameBasedUuid.URL) });
      const worker = workers.get(name);
      if (added && worker) boss.notifyWorker(worker);
    },
    async start(jobs) {
      await boss.start();
      for (const { name } of jobs) {
        await boss.createQueue(name, {
          retryLimit: 3,
          retryDelay: 1,
          retryBackoff: true,
          deleteAfterSeconds: 86_400,
        });
      }
    },
    async work(jobs) {
      for (const job of jobs) {
        const options = { batchSize: 10, burstWhenBatchFull: true, pollingIntervalSeconds: 1 };
        const worker = await boss.work<never>(job.name, options, async (batch) => {
          const outcomes = await Promise.allSettled(batch.map(({ data }) => job.run(data)));
          const failure = outcomes.find((outcome) => outcome.status === 'rejected');
          if (!failure) return;
          log.error({ err: failure.reason, job: job.name }, 'A job failed');
          throw failure.reason;
        });
        workers.set(job.name, worker);
      }
    },
    stop: () => boss.stop({ graceful: true, close: false }),
  };
}
