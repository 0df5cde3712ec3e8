import type { HostManifest, RemoteManifest } from './manifest';

export { findRoute } from './find-route';

/** The ids of the JSON blocks that the server writes into the page. */
export const RELEASE_ELEMENT_ID = 'hearthline-release';
export const CONFIG_ELEMENT_ID = 'hearthline-config';

export interface ReleasedRemote extends Pick<
  RemoteManifest,
  'name' | 'version' | 'container' | 'entry' | 'navigation'
> {
  routes: Omit<RemoteManifest['routes'][number], 'files'>[];
}

/** What a browser needs to know of a release. */
export interface Release {
  id: string;
  host: Pick<HostManifest, 'version' | 'provides'>;
  remotes: Record<string, ReleasedRemote>;
}

export function describeRelease(id: string, host: HostManifest, remotes: RemoteManifest[]): Release {
  return {
    id,
    host: { version: host.version, provides: host.provides },
    remotes: Object.fromEntries(
      remotes.map(({ name, version, container, entry, navigation, routes }) => [
        name,
        { name, version, container, entry, navigation, routes: routes.map(({ files, ...route }) => route) },
      ]),
    ),
  };
}

export function artifactUrl({ name, version }: { name: string; version: string }, file: string): string {
  return `/remotes/${name}/${version}/${file}`;
}
