import * as v from 'valibot';
import { RELEASE_CHANNELS, Versions } from './names';

/** What a published archive, a gzipped tar of manifest.json and its files, may hold. */
export const ARCHIVE_LIMITS = { packedBytes: 20 * 2 ** 20, unpackedBytes: 60 * 2 ** 20, files: 2000 };

export const LOAD_FAILURE_KINDS = ['load', 'timeout', 'render'] as const;
export type LoadFailureKind = (typeof LOAD_FAILURE_KINDS)[number];

export const PublishedArtifact = v.object({
  Name: v.string(),
  Version: v.string(),
  /** Bundled versions come with the product. */
  Origin: v.picklist(['bundled', 'team']),
  PublishedAt: v.string(),
  PublishedBy: v.string(),
  Bytes: v.number(),
  IsWithdrawn: v.boolean(),
  /** Over the last 30 days. `Fallbacks` counts the failures after which an earlier version ran in its place. */
  LoadFailures: v.number(),
  Fallbacks: v.number(),
  LastFailureAt: v.nullable(v.string()),
});
export type PublishedArtifact = v.InferOutput<typeof PublishedArtifact>;

/** `From` is null for what was added, and `To` for what was removed. */
export const VersionChange = v.object({
  Name: v.string(),
  From: v.nullable(v.string()),
  To: v.nullable(v.string()),
});
export type VersionChange = v.InferOutput<typeof VersionChange>;

export function changesBetween(before: Versions, after: Versions): VersionChange[] {
  const [from, to] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [...new Set([...from.keys(), ...to.keys()])]
    .sort()
    .map((Name) => ({ Name, From: from.get(Name) ?? null, To: to.get(Name) ?? null }))
    .filter(({ From, To }) => From !== To);
}

export const ChannelMove = v.object({
  Id: v.number(),
  Channel: v.picklist(RELEASE_CHANNELS),
  /** An upgrade is the product's own builds going live. */
  Action: v.picklist(['promote', 'rollback', 'upgrade']),
  At: v.string(),
  By: v.string(),
  ReleaseId: v.string(),
  Versions,
  Changes: v.array(VersionChange),
  /** Why an upgrade kept, replaced or removed a team's version. */
  Notes: v.array(v.string()),
});
export type ChannelMove = v.InferOutput<typeof ChannelMove>;

export const LiveArtifact = v.object({
  Name: v.string(),
  Version: v.string(),
  Origin: PublishedArtifact.entries.Origin,
  /** The version that comes with the installed product, if it has this remote. */
  BundledVersion: v.nullable(v.string()),
  /** Where a rollback leads: a version, `none` when it takes a team's first version off, or null when nowhere. */
  RollsBackTo: v.nullable(v.string()),
});
export type LiveArtifact = v.InferOutput<typeof LiveArtifact>;

/** A candidate that some accounts get on production, in place of the live version. */
export const Rollout = v.object({
  Name: v.string(),
  Version: v.string(),
  Accounts: v.array(v.object({ Id: v.number(), Name: v.string() })),
  Percent: v.number(),
  StartedAt: v.string(),
  StartedBy: v.string(),
});
export type Rollout = v.InferOutput<typeof Rollout>;

export const RegistryStatus = v.object({
  Channels: v.array(
    v.object({ Name: v.picklist(RELEASE_CHANNELS), ReleaseId: v.string(), Live: v.array(LiveArtifact) }),
  ),
  Rollouts: v.array(Rollout),
  /** Every published version, newest first. */
  Artifacts: v.array(PublishedArtifact),
});
export type RegistryStatus = v.InferOutput<typeof RegistryStatus>;
