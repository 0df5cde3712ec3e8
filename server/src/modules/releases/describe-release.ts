import {
  describeBuild,
  type HostManifest,
  type Release,
  type RemoteManifest,
} from '@hearthline/platform/manifest';

export function describeRelease(id: string, host: HostManifest, remotes: RemoteManifest[]): Release {
  return {
    id,
    host: { version: host.version, provides: host.provides, source: 'channel' },
    remotes: Object.fromEntries(
      remotes.map((remote) => [remote.name, { ...describeBuild(remote), source: 'channel' }]),
    ),
  };
}
