import type { Release } from '@hearthline/platform/release';
import { client, isEmbedded, portalOrigin, useSession } from '@hearthline/shared-auth';
import { useEffect, useState } from 'react';
import { releaseStore, sessionKey } from './release-store';

const TIMEOUT_MS = 3000;
const RELOADED_FOR = 'hearthline-reloaded-for';

/** What the server would give this session now, or nothing when it does not say. */
export async function fetchRelease(): Promise<Release | undefined> {
  const release = await client(`${portalOrigin()}/release.json`, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
    retry: 0,
  })
    .json<Release | null>()
    .catch(() => undefined);
  return release?.host && release.remotes ? release : undefined;
}

/** False when a reload has been tried for this already, or could not be remembered, so that it never loops. */
function claimReload(reason: string): boolean {
  try {
    if (sessionStorage.getItem(RELOADED_FOR) === reason) return false;
    sessionStorage.setItem(RELOADED_FOR, reason);
    return true;
  } catch {
    return false;
  }
}

/** A reload that has brought its host was no loop, so a later page of this tab may have one too. */
function forgetReloadThatWorked(): void {
  const { version } = releaseStore.getState().release.host;
  try {
    if (sessionStorage.getItem(RELOADED_FOR)?.endsWith(` ${version}`))
      sessionStorage.removeItem(RELOADED_FOR);
  } catch {
    // Without storage, none was claimed.
  }
}

/** Resolves the release for a session. When the server does not answer, the page's own release stays. */
async function settleRelease(key: string, signal?: AbortSignal): Promise<void> {
  const resolved = (await fetchRelease()) ?? (await fetchRelease());
  if (signal?.aborted) return;
  const { release } = releaseStore.getState();
  if (!resolved) return releaseStore.setState({ settledFor: key });

  const isSameHost = resolved.host.version === release.host.version;
  if (!isSameHost && !isEmbedded() && claimReload(`${key} ${release.host.version} ${resolved.host.version}`))
    return location.reload();
  releaseStore.setState({
    release: isSameHost ? resolved : { ...resolved, host: release.host },
    settledFor: key,
  });
}

/** Names the session and account once their release is in place. Nothing behind the guard shows before that. */
export function useSettledSession(): string | undefined {
  const session = useSession();
  const ownKey =
    session.status === 'loading' || session.status === 'signed-in'
      ? sessionKey(session.user.sid, session.user.AccountId)
      : undefined;
  // An open page keeps its release, and what was typed, when its user signs in again in another tab.
  const [openKey, setOpenKey] = useState<string>();
  const key = session.status === 'signed-in' ? (openKey ?? ownKey) : ownKey;
  const isSettled = releaseStore((state) => state.settledFor) === key;
  const nowOpen = session.status === 'signed-in' && isSettled ? key : undefined;
  if (nowOpen !== openKey) setOpenKey(nowOpen);

  useEffect(() => {
    if (!key) return;
    if (isSettled) return forgetReloadThatWorked();
    const controller = new AbortController();
    void settleRelease(key, controller.signal);
    return () => controller.abort();
  }, [key, isSettled]);

  return isSettled ? key : undefined;
}
