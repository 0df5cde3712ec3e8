import { type PageRequest, paginate } from '@hearthline/shared-api';
import {
  type PublishedArtifact,
  type RegistryStatus,
  RELEASE_CHANNELS,
  type ReleaseChannel,
} from '@hearthline/shared-api/releases';
import { sql } from 'kysely';
import { findChannel, readWithdrawals } from './channels';
import { releaseIdOf, valueFor } from './lineups';
import { recentLoadFailures } from './load-failures';
import { rollbackTarget } from './promotions';
import { listRollouts } from './rollouts';
import { readBundledVersions } from './upgrade';
import type { Tx } from './tables';

async function listArtifacts(tx: Tx): Promise<PublishedArtifact[]> {
  const rows = await tx
    .selectFrom('artifact')
    .leftJoin(recentLoadFailures(tx).as('failure'), (join) =>
      join.onRef('failure.name', '=', 'artifact.name').onRef('failure.version', '=', 'artifact.version'),
    )
    .select(['artifact.name', 'artifact.version', 'origin', 'published_at', 'published_by', 'withdrawn_at'])
    .select(['failures', 'fallbacks', 'last_at'])
    .select(
      sql<number>`(select sum((value ->> 'size')::integer) from jsonb_each(manifest -> 'files'))`.as('bytes'),
    )
    .orderBy('published_at', 'desc')
    .orderBy('artifact.version', 'desc')
    .execute();
  return rows.map((row) => ({
    Name: row.name,
    Version: row.version,
    Origin: row.origin,
    PublishedAt: row.published_at.toISOString(),
    PublishedBy: row.published_by,
    Bytes: row.bytes,
    IsWithdrawn: row.withdrawn_at !== null,
    LoadFailures: row.failures ?? 0,
    Fallbacks: row.fallbacks ?? 0,
    LastFailureAt: row.last_at?.toISOString() ?? null,
  }));
}

export async function readStatus(tx: Tx): Promise<RegistryStatus> {
  const Artifacts = await listArtifacts(tx);
  const bundled = await readBundledVersions(tx);
  const isWithdrawn = await readWithdrawals(tx);
  const Channels: RegistryStatus['Channels'] = [];
  for (const name of RELEASE_CHANNELS) {
    const channel = await findChannel(tx, name);
    if (!channel) continue;
    const Live = Artifacts.filter(({ Name, Version }) => valueFor(channel.versions, Name) === Version)
      .map(({ Name, Version, Origin }) => {
        const BundledVersion = valueFor(bundled, Name) ?? null;
        const RollsBackTo = rollbackTarget(channel, Name, BundledVersion !== null, isWithdrawn);
        return { Name, Version, Origin, BundledVersion, RollsBackTo };
      })
      .sort((a, b) => a.Name.localeCompare(b.Name));
    Channels.push({ Name: name, ReleaseId: releaseIdOf(channel.versions), Live });
  }
  return { Channels, Rollouts: await listRollouts(tx), Artifacts };
}

export async function pageOfMoves(tx: Tx, { channel, ...page }: PageRequest & { channel?: ReleaseChannel }) {
  const moves = tx.selectFrom('channel_move').where('channel', 'in', channel ? [channel] : RELEASE_CHANNELS);
  const { count } = await moves
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  const rows = await moves
    .innerJoin('release', 'release.id', 'release_id')
    .select(['channel_move.id as Id', 'channel as Channel', 'action as Action', 'at as At', 'by as By'])
    .select(['release_id as ReleaseId', 'versions as Versions', 'changes as Changes', 'notes as Notes'])
    .orderBy('channel_move.id', 'desc')
    .limit(page.perpage)
    .offset((page.page - 1) * page.perpage)
    .execute();
  const Moves = rows.map((row) => ({ ...row, At: row.At.toISOString() }));
  return { Moves, Pagination: paginate(page, count) };
}
