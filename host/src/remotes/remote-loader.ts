import type { ReleasedRemote } from '@hearthline/platform/release';
import { type LoadFailureKind, reportLoadFailure } from '@hearthline/shared-api/releases';
import { callApi } from '@hearthline/shared-auth';
import { create } from 'zustand';
import { releaseStore } from '../release/release-store';
import { forgetBuild, peekModule, requestModule } from './containers';
import { candidatesFor, pageAt, type Part, type PartFinder } from './parts';

const TRY_FOR_MS = 5000;

function withinLimit<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const late = new DOMException(`No answer in ${TRY_FOR_MS / 1000} seconds.`, 'TimeoutError');
    const timer = setTimeout(reject, TRY_FOR_MS, late);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A part's default export: one try, then one more with new requests. */
export async function loadPart({ build, module }: Part): Promise<unknown> {
  const first = requestModule(build, module);
  try {
    return await withinLimit(first.loaded);
  } catch {
    first.abandon();
  }
  const second = requestModule(build, module);
  // On a slow line the first try may still win.
  const either = Promise.any([first.loaded, second.loaded]).catch(() => second.loaded);
  return withinLimit(either).catch((error: unknown) => {
    second.abandon();
    throw error;
  });
}

/** Once a remote has fallen back, its other parts follow, so that a user meets one version of it. */
export const partsToTry = (remote: ReleasedRemote, find: PartFinder): Part[] =>
  candidatesFor(remote, find, remote.container in releaseStore.getState().standIns);

export function noteShown(remote: ReleasedRemote, { build }: Part): void {
  const { standIns } = releaseStore.getState();
  if (build.version !== remote.version && !(remote.container in standIns))
    releaseStore.setState({ standIns: { ...standIns, [remote.container]: build.version } });
}

/** Errors are told apart by name, since they come from other bundles. */
function kindOf(error: unknown, stage: 'load' | 'render'): LoadFailureKind {
  const { name, type } = Object(error) as { name?: string; type?: string };
  if (name === 'ChunkLoadError') return type === 'timeout' ? 'timeout' : 'load';
  return name === 'TimeoutError' && stage === 'load' ? 'timeout' : stage;
}

export function reportFailure(failed: Part, error: unknown, stage: 'load' | 'render', next?: Part): void {
  const { name, version, baseUrl } = failed.build;
  console.error(`${name} ${version} could not ${stage} ${failed.module}`, error);
  if (baseUrl) return;
  const body = { Name: name, Version: version, Kind: kindOf(error, stage), FellBackTo: next?.build.version };
  // The user has enough trouble already.
  callApi(reportLoadFailure, { body }).catch(() => undefined);
}

const fetchedAhead = new Set<string>();

/** Loads a page before it is to show. Should it fail, the real one starts afresh with both of its tries. */
export async function fetchPageAhead(remote: ReleasedRemote, routePath: string): Promise<void> {
  const [part] = partsToTry(remote, pageAt(routePath));
  if (!part || peekModule(part.build, part.module)) return;
  const key = part.build.container + part.module;
  if (fetchedAhead.has(key)) return;
  fetchedAhead.add(key);
  const { loaded, abandon } = requestModule(part.build, part.module);
  await withinLimit(loaded).catch(abandon);
}

/** Gives the released version another chance, with new requests. */
export function startOver(remote: ReleasedRemote): void {
  for (const build of [remote, remote.fallback]) if (build) forgetBuild(build);
  const { [remote.container]: _standIn, ...standIns } = releaseStore.getState().standIns;
  releaseStore.setState({ standIns });
}

export const useReloadCounts = create<Record<string, number>>(() => ({}));

/** Makes the pages and fills of a remote that are showing load again, as after a rebuild in development. */
export function reloadRemote(name: string): void {
  const remote = releaseStore.getState().release.remotes[name];
  if (!remote) return;
  startOver(remote);
  useReloadCounts.setState((counts) => ({ [name]: (counts[name] ?? 0) + 1 }));
}
