import type { LoadFailureKind } from '@hearthline/shared-api/releases';
import { sql } from 'kysely';
import { after, DAY } from '../../core/clock';
import { readArtifact } from './artifacts';
import type { Tx, Build } from './tables';

const KEPT_FOR = 30 * DAY;

export async function countLoadFailure(tx: Tx, build: Build, kind: LoadFailureKind, hasFallenBack: boolean) {
  await readArtifact(tx, build);
  const day = tx.now.toISOString().slice(0, 10);
  const fallbacks = Number(hasFallenBack);
  await tx.deleteFrom('load_failure').where('last_at', '<', after(tx.now, -KEPT_FOR)).execute();
  await tx
    .insertInto('load_failure')
    .values({ ...build, day, kind, failures: 1, fallbacks, last_at: tx.now })
    .onConflict((clash) =>
      clash.columns(['name', 'version', 'day', 'kind']).doUpdateSet({
        failures: sql`load_failure.failures + 1`,
        fallbacks: sql`load_failure.fallbacks + ${fallbacks}`,
        last_at: tx.now,
      }),
    )
    .execute();
}

export function recentLoadFailures(tx: Tx) {
  return tx
    .selectFrom('load_failure')
    .select(({ fn }) => [
      'name',
      'version',
      fn.sum<number>('failures').as('failures'),
      fn.sum<number>('fallbacks').as('fallbacks'),
      fn.max('last_at').as('last_at'),
    ])
    .where('last_at', '>=', after(tx.now, -KEPT_FOR))
    .groupBy(['name', 'version']);
}
