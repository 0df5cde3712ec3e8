import type { Database } from '../../core/database/database';
import { type Registry, type ResolvedRelease, resolveRelease } from './resolve-release';

type Visitor = Parameters<typeof resolveRelease>[2];

const underWay = new WeakMap<Registry, Promise<ResolvedRelease | undefined>>();

/** Strangers all get the same release, so those who ask together share one reading, and a crowd takes one connection. */
export function releaseForVisitor(database: Database, registry: Registry, visitor: Visitor) {
  const resolve = () => database.acrossAccounts((tx) => resolveRelease(tx, registry, visitor));
  if (visitor) return resolve();
  const shared = underWay.get(registry) ?? resolve().finally(() => underWay.delete(registry));
  underWay.set(registry, shared);
  return shared;
}
