import { LRUCache } from 'lru-cache';
import { MINUTE } from './clock';
import type { Database } from './database/database';

const KEPT_FOR = 10 * MINUTE;

/**
 * For something large that never changes, and that many ask for within minutes. Those who ask meanwhile share one
 * `read`, whose failure or empty answer is not kept. No right is checked on a hit, so `key` must name the account.
 */
export function createReadOnce<Value extends object>(maxBytes: number, bytesOf: (value: Value) => number) {
  type Read = () => Promise<Value | undefined>;
  // By database, since tests run several servers in one process.
  const caches = new WeakMap<Database, LRUCache<string, Value, Read>>();

  return function readOnce<Found extends Value | undefined>(
    database: Database,
    key: unknown[],
    read: () => Promise<Found>,
  ) {
    const cache =
      caches.get(database) ??
      new LRUCache<string, Value, Read>({
        maxSize: maxBytes,
        sizeCalculation: (value, name) => bytesOf(value) + name.length,
        ttl: KEPT_FOR,
        ttlAutopurge: true,
        ignoreFetchAbort: true,
        fetchMethod: (_key, _stale, { context }) => context(),
      });
    caches.set(database, cache);
    return cache.fetch(JSON.stringify(key), { context: read }) as Promise<Found>;
  };
}
