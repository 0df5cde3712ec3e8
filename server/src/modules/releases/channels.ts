import { createHash } from 'node:crypto';
import type { HostManifest, RemoteManifest } from '@hearthline/platform/manifest';
import type { Database, Tx } from '../../core/database/database';
import { type Doer, recordAudit } from '../audit';
import { findManifest } from './artifacts';

export const PRODUCTION = 'production';

export interface ResolvedRelease {
  id: string;
  host: HostManifest;
  remotes: RemoteManifest[];
}

/** Points a channel at the release of these versions. A release's id follows from them. */
export async function pointChannel(tx: Tx, doer: Doer, channel: string, versions: Record<string, string>) {
  const id = createHash('sha256')
    .update(JSON.stringify(Object.entries(versions).sort()))
    .digest('hex')
    .slice(0, 12);
  await tx
    .insertInto('release')
    .values({ id, versions: JSON.stringify(versions) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const moved = await tx
    .insertInto('channel')
    .values({ name: channel, release_id: id })
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet({ release_id: id }).where('channel.release_id', '<>', id),
    )
    .returning('name')
    .executeTakeFirst();
  if (moved)
    await recordAudit(tx, doer, { action: 'release.promoted', subject: id, details: { channel, versions } });
}

async function resolve(tx: Tx, id: string, versions: Record<string, string>): Promise<ResolvedRelease> {
  const manifests = [];
  for (const [name, version] of Object.entries(versions).sort())
    manifests.push(await findManifest(tx, name, version));
  const host = manifests.find((manifest) => manifest?.kind === 'host');
  if (!host) throw new Error(`The release ${id} has no host`);
  return { id, host, remotes: manifests.filter((manifest) => manifest?.kind === 'remote') };
}

/** Reads a channel's pointer every time, since any process may move it. What it points at never changes. */
export function channelReader(database: Database) {
  let last: ResolvedRelease | undefined;
  return (channel: string): Promise<ResolvedRelease | undefined> =>
    database.acrossAccounts(async (tx) => {
      const live = await tx
        .selectFrom('channel')
        .innerJoin('release', 'release.id', 'channel.release_id')
        .select(['id', 'versions'])
        .where('name', '=', channel)
        .executeTakeFirst();
      if (!live) return undefined;
      return (last = last?.id === live.id ? last : await resolve(tx, live.id, live.versions));
    });
}
