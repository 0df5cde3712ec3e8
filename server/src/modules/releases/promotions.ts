import {
  LEFT_OUT,
  type MoveResult,
  RELEASE_CHANNELS,
  type ReleaseChannel,
} from '@hearthline/shared-api/releases';
import { conflict } from '../../core/http/refusal';
import { type AuditActor, recordAudit } from '../audit';
import { readArtifact } from './artifacts';
import {
  type Channel,
  earlierVersions,
  findChannel,
  type IsWithdrawn,
  lockRegistry,
  moveChannel,
  readChannel,
  readWithdrawals,
} from './channels';
import { assertAccepted, type Lineups, releaseIdOf, valueFor, withVersions } from './lineups';
import { removeRollout } from './rollouts';
import type { Tx, Build } from './tables';
import { readBundledVersions } from './upgrade';

export async function promote(
  tx: Tx,
  lineups: Lineups,
  actor: AuditActor,
  to: ReleaseChannel,
  build: Build,
): Promise<MoveResult> {
  await lockRegistry(tx);
  const channel = await readChannel(tx, to);
  await assertAccepted(tx, lineups, channel.versions, build);
  const versions = withVersions(channel.versions, { [build.name]: build.version });
  const moved = await moveChannel(tx, actor, channel, { action: 'promote', versions });
  // Otherwise the rollout's accounts would stay behind on its candidate.
  const endsRollout = to === 'production' && moved.Changes.length > 0;
  return { ...moved, EndedRollout: endsRollout ? await removeRollout(tx, actor, build.name) : null };
}

/** Only a remote that the product does not come with can be taken off by rolling back its first version. */
export function rollbackTarget(channel: Channel, name: string, isBundled: boolean, isWithdrawn: IsWithdrawn) {
  return earlierVersions(channel, name, isWithdrawn)[0] ?? (isBundled ? null : LEFT_OUT);
}

export async function rollBack(
  tx: Tx,
  lineups: Lineups,
  actor: AuditActor,
  on: ReleaseChannel,
  name: string,
): Promise<MoveResult> {
  await lockRegistry(tx);
  const channel = await readChannel(tx, on);
  const EndedRollout = on === 'production' ? await removeRollout(tx, actor, name) : null;
  if (EndedRollout) return { ReleaseId: releaseIdOf(channel.versions), Changes: [], EndedRollout };

  if (!valueFor(channel.versions, name))
    throw conflict(`${name} is not live on ${on}, so there is nothing to roll back.`);
  const isBundled = Object.hasOwn(await readBundledVersions(tx), name);
  const version = rollbackTarget(channel, name, isBundled, await readWithdrawals(tx));
  if (!version)
    throw conflict(`${name} has no earlier version on ${on} to go back to. Promote another version.`);

  await assertAccepted(tx, lineups, channel.versions, { name, version });
  const versions = withVersions(channel.versions, { [name]: version });
  return { ...(await moveChannel(tx, actor, channel, { action: 'rollback', versions })), EndedRollout };
}

export async function withdraw(tx: Tx, actor: AuditActor, { name, version }: Build): Promise<void> {
  await lockRegistry(tx);
  if ((await readArtifact(tx, { name, version })).withdrawn_at) return;
  for (const on of RELEASE_CHANNELS) {
    if (valueFor((await findChannel(tx, on))?.versions ?? {}, name) !== version) continue;
    throw conflict(`${name} ${version} is live on ${on}. Roll it back or promote another version first.`);
  }
  const rollout = await tx
    .selectFrom('rollout')
    .select('version')
    .where('name', '=', name)
    .executeTakeFirst();
  if (rollout?.version === version) await removeRollout(tx, actor, name);
  await tx
    .updateTable('artifact')
    .set({ withdrawn_at: tx.now })
    .where('name', '=', name)
    .where('version', '=', version)
    .execute();
  await recordAudit(tx, actor, { action: 'artifact.withdrawn', subject: `${name}@${version}` });
}
