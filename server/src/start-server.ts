import type { PortalConfig } from '@hearthline/shared-api';
import type { FastifyInstance } from 'fastify';
import { type Clock, systemClock } from './core/clock';
import { type Config, signInLinksOf } from './core/config';
import type { Context } from './core/context';
import { createDatabase } from './core/database/database';
import { migrate } from './core/database/migrate';
import { openPool } from './core/database/open-pool';
import { createHttpServer } from './core/http/http-server';
import { createLog } from './core/log';
import { createQueue } from './core/queue';
import { explainListenFailure } from './core/startup-error';
import { Teardown } from './core/teardown';
import { migrations } from './migrations';
import { assertNoUnfinishedRestore } from './operations/backup/restore-backup';
import { createEmbeddedUpkeep } from './operations/embedded-upkeep';
import { metricsModule } from './operations/metrics';
import { wire } from './wire';

export interface ServerOptions {
  config: Config;
  portalConfig?: PortalConfig;
  clock?: Clock;
  /** Without one, a process does both. A worker answers only for its health and metrics. */
  role?: 'web' | 'worker';
  /** For the embedded engine. Without it, nothing is vacuumed or backed up. */
  keepsUp?: boolean;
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
  role,
  keepsUp,
  prepare,
}: ServerOptions): Promise<Server> {
  return Teardown.guard(async (teardown) => {
    const { LOG_LEVEL, HOST, PORT } = config.settings;
    const log = createLog(LOG_LEVEL);
    const pool = await openPool(config.settings, log);
    teardown.add(() => pool.end());
    await assertNoUnfinishedRestore(pool);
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

    const app = await createHttpServer(
      context,
      [...(role === 'worker' ? [] : modules), metricsModule(context)],
      guardPorts,
    );
    teardown.add(() => app.close());
    await app.listen({ host: HOST, port: PORT }).catch(explainListenFailure);

    const workers = role === 'web' ? [] : modules.flatMap((module) => module.workers ?? []);
    if (keepsUp && pool.engine === 'embedded') workers.push(createEmbeddedUpkeep(context, pool));
    if (role !== 'web') await queue.work(jobs);
    for (const worker of workers) {
      worker.start();
      teardown.add(() => worker.stop());
    }
    return { context, app, stop: () => teardown.run() };
  });
}
