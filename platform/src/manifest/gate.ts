import semver from 'semver';
import { shapeOf } from './find-route';
import type { HostManifest, Manifest, RemoteManifest } from './manifest';

export interface Lineup {
  host: HostManifest;
  remotes: RemoteManifest[];
}

export interface GateProblem {
  /** The artifacts, any of which could be changed to mend it. */
  names: string[];
  /** The cause and its mend. */
  message: string;
}

const title = ({ name, version }: Manifest) => `${name} ${version}`;
const short = (library: string) => library.replace('@hearthline/', '');
const satisfies = (version: string, range: string) =>
  semver.satisfies(version, range, { includePrerelease: true });

function libraryProblems(host: HostManifest, remote: RemoteManifest, isHostLive: boolean): GateProblem[] {
  const provides = new Map(Object.entries(host.provides));
  return Object.entries(remote.shared).flatMap(([library, range]) => {
    const provided = provides.get(library);
    if (provided && satisfies(provided, range)) return [];
    const cause = `${title(remote)} needs ${short(library)} ${range}; ${isHostLive ? 'the live host' : title(host)} has ${provided ?? 'none'}.`;
    const rebuild = `Build ${remote.name} ${provided ? `against ${short(library)} ${provided}` : `without ${short(library)}`}`;
    return [
      { names: [remote.name, 'host'], message: `${cause} ${rebuild}, or use a host that has ${range}.` },
    ];
  });
}

function importProblems(host: HostManifest, remote: RemoteManifest, isHostLive: boolean): GateProblem[] {
  const offers = new Map(Object.entries(host.offers ?? {}));
  return Object.entries(remote.imports ?? {}).flatMap(([module, names]) => {
    const gone = host.offers ? names.filter((name) => !offers.get(module)?.includes(name)) : [];
    if (gone.length === 0) return [];
    const cause = `${title(remote)} imports ${gone.join(', ')} from ${short(module)}, which ${isHostLive ? 'the live host' : title(host)} does not have.`;
    const mend = `Build ${remote.name} again with the packages of that host's release.`;
    return [{ names: [remote.name, 'host'], message: `${cause} ${mend}` }];
  });
}

/** Where the host lacks something that a remote's code takes from it. */
export function sharingProblems({ host, remotes }: Lineup, isHostLive = true): GateProblem[] {
  return remotes.flatMap((remote) => [
    ...libraryProblems(host, remote, isHostLive),
    ...importProblems(host, remote, isHostLive),
  ]);
}

function apiProblems(artifact: Manifest, apiVersion: string): GateProblem[] {
  if (satisfies(apiVersion, artifact.api)) return [];
  const message = `${title(artifact)} needs the API ${artifact.api}; this server has ${apiVersion}. Build ${artifact.name} against shared-api ${apiVersion}, or upgrade the server first.`;
  return [{ names: [artifact.name], message }];
}

function routeProblems(remotes: RemoteManifest[]): GateProblem[] {
  const owners = new Map<string, RemoteManifest>();
  return remotes.flatMap((remote) =>
    remote.routes.flatMap(({ path }) => {
      const owner = owners.get(shapeOf(path));
      owners.set(shapeOf(path), remote);
      if (!owner) return [];
      const message = `${title(owner)} and ${title(remote)} both have the route ${path}. Give one of them another path.`;
      return [{ names: [owner.name, remote.name], message }];
    }),
  );
}

function slotProblems(remotes: RemoteManifest[]): GateProblem[] {
  const filled = new Set(remotes.flatMap(({ fills }) => fills.map(({ slot }) => slot)));
  return remotes.flatMap((remote) =>
    remote.needs
      .filter((slot) => !filled.has(slot))
      .map((slot) => ({
        names: [remote.name],
        message: `${title(remote)} needs the slot ${slot}, which no remote would fill. Keep or first promote a remote that fills it.`,
      })),
  );
}

/** Why these builds would not work together on a server with this API. */
export function gateProblems(
  { host, remotes }: Lineup,
  apiVersion: string,
  isHostLive = true,
): GateProblem[] {
  return [
    ...sharingProblems({ host, remotes }, isHostLive),
    ...[host, ...remotes].flatMap((artifact) => apiProblems(artifact, apiVersion)),
    ...routeProblems(remotes),
    ...slotProblems(remotes),
  ];
}

/** The problems that a change would bring. One that is there already does not hold up an unrelated mend. */
export function problemsOfChange(before: Lineup, after: Lineup, apiVersion: string): string[] {
  const known = new Set(gateProblems(before, apiVersion).map(({ message }) => message));
  return gateProblems(after, apiVersion, after.host.version === before.host.version)
    .map(({ message }) => message)
    .filter((message) => !known.has(message));
}
