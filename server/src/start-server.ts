import { join } from 'node:path';
import type { PortalConfig } from '@hearthline/shared-api';
import type { FastifyInstance } from 'fastify';
import { type Clock, systemClock } from './core/clock';
import { type Config, signInLinksOf } from './core/config';
import type { Context } from './core/context';
import { createDatabase } from './core/database/database';
import { openEmbeddedPool } from './core/database/embedded-pool';
import { migrate } from './core/database/migrate';
import { openPostgresPool } from './core/database/postgres-pool';
import { createHttpServer } from './core/http/http-server';
import { createLog } from './core/log';
import { createQueue } from './core/queue';
import { explainListenFailure } from './core/startup-error';
import { Teardown } from './core/teardown';
import { migrations } from './migrations';
import { wire } from './wire';

export interface ServerOptions {
  config: Config;
  portalConfig?: PortalConfig;
  clock?: Clock;
  /** Runs once the database is migrated, before anything is served or sent. */
  prepare?: (context: Context) => Promise<void>;
}

export interface Server {
  context: Context;
  app: FastifyInstance;
  stop(): Promise<void>;
}

/** Starts the API and the workers. The caller holds the lock on the data folder. */
export function startServer({
  config,
  portalConfig = {},
  clock = systemClock,
  prepare,
}: ServerOptions): Promise<Server> {
  return Teardown.guard(async (teardown) => {
    const { DATABASE_URL, DATA_DIR, LOG_LEVEL, HOST, PORT } = config.settings;
    const log = createLog(LOG_LEVEL);
    const pool = await (DATABASE_URL
      ? openPostgresPool(DATABASE_URL, log)
      : openEmbeddedPool(join(DATA_DIR, 'database')));
    teardown.add(() => pool.end());
    await migrate(pool, migrations);

    const queue = createQueue(pool, log);
    const context: Context = {
      config,
      clock,
      log,
      portalConfig: {
        legacyUrl: config.settings.LEGACY_URL,
        helpUrl: config.settings.HELP_URL,
        signInLinks: signInLinksOf(config.settings),
        ...portalConfig,
      },
      queue,
      database: createDatabase(pool, clock),
    };
    const { modules, guardPorts } = wire(context);
    const jobs = modules.flatMap((module) => module.jobs ?? []);
    await queue.start(jobs);
    teardown.add(() => queue.stop());
    await prepare?.(context);
    for (const module of modules) await module.start?.();

    const app = await createHttpServer(context, modules, guardPorts);
    teardown.add(() => app.close());
    await app.listen({ host: HOST, port: PORT }).catch(explainListenFailure);

    await queue.work(jobs);
    for (const worker of modules.flatMap((module) => module.workers ?? [])) {
      worker.start();
      teardown.add(() => worker.stop());
    }
    return { context, app, stop: () => teardown.run() };
  });
}
