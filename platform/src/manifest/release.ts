import type { HostManifest, RemoteManifest } from './manifest';

export { findRoute, shapeOf } from './find-route';

/** The ids of the JSON blocks that the server writes into the page. */
export const RELEASE_ELEMENT_ID = 'hearthline-release';
export const CONFIG_ELEMENT_ID = 'hearthline-config';

/** A page of the server's own that removes a session's pins, for when the pinned host cannot. */
export const RESET_PINS_PATH = '/reset-pins';

/** Why a browser runs this version. What is pinned or in development never falls back. */
export type VersionSource = 'channel' | 'rollout' | 'pin' | 'development';

/** What it takes to run one version of a remote. */
export interface RemoteBuild extends Pick<
  RemoteManifest,
  'name' | 'version' | 'container' | 'entry' | 'hasLifecycles' | 'navigation' | 'search'
> {
  /** The entry's hash. */
  integrity: string;
  /** Where a remote in development is served, in place of /remotes/. Its entry needs no hash. */
  baseUrl?: string;
  routes: Omit<RemoteManifest['routes'][number], 'files' | 'onDemand'>[];
  fills: Omit<RemoteManifest['fills'][number], 'files' | 'onDemand'>[];
}

export interface ReleasedRemote extends RemoteBuild {
  source: VersionSource;
  /** The last good version that the gate accepts in this one's place. */
  fallback?: RemoteBuild;
}

/** What a browser needs to know of the release that it runs. */
export interface Release {
  /** Follows from the versions. */
  id: string;
  host: Pick<HostManifest, 'version' | 'provides'> & { source: VersionSource };
  remotes: Record<string, ReleasedRemote>;
  /** The session and account whose rollouts and pins it holds. Absent when the server knew of none. */
  resolvedFor?: { sessionId: string; accountId: number; features?: readonly string[] };
  /** An installation's pins come from `PINS_FILE`, and no visitor can reset them. */
  pins?: { by: 'user' | 'installation'; versions: Record<string, string> };
  /** The loopback origin of a `hearthline-remote dev` that this browser has been let to use. */
  devOrigin?: string;
}

export function describeBuild({
  name,
  version,
  container,
  entry,
  hasLifecycles,
  navigation,
  search,
  routes,
  fills,
  files,
}: RemoteManifest): RemoteBuild {
  return {
    name,
    version,
    container,
    entry,
    hasLifecycles,
    integrity: files[entry]?.integrity ?? '',
    navigation,
    search,
    routes: routes.map(({ files: _files, onDemand: _onDemand, ...route }) => route),
    fills: fills.map(({ files: _files, onDemand: _onDemand, ...fill }) => fill),
  };
}

export function artifactUrl({ name, version }: { name: string; version: string }, file: string): string {
  return `/remotes/${name}/${version}/${file}`;
}
