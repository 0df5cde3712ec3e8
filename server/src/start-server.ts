import type { PortalConfig } from '@hearthline/shared-api/identity';
import type { FastifyInstance } from 'fastify';
import { type Clock, SECOND, systemClock } from './core/clock';
import { type Config, signInLinksOf } from './core/config';
import type { Context } from './core/context';
import { createDatabase } from './core/database/database';
import { migrate } from './core/database/migrate';
import { openPool } from './core/database/open-pool';
import { createHttpServer } from './core/http/http-server';
import { createLog } from './core/log';
import { createQueue } from './core/queue';
import { createSignals } from './core/signals';
import { explainListenFailure } from './core/startup-error';
import { Teardown } from './core/teardown';
import { migrations } from './migrations';
import { encryptionFor } from './operations/backup/encryption';
import { assertNoUnfinishedRestore } from './operations/backup/restore-backup';
import { createEmbeddedUpkeep } from './operations/embedded-upkeep';
import { metricsModule } from './operations/metrics';
import { readinessModule } from './operations/readiness';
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
    // A slip in the key must show now, and not at the first night's backup.
    await encryptionFor(config.settings.BACKUP_RECIPIENT);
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
      signals: createSignals(config.settings.DATABASE_URL, log),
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
      [...(role === 'worker' ? [] : modules), metricsModule(context), readinessModule(context, pool)],
      guardPorts,
    );
    teardown.add(() => app.close());
    await app.listen({ host: HOST, port: PORT }).catch(explainListenFailure);

    const workers =
      role === 'web' ? [] : [context.signals.listener, ...modules.flatMap((module) => module.workers ?? [])];
    if (keepsUp && pool.engine === 'embedded') workers.push(createEmbeddedUpkeep(context, pool));
    if (role !== 'web') await queue.work(jobs);
    // Together, so that none takes on more while another finishes.
    teardown.add(() => Promise.all(workers.map((worker) => worker.stop())));
    for (const worker of workers) worker.start();

    function stop() {
      // Work in hand cannot be finished on a database that has gone silent, so it is cut short as by a crash.
      const watch = setInterval(() => pool.isSilent() && void pool.end(), SECOND / 4);
      return teardown.run().finally(() => clearInterval(watch));
    }
    return { context, app, stop };
  });
}
