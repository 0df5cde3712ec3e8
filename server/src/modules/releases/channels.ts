import {
  changesBetween,
  type ChannelMove,
  type ReleaseChannel,
  type Versions,
} from '@hearthline/shared-api/releases';
import { sql } from 'kysely';
import { conflict } from '../../core/http/refusal';
import { type AuditActor, recordAudit } from '../audit';
import { releaseIdOf, valueFor } from './lineups';
import type { Tx, Build } from './tables';

const KEPT_EARLIER_VERSIONS = 20;

export interface Channel {
  name: ReleaseChannel;
  versions: Versions;
  earlier: Record<string, string[]>;
}

/** Changes to the registry take turns, across processes, so each is judged against what the last one left. */
export async function lockRegistry(tx: Tx): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('hearthline registry'))`.execute(tx);
}

export function findChannel(tx: Tx, name: ReleaseChannel): Promise<Channel | undefined> {
  return tx
    .selectFrom('channel')
    .innerJoin('release', 'release.id', 'release_id')
    .select(['name', 'versions', 'earlier'])
    .where('name', '=', name)
    .executeTakeFirst();
}

export async function readChannel(tx: Tx, name: ReleaseChannel): Promise<Channel> {
  const channel = await findChannel(tx, name);
  if (!channel)
    throw conflict(`Nothing is live on ${name}, since this installation has no build of the host.`);
  return channel;
}

export type IsWithdrawn = (build: Build) => boolean;

export async function readWithdrawals(tx: Tx): Promise<IsWithdrawn> {
  const rows = await tx
    .selectFrom('artifact')
    .select(['name', 'version'])
    .where('withdrawn_at', 'is not', null)
    .execute();
  return ({ name, version }) => rows.some((row) => row.name === name && row.version === version);
}

/** What was live before, the latest first, without what has been rolled back or withdrawn. */
export function earlierVersions({ versions, earlier }: Channel, name: string, isWithdrawn: IsWithdrawn) {
  const before = valueFor(earlier, name) ?? [];
  return before.filter((version) => version !== valueFor(versions, name) && !isWithdrawn({ name, version }));
}

const AUDIT_ACTIONS = {
  promote: 'release.promoted',
  rollback: 'release.rolledBack',
  upgrade: 'release.upgraded',
};

interface Move {
  action: ChannelMove['Action'];
  versions: Versions;
  notes?: string[];
}

/** Points a channel at the release of these versions, and records it. The caller holds the lock and has asked the gate. */
export async function moveChannel(tx: Tx, actor: AuditActor, channel: Channel, move: Move) {
  const { action, versions, notes = [] } = move;
  const id = releaseIdOf(versions);
  const changes = changesBetween(channel.versions, versions);
  if (changes.length + notes.length === 0) return { ReleaseId: id, Changes: changes };

  const earlier = { ...channel.earlier };
  for (const { Name, From, To } of changes) {
    const before = valueFor(earlier, Name) ?? [];
    // The version that a rollback leaves is not a good one to come back to.
    earlier[Name] =
      action === 'rollback'
        ? before.slice(before.indexOf(To ?? '') + 1).filter((version) => version !== From)
        : [...(From ? [From] : []), ...before].slice(0, KEPT_EARLIER_VERSIONS);
  }

  await tx
    .insertInto('release')
    .values({ id, versions: JSON.stringify(versions) })
    .onConflict((clash) => clash.doNothing())
    .execute();
  const pointer = { release_id: id, earlier: JSON.stringify(earlier) };
  await tx
    .insertInto('channel')
    .values({ name: channel.name, ...pointer })
    .onConflict((clash) => clash.column('name').doUpdateSet(pointer))
    .execute();
  await tx
    .insertInto('channel_move')
    .values({
      channel: channel.name,
      action,
      release_id: id,
      changes: JSON.stringify(changes),
      notes,
      by: actor.userName,
    })
    .execute();
  const details = { channel: channel.name, changes };
  await recordAudit(tx, actor, { action: AUDIT_ACTIONS[action], subject: id, details });
  return { ReleaseId: id, Changes: changes };
}
