import type { Release, ReleasedRemote } from '@hearthline/platform/release';
import { create } from 'zustand';

export type RunningVersions = Record<string, string>;

interface ReleaseState {
  release: Release;
  /** The session and account that the release has been settled for. */
  settledFor?: string;
  /** The version that stands in for a failed one, by the failed one's container. */
  standIns: Record<string, string>;
}

declare global {
  interface Window {
    hearthline?: { readonly running: RunningVersions };
  }
}

const NO_RELEASE: Release = { id: '', host: { version: '', provides: {}, source: 'channel' }, remotes: {} };

export const releaseStore = create<ReleaseState>(() => ({ release: NO_RELEASE, standIns: {} }));

export const sessionKey = (sessionId: string, accountId: number) => `${sessionId}/${accountId}`;

function runningVersions({ release, standIns }: ReleaseState): RunningVersions {
  const remotes = Object.values(release.remotes).map((one) => [
    one.name,
    standIns[one.container] ?? one.version,
  ]);
  return { host: release.host.version, ...Object.fromEntries(remotes) };
}

/** Takes the release that the page came with. */
export function startWithRelease(release: Release): void {
  const { resolvedFor } = release;
  const settledFor = resolvedFor && sessionKey(resolvedFor.sessionId, resolvedFor.accountId);
  releaseStore.setState({ release, settledFor, standIns: {} });
  window.hearthline = {
    get running() {
      return runningVersions(releaseStore.getState());
    },
  };
}

/** Adds a remote to this tab's release, or replaces the one of its name. The open page starts afresh. */
export function overrideRemote(remote: ReleasedRemote): void {
  releaseStore.setState(({ release }) => ({
    release: { ...release, remotes: { ...release.remotes, [remote.name]: remote } },
  }));
}

/** The release that this tab runs. */
export const useRelease = (): Release => releaseStore((state) => state.release);

/** The version of the host and of each remote, after any fallback. */
export const useRunningVersions = (): RunningVersions => runningVersions(releaseStore());
