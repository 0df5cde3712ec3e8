import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { sql } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { SECOND } from './clock';
import type { Worker } from './context';
import type { Tx } from './database/database';

const CHANNEL = 'hearthline_signal';
const RECONNECT_AFTER = SECOND;

type Signal = 'emergency is due' | 'emergency is queued';

/** Wakes a worker at once, in whichever process. A signal may be lost, so the worker must also look by itself. */
export interface Signals {
  /** It is heard once the transaction commits. */
  raise(tx: Tx, signal: Signal): Promise<void>;
  on(signal: Signal, listener: () => void): void;
  /** Hears the other processes, for as long as it runs. */
  listener: Worker;
}

/** Without an address the database is the embedded one, and there is no other process. */
export function createSignals(databaseUrl: string | undefined, log: Logger): Signals {
  const heard = new EventEmitter();
  const ownName = randomUUID();
  let client: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;

  function listen() {
    const own = (client = new pg.Client({
      connectionString: databaseUrl,
      connectionTimeoutMillis: 5 * SECOND,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10 * SECOND,
    }));
    const lose = (error: Error) => {
      if (client !== own) return;
      log.debug(error, 'The connection that listens for emergencies was lost');
      hangUp();
      retry = setTimeout(listen, RECONNECT_AFTER);
    };
    own.on('error', lose).on('notification', ({ payload = '' }) => {
      const [from, signal = ''] = payload.split(':');
      if (from !== ownName) heard.emit(`signal ${signal}`);
    });
    own
      .connect()
      .then(() => own.query(`listen ${CHANNEL}`))
      .catch(lose);
  }

  /** A polite end would wait for a server that has gone silent. */
  function hangUp() {
    clearTimeout(retry);
    const own = client;
    client = undefined;
    own?.connection.stream.destroy();
  }

  return {
    async raise(tx, signal) {
      tx.afterCommit(() => heard.emit(`signal ${signal}`));
      if (databaseUrl) await sql`select pg_notify(${CHANNEL}, ${`${ownName}:${signal}`})`.execute(tx);
    },
    on: (signal, listener) => void heard.on(`signal ${signal}`, listener),
    listener: { start: () => databaseUrl && listen(), stop: async () => hangUp() },
  };
}
