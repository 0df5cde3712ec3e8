import { createHash } from 'node:crypto';
import { type Lineup, type Manifest, problemsOfChange } from '@hearthline/platform/manifest';
import { API_VERSION } from '@hearthline/shared-api';
import { LEFT_OUT, type Versions } from '@hearthline/shared-api/releases';
import type { Tx } from '../../core/database/database';
import { conflict } from '../../core/http/refusal';
import { damagedFiles, readArtifact, withImports } from './artifacts';
import type { Build } from './tables';

const MAX_KEPT_MANIFESTS = 500;

/** A name such as "constructor" is a fair name for a remote, so a plain lookup will not do. */
export function valueFor<Value>(byName: Record<string, Value>, name: string): Value | undefined {
  return Object.hasOwn(byName, name) ? byName[name] : undefined;
}

/** The versions with some of them changed. `none` takes a remote out. */
export function withVersions(versions: Versions, changed: Versions): Versions {
  return Object.fromEntries(
    Object.entries({ ...versions, ...changed }).filter(([, version]) => version !== LEFT_OUT),
  );
}

export function releaseIdOf(versions: Versions): string {
  return createHash('sha256')
    .update(JSON.stringify(Object.entries(versions).sort()))
    .digest('hex')
    .slice(0, 12);
}

/** Reads the manifests of a set of versions. They never change, so a process keeps those it has read. */
export class Lineups {
  private readonly kept = new Map<string, Manifest>();

  async manifest(tx: Tx, build: Build): Promise<Manifest> {
    const key = `${build.name}@${build.version}`;
    const manifest = this.kept.get(key) ?? (await withImports(tx, (await readArtifact(tx, build)).manifest));
    if (this.kept.size >= MAX_KEPT_MANIFESTS) this.kept.clear();
    this.kept.set(key, manifest);
    return manifest;
  }

  async of(tx: Tx, versions: Versions): Promise<Lineup> {
    const manifests: Manifest[] = [];
    for (const [name, version] of Object.entries(versions).sort())
      manifests.push(await this.manifest(tx, { name, version }));
    const host = manifests.find((manifest) => manifest.kind === 'host');
    if (!host) throw new Error('A release has no host');
    return { host, remotes: manifests.filter((manifest) => manifest.kind === 'remote') };
  }

  /** What the gate has against changing some of these versions. */
  async problems(tx: Tx, versions: Versions, changed: Versions): Promise<string[]> {
    return problemsOfChange(
      await this.of(tx, versions),
      await this.of(tx, withVersions(versions, changed)),
      API_VERSION,
    );
  }
}

async function problemsOfBuild(tx: Tx, build: Build): Promise<string[]> {
  const { manifest, withdrawn_at } = await readArtifact(tx, build);
  const title = `${build.name} ${build.version}`;
  return [
    ...(withdrawn_at ? [`${title} has been withdrawn. Publish a new version.`] : []),
    ...(await damagedFiles(tx, manifest)).map(
      (file) =>
        `${file} of ${title} is missing from the registry or does not match its hash. Publish a new version.`,
    ),
  ];
}

/** The gate: refuses to put a build in place of what is live, with every cause. */
export async function assertAccepted(tx: Tx, lineups: Lineups, live: Versions, build: Build): Promise<void> {
  const problems = [
    ...(build.version === LEFT_OUT ? [] : await problemsOfBuild(tx, build)),
    ...(await lineups.problems(tx, live, { [build.name]: build.version })),
  ];
  if (problems.length > 0) throw conflict(problems.join('\n'), { Problems: problems });
}
