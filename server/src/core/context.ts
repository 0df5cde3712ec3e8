import type { PortalConfig } from '@hearthline/shared-api/identity';
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import type { Clock } from './clock';
import type { Config } from './config';
import type { Database } from './database/database';
import type { Route } from './http/route';
import type { Job, Queue } from './queue';
import type { Signals } from './signals';

/** What every module is given. */
export interface Context {
  config: Config;
  clock: Clock;
  database: Database;
  queue: Queue;
  signals: Signals;
  log: Logger;
  portalConfig: PortalConfig;
}

export interface Worker {
  start(): void;
  /** Resolves once the work in hand is finished. */
  stop(): Promise<void>;
}

/** What a module gives back. */
export interface Module {
  /** Calls of the API. */
  routes?: Route[];
  /** Routes outside the API, such as pages and webhooks. Each must declare `config.access`. */
  plugin?: (app: FastifyInstance) => Promise<void> | void;
  /** Runs at every start, after the migrations and before the first request. */
  start?: () => Promise<void>;
  jobs?: Job[];
  workers?: Worker[];
}
