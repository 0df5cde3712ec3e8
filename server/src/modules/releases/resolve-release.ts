import {
  describeBuild,
  type Lineup,
  type Release,
  type ReleasedRemote,
  type VersionSource,
} from '@hearthline/platform/manifest';
import { hasPermission } from '@hearthline/shared-api';
import type { Versions } from '@hearthline/shared-api/releases';
import type { Actor } from '../../core/http/actor';
import { earlierVersions, findChannel, readWithdrawals } from './channels';
import { type Lineups, releaseIdOf, valueFor, withVersions } from './lineups';
import { isInRollout } from './rollouts';
import type { Tx } from './tables';

export interface Registry {
  lineups: Lineups;
  /** Those of `PINS_FILE`. */
  installationPins?: Versions;
  /** Off while developing, when a failure must be seen. */
  fallsBack: boolean;
}

export interface ResolvedRelease {
  lineup: Lineup;
  release: Release;
}

async function pinsFor(tx: Tx, { installationPins }: Registry, visitor?: Actor): Promise<Release['pins']> {
  if (installationPins) return { by: 'installation', versions: installationPins };
  if (!visitor || !hasPermission(visitor, 'Releases:Pin')) return undefined;
  const own = await tx
    .selectFrom('session_pin')
    .select('versions')
    .where('session_id', '=', visitor.sessionId)
    .executeTakeFirst();
  return own && { by: 'user', versions: own.versions };
}

/** Each rollout passed the gate against what was live then. One that does not fit what is live now is left out. */
async function rolloutsFor(tx: Tx, lineups: Lineups, live: Versions, accountId: number): Promise<Versions> {
  const rollouts = await tx.selectFrom('rollout').selectAll().orderBy('started_at').orderBy('name').execute();
  let candidates: Versions = {};
  for (const { name, version } of rollouts.filter((rollout) => isInRollout(rollout, accountId))) {
    const more = { ...candidates, [name]: version };
    if ((await lineups.problems(tx, live, more)).length === 0) candidates = more;
  }
  return candidates;
}

/** What one browser runs: production, then its account's rollouts, then pins. It is read afresh every time. */
export async function resolveRelease(
  tx: Tx,
  registry: Registry,
  visitor?: Actor,
): Promise<ResolvedRelease | undefined> {
  const { lineups } = registry;
  const channel = await findChannel(tx, 'production');
  if (!channel) return undefined;
  const isWithdrawn = await readWithdrawals(tx);

  const rolledOut = visitor ? await rolloutsFor(tx, lineups, channel.versions, visitor.accountId) : {};
  const pins = await pinsFor(tx, registry, visitor);
  const pinned = Object.fromEntries(
    Object.entries(pins?.versions ?? {}).filter(([name, version]) => !isWithdrawn({ name, version })),
  );
  const versions = withVersions(channel.versions, { ...rolledOut, ...pinned });
  const sourceOf = (name: string): VersionSource =>
    valueFor(pinned, name) ? 'pin' : valueFor(rolledOut, name) ? 'rollout' : 'channel';

  async function fallbackOf(name: string): Promise<ReleasedRemote['fallback']> {
    if (!channel || !registry.fallsBack || sourceOf(name) === 'pin') return undefined;
    const candidates = [valueFor(channel.versions, name), ...earlierVersions(channel, name, isWithdrawn)];
    for (const version of candidates) {
      if (!version || version === versions[name]) continue;
      const manifest = await lineups.manifest(tx, { name, version });
      const fits = (await lineups.problems(tx, versions, { [name]: version })).length === 0;
      if (fits && manifest.kind === 'remote') return describeBuild(manifest);
    }
    return undefined;
  }

  const lineup = await lineups.of(tx, versions);
  const remotes: Release['remotes'] = {};
  for (const remote of lineup.remotes) {
    remotes[remote.name] = {
      ...describeBuild(remote),
      source: sourceOf(remote.name),
      fallback: await fallbackOf(remote.name),
    };
  }
  const release: Release = {
    id: releaseIdOf(versions),
    host: { version: lineup.host.version, provides: lineup.host.provides, source: sourceOf('host') },
    remotes,
    resolvedFor: visitor && {
      sessionId: visitor.sessionId,
      accountId: visitor.accountId,
      features: visitor.features,
    },
    pins: pins && Object.keys(pinned).length > 0 ? { by: pins.by, versions: pinned } : undefined,
  };
  return { lineup, release };
}
